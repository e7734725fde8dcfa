"""Heroes come from the dice, and leave by death or retirement (D7, H3, H5, H6, H10)."""

from bisect import bisect_right

from engine.content.base import ITEM_KINDS, ItemKind
from engine.events import HeroRolled, Inherited, Retired, Travelled, Who
from engine.game import Game, who
from engine.rules import casting, kit, ranking, statuses
from engine.state import Heirloom, Hero, Owned

FORTUNE_STEPS = (10, 50, 100, 200)
SPHERE_FORTUNE = 5


def kit_tables(hero: Hero) -> list[ItemKind]:
    return [kind for kind in ITEM_KINDS if kind != "psi" or hero.attributes["psi"]]


def roll(game: Game, seat: int, type_id: str | None = None) -> Hero:
    """A hero who waits on the bench comes instead."""
    station, player = game.content.station, game.state.players[seat]
    if player.bench:
        return unbench(game, seat)
    others = [player.hero for player in game.state.players.values() if player.hero]
    callsigns = [key for key in station.callsigns if all(hero.callsign != key for hero in others)]
    type_id = type_id or casting.draw_type(game)
    attributes = casting.roll_attributes(game, type_id)
    hero = Hero(
        uid=game.new_uid(),
        seat=seat,
        callsign=game.dice.pick(callsigns or list(station.callsigns)),
        type=type_id,
        max_wounds=game.pieces.types[type_id].wounds,
        attributes=attributes,
        initiative=casting.best_initiative(attributes),
        trips=int(game.state.expedition is not None),
    )
    for kind in kit_tables(hero):
        key = station.starting[kind][game.dice.d6() - 1]
        kit.put(game, hero, Owned(game.new_uid(), key, starting=True), ask=False)
    ranking.note_type(game, hero)
    game.emit(HeroRolled(who(hero), type_id, replacement=player.hero is not None))
    hero.points, player.purse = player.purse, 0
    heirloom, player.hero, player.heirloom = player.heirloom, hero, None
    if heirloom and heirloom.item in station.items:
        kit.put(game, hero, Owned(game.new_uid(), heirloom.item, starting=True), ask=False)
        game.emit(Inherited(who(hero), heirloom.item, Who(heirloom.uid, heirloom.callsign, seat)))
    return hero


def unbench(game: Game, seat: int, uid: int | None = None) -> Hero:
    """By default the one who went there last."""
    player = game.state.players[seat]
    hero = player.hero = next(it for it in reversed(player.bench) if uid in (None, it.uid))
    player.bench.remove(hero)
    hero.trips += game.state.expedition is not None
    game.emit(Travelled(who(hero), "unbenched"))
    return hero


def roll_missing(game: Game) -> None:
    """A new hero for every player who is here and has no living one."""
    for seat in game.state.seats:
        player = game.state.players[seat]
        if not player.away and (player.hero is None or player.hero.health == "dead"):
            roll(game, seat)


def recover(hero: Hero) -> None:
    hero.health, hero.wounds, hero.boost, hero.stunned, hero.aiming = "standing", 0, 0, 0, False
    hero.statuses, hero.timer, hero.doom, hero.grace = [], None, None, []
    hero.last_declared, hero.shelter = None, 0
    statuses.recharge(hero)


def collected(hero: Hero) -> int:
    """In the hero's life, spent or not. A gift moves the credit."""
    return hero.points + hero.spent


def fortune(hero: Hero) -> int:
    return SPHERE_FORTUNE if hero.has_sphere else bisect_right(FORTUNE_STEPS, collected(hero))


def retire(game: Game, hero: Hero) -> None:
    rank = fortune(hero)
    game.emit(Retired(who(hero), hero.type, collected(hero), hero.trips, rank))
    player = game.state.players[hero.seat]
    player.hero = None
    if heirlooms := game.content.station.heirlooms:
        # The heir is ranked, and must not gain by what was not.
        standing = game.state.standing
        earned = 0 if standing.trip or hero.uid in standing.heroes else rank
        player.heirloom = Heirloom(heirlooms[min(earned, len(heirlooms) - 1)], hero.uid, hero.callsign)
