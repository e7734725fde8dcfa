"""Who is here, and whose absence stops an expedition.

A player is away from the moment that they miss a call, are skipped, leave, or have been silent for a while, and until
they act. Nobody sets out with a hero whose player is away.

Whoever sets out, or joins on the way, trusts their hero to the people who are already in the expedition, and to nobody
who comes later. So the expedition runs only while every absent player has such a keeper at the table. Otherwise it
sleeps, and only a keeper can wake it.
"""

from collections.abc import Iterable

from engine import actions as act
from engine.events import SeatChanged, TableChanged
from engine.game import Game
from engine.rules import wounds
from engine.state import State
from engine.terms import Pace

_DAY = 24 * 3600
AWAY_SECONDS: dict[Pace, int] = {"live": 10 * 60, "slow": 2 * _DAY, "untimed": 2 * _DAY}
DESERTED_SECONDS: dict[Pace, int] = {"live": _DAY, "slow": 3 * _DAY, "untimed": 3 * _DAY}
DESERTED_ON_PAUSE_SECONDS = 30 * _DAY
"""A GM's pause may be the week between two evenings of play."""


def pass_time(state: State, seconds: float) -> None:
    state.quiet_for = wounds.later(state.quiet_for, seconds)
    for seat in {*state.seats, *(state.expedition.crew if state.expedition else ())} if seconds else ():
        player = state.players[seat]
        player.silent_for = wounds.later(player.silent_for, seconds)
        player.away |= player.silent_for >= AWAY_SECONDS[state.pace]


def note_here(game: Game, seat: int) -> None:
    player = game.state.players[seat]
    if player.on_autopilot and seat in game.state.seats:
        game.emit(SeatChanged(seat, "back"))
    player.away, player.misses, player.silent_for = False, 0, 0.0


def note_away(state: State, seats: Iterable[int]) -> None:
    for seat in seats:
        state.players[seat].away = True


def present(state: State, asking: int = 0) -> list[int]:
    """`asking` is a seat that counts as present, because its player is about to act."""
    return [seat for seat in state.seats if seat == asking or not state.players[seat].away]


def is_fading(state: State, seat: int, silence: float = 0) -> bool:
    """Whether this player is away or soon will be, so that even a tap that does nothing is worth a `Wake`."""
    if seat not in state.seats:
        return False
    player = state.players[seat]
    return player.away or 2 * (player.silent_for + silence) >= AWAY_SECONDS[state.pace]


def with_living_heroes(state: State) -> list[int]:
    return [seat for seat in state.in_scene if (hero := state.players[seat].hero) and hero.health != "dead"]


def missed(state: State, asking: int = 0) -> list[int]:
    """The players of whom one must come back before the expedition can go on. None are missed while it can."""
    trip, players = state.expedition, state.players
    if trip is None or not (state.left_behind or any(players[seat].away for seat in state.seats)):
        return []
    living = with_living_heroes(state)
    if all(seat in state.left_behind for seat in living):
        # The players of the dead do not take over the last living heroes.
        return living
    here = present(state, asking)
    earliest = min((trip.crew[seat] for seat in living if seat not in here), default=None)
    keepers = [seat for seat, came in trip.crew.items() if earliest is not None and came <= earliest]
    return [] if any(seat in here for seat in keepers) else keepers


def is_kept(game: Game, seat: int) -> bool:
    """Whether one of this player's keepers has moved in the open wait, by a pick or by a standing order."""
    crew, orders = game.trip.crew, game.fight.orders if game.fight else ()
    movers = {*game.state.picks, *(hero.seat for hero in game.standing if hero.uid in orders)}
    return any(crew[it] <= crew[seat] for it in movers.intersection(present(game.state)))


def is_veteran(state: State, seat: int | None) -> bool:
    """Tells whether this seat's hero has been on an expedition. A guest's expeditions may all have been elsewhere."""
    player = state.players.get(seat or 0)
    return bool(player and player.hero and player.hero.trips and not player.hero.guest)


def is_alone_with_heroes(state: State, seat: int) -> bool:
    """Tells whether those who were at the table before this person have heroes here, and are all away. A GM can do
    anything to a hero, so such a person may not seat one."""
    others, trip = [it for it in state.in_scene if it != seat], state.expedition
    if trip:
        earlier = [it for it in others if seat not in trip.crew or trip.crew[it] < trip.crew[seat]]
    elif is_veteran(state, seat):
        earlier = []
    else:
        earlier = [it for it in others if (hero := state.players[it].hero) and hero.trips]
    return bool(earlier) and not set(earlier) & set(present(state))


def deserted_seconds(state: State) -> int:
    return DESERTED_ON_PAUSE_SECONDS if state.master.paused else DESERTED_SECONDS[state.pace]


def may_bring_home(state: State, actor: act.Actor) -> bool:
    """The GM and the chat's admins need not wait until the expedition is deserted."""
    keepers = missed(state, actor.seat)
    if not keepers or actor.seat in keepers:
        return False
    is_deserted = all(state.players[seat].silent_for >= deserted_seconds(state) for seat in keepers)
    return is_deserted or actor.admin or actor.seat == state.master.seat


def why_not(state: State, seat: int, action: act.Action) -> str | None:
    """The refusal that somebody's absence puts on an action that the other rules may allow."""
    if state.expedition is None:
        return "nobody_here" if isinstance(action, act.Depart) and not present(state, seat) else None
    if action.needs_keeper and (keepers := missed(state, seat)):
        if isinstance(action, act.Join) and seat in state.expedition.crew:
            return None
        return "not_seated" if seat in keepers else "asleep"
    return "not_seated" if seat in state.left_behind and isinstance(action, act.HeroAction) else None


def review(game: Game) -> None:
    """Puts the table to sleep, or wakes it, by who is here now."""
    state = game.state
    if state.asleep != bool(missed(state)):
        state.asleep, state.witnessed = not state.asleep, state.asleep
        game.emit(TableChanged("asleep" if state.asleep else "awake"))


def fall_asleep(game: Game) -> None:
    note_away(game.state, game.state.seats)
    review(game)
