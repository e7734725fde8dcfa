"""A hero who goes from one table to another, and the bench on which the other heroes of that player wait (R7)."""

from msgspec.structs import replace

from engine import actions as act
from engine.events import Travelled
from engine.game import Game, who
from engine.phases import AT_HOME
from engine.rules import carried, wounds
from engine.state import Hero, Player, load_state
from engine.table import admission, endings, heroes, seats


def why_not_send(game: Game, seat: int) -> str | None:
    """A hero whose player has left the table may go at any time, or a table that has gone quiet would keep them."""
    state = game.state
    hero = state.players[seat].hero if seat in state.players else None
    if hero is None or hero.health == "dead" or state.daily:
        return "no_traveller"
    if state.phase not in AT_HOME and (seat in state.seats or hero.uid in state.sharers):
        return "not_in_hub"
    return None if hero.health == "standing" else "cannot_act"


def why_not_receive(game: Game, seat: int, *, guest: bool) -> str | None:
    state = game.state
    if not guest:
        return None
    if state.phase not in AT_HOME or state.daily:
        return "not_in_hub"
    if not state.takes_guests:
        return "no_guests"
    if (terms := admission.terms(state, seat)) != "free":
        return "locked" if terms == "locked" else "not_seated"
    hero = state.players[seat].hero if seat in state.players else None
    if hero and hero.guest:
        return "has_guest"
    if hero and hero.health != "standing":
        return "cannot_act"
    return None if seat in state.seats or seats.can_join(state, seat) else "full"


def send(game: Game, seat: int) -> None:
    """A player who has no other hero at this table gets up from it with their guest."""
    state, player = game.state, game.state.players[seat]
    hero, player.hero = player.hero, None
    assert hero is not None
    player.stamp = state.serial
    wounds.disengage(game, hero)
    game.emit(Travelled(who(hero), "left" if hero.guest else "went_visiting"))
    if player.bench and state.expedition is None:
        heroes.unbench(game, seat)
    elif hero.guest and seat in state.seats:
        seats.leave(game, seat)
    seats.release_left_behind(game)
    if state.expedition and not game.living:
        endings.bring_home(game)


def receive(game: Game, action: act.ReceiveHero) -> None:
    """One who comes home while their player is out with another hero waits on the bench."""
    state, brought = game.state, load_state(action.traveller)
    (traveller,) = brought.all_heroes
    state.keepsakes = carried.dump(carried.kept_in(brought) | carried.kept_in(state))
    game.gather_pieces()
    hero = _renumbered(game, traveller, action)
    if reason := brought.standing.heroes.get(traveller.uid):
        state.standing.heroes[hero.uid] = reason
    player = state.players.setdefault(action.seat, Player())
    game.emit(Travelled(who(hero), "arrived" if action.guest else "came_home"))
    if state.phase not in AT_HOME:
        player.bench.append(hero)
        return
    player.bench += [player.hero] if player.hero else []
    player.hero = hero
    state.quiet_for = 0.0
    admission.join(game, action.seat)


def _renumbered(game: Game, hero: Hero, action: act.ReceiveHero) -> Hero:
    uid, items = game.new_uid(), {owned.uid: replace(owned, uid=game.new_uid()) for owned in hero.items}
    equipped = {kind: items[worn].uid for kind, worn in hero.equipped.items()}
    arrived = replace(hero, uid=uid, seat=action.seat, guest=action.guest, items=[*items.values()], equipped=equipped)
    heroes.recover(arrived)
    return arrived
