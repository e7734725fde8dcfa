"""Who sits where: players, the host and the GM."""

from engine import actions as act
from engine.content.base import MAX_HEROES
from engine.events import GM, GmNeeded, SeatChanged
from engine.game import Game
from engine.state import MISSES_TO_AUTOPILOT, Master, Player, State, copy_state
from engine.table import heroes, presence
from engine.terms import Pace

ABANDONED_SECONDS: dict[Pace, int] = {"live": 30 * 60, "slow": 3 * 24 * 3600, "untimed": 3 * 24 * 3600}


def _replaceable(state: State) -> list[int]:
    """Those on autopilot whose seat would come free at once."""
    return [seat for seat in state.seats if state.players[seat].on_autopilot and not hero_must_stay(state, seat)]


def _vacancies(state: State) -> int:
    """A hero who has been left behind still takes up a seat."""
    return max(0, MAX_HEROES - len(state.in_scene) + len(_replaceable(state)))


def can_join(state: State, seat: int) -> bool:
    if seat in state.seats:
        return state.expedition is None and state.players[seat].hero is None
    return seat in state.left_behind or _vacancies(state) > 0


def _is_abandoned(state: State) -> bool:
    return state.expedition is None and state.quiet_for >= ABANDONED_SECONDS[state.pace] and not state.master.paused


def seats_for_newcomers(state: State, silence: float = 0) -> int:
    """How many people could sit down, `silence` seconds after the last action. An abandoned table offers one seat,
    and the others come free when a newcomer takes it."""
    if silence:
        state = copy_state(state)
        presence.pass_time(state, silence)
    if presence.missed(state) or state.seating == "locked":
        return 0
    return _vacancies(state) or int(_is_abandoned(state))


def make_room(game: Game, newcomer: int) -> None:
    """No clock runs in a lobby or in the Hub, so there a long silence stands for everyone's missed turns."""
    state = game.state
    if newcomer in state.seats or can_join(state, newcomer) or not _is_abandoned(state):
        return
    for seat in state.seats:
        state.players[seat].misses = MISSES_TO_AUTOPILOT
        game.emit(SeatChanged(seat, "autopilot"))


def join(game: Game, seat: int) -> None:
    state = game.state
    player = state.players.setdefault(seat, Player())
    presence.note_here(game, seat)
    if seat not in state.seats:
        while seat not in state.left_behind and len(state.in_scene) >= MAX_HEROES:
            leave(game, _replaceable(state)[-1])
        sit_down(state, seat)
        game.emit(SeatChanged(seat, "joined"))
    state.ending, player.stamp, player.joined = None, state.serial, state.serial
    if player.hero is None:
        heroes.roll(game, seat)


def sit_down(state: State, seat: int) -> None:
    state.seats.append(seat)
    if seat in state.left_behind:
        state.left_behind.remove(seat)
    if (trip := state.expedition) and seat not in trip.crew:
        trip.crew[seat] = 0 if seat in trip.stayed else max(trip.crew.values(), default=-1) + 1


def leave(game: Game, seat: int) -> None:
    stand_up(game.state, seat)
    game.emit(SeatChanged(seat, "left", seat in game.state.left_behind))


def stand_up(state: State, seat: int) -> None:
    player = state.players[seat]
    if hero_must_stay(state, seat):
        state.left_behind.append(seat)
    elif player.hero and state.expedition is None:
        heroes.recover(player.hero)
    state.seats.remove(seat)
    state.master.wishes = {text: asker for text, asker in state.master.wishes.items() if asker != seat}
    player.away, player.misses, player.silent_for = True, MISSES_TO_AUTOPILOT, 0.0


def hero_must_stay(state: State, seat: int) -> bool:
    """A living hero does not follow their player off the table during a fight or a rescue, while they are down, or if
    no other player's hero stands (H10)."""
    trip, hero = state.expedition, state.players[seat].hero
    if trip is None or hero is None or hero.health == "dead":
        return False
    others = [it for other in state.in_scene if other != seat and (it := state.players[other].hero)]
    is_rescue = any(it.health == "bleeding" and not (it.timer and it.timer.by_gm) for it in others)
    is_last = not any(it.health == "standing" and it.seat in state.seats for it in others)
    return trip.fight is not None or is_rescue or hero.health != "standing" or is_last


def release_left_behind(game: Game) -> None:
    state = game.state
    if state.left_behind:
        state.left_behind = [seat for seat in state.left_behind if hero_must_stay(state, seat)]


def may_host(state: State, seat: int) -> bool:
    """A host can seat a GM and change the pace, so nobody hosts living heroes who set out before they came."""
    if (trip := state.expedition) is None:
        return True
    return all(trip.crew[seat] <= trip.crew[other] for other in presence.with_living_heroes(state))


def find_host(game: Game) -> None:
    """The host is never someone who has left or is on autopilot."""
    state = game.state
    present = state.awake
    hosts = [seat for seat in present if may_host(state, seat)] or [it for it in state.seats if may_host(state, it)]
    if state.host_stands_in and not presence.is_veteran(state, state.host):
        hosts = [it for it in hosts if presence.is_veteran(state, it) and not state.players[it].away] or hosts
    if state.host not in hosts:
        had_host, state.host = state.host is not None, _next_among(state, hosts, state.host)
        state.host_stands_in = state.host is not None and presence.is_alone_with_heroes(state, state.host)
        if had_host and state.host is not None:
            game.emit(SeatChanged(state.host, "host"))


def _next_among(state: State, candidates: list[int], seat: int | None) -> int | None:
    start = state.seats.index(seat) + 1 if seat in state.seats else 0
    return next((other for other in state.seats[start:] + state.seats[:start] if other in candidates), None)


def take_host(game: Game, seat: int) -> None:
    game.state.host, game.state.host_stands_in = seat, False
    game.emit(SeatChanged(seat, "host"))


def seat_gm(game: Game, seat: int | None) -> None:
    """The automatic master goes on from the same state, with none of the GM's switches left on."""
    state = game.state
    before = state.master
    state.master = Master(seat, wishes=before.wishes if seat else {}, paused=before.paused and seat is not None)
    state.held = False
    if seat is not None:
        game.emit(SeatChanged(seat, "gm"))
        game.emit(GmNeeded("seat", audience=GM))
    elif before.seat is not None:
        game.emit(SeatChanged(before.seat, "ex_gm"))


def answer_seat(game: Game, action: act.AnswerSeat) -> None:
    game.state.master.asked_by = None
    if action.granted:
        seat_gm(game, action.seat)
    else:
        game.state.turned_away.append(action.seat)
        game.emit(SeatChanged(action.seat, "gm_refused"))
