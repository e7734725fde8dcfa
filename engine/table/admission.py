"""Who may sit down unasked, who needs the table's consent, and what comes of asking for it."""

from typing import Literal

from engine import actions as act
from engine.content.base import MAX_HEROES
from engine.events import SeatChanged
from engine.game import Game
from engine.state import State
from engine.table import presence, seats

Terms = Literal["free", "consent", "locked"]


def terms(state: State, seat: int) -> Terms:
    """Those who have set out with this table before are never locked out of it."""
    trip, is_regular = state.expedition, presence.is_veteran(state, seat)
    is_expected = seat in trip.crew or seat in trip.stayed if trip else is_regular
    if is_expected or seat in state.in_scene or seat == state.master.seat:
        return "free"
    is_empty = not (state.seats or state.master.seat)
    # A host's lock goes with the last player, or nobody could lift it.
    if state.seating == "locked" and not is_regular and (state.seating_by_admin or not is_empty):
        return "locked"
    is_open = state.seating == "open" or (state.seating == "usual" and not trip)
    return "free" if is_open or is_empty else "consent"


def at_the_door(state: State) -> list[int]:
    """Returns those whose request could be granted now."""
    waiting = [seat for seat in state.knocking if seat not in state.seats and seats.can_join(state, seat)]
    return [] if waiting and presence.missed(state) else waiting


def why_not_knock(state: State, seat: int) -> str | None:
    """Each person asks once, so that spectators cannot keep the card busy."""
    if seat in state.seats:
        return "seated"
    if terms(state, seat) == "locked":
        return "locked"
    if not seats.can_join(state, seat):
        return "full"
    if seat in state.turned_away:
        return "turned_away"
    if seat in state.knocking:
        return "knocked"
    return "crowded" if len(state.knocking) >= MAX_HEROES else None


def choices(state: State, actor: act.Actor) -> list[act.SeatAction]:
    seat, found = actor.seat, list[act.SeatAction]()
    if terms(state, seat) == "free":
        found += [act.Join()] * seats.can_join(state, seat)
    elif not why_not_knock(state, seat):
        found.append(act.Knock())
    if not state.knocking:
        return found
    if seat in state.seats or seat == state.master.seat or actor.admin:
        found += [act.AnswerKnock(it, granted) for it in at_the_door(state) for granted in (True, False)]
    own = act.AnswerKnock(seat, False)
    return found + [own] * (seat in state.knocking and own not in found)


def join(game: Game, seat: int) -> None:
    game.state.knocking = [it for it in game.state.knocking if it != seat]
    seats.join(game, seat)


def answer(game: Game, action: act.AnswerKnock) -> None:
    if action.granted:
        join(game, action.seat)
    else:
        game.state.knocking.remove(action.seat)
        game.state.turned_away.append(action.seat)
        game.emit(SeatChanged(action.seat, "refused"))


def forget_requests(state: State) -> None:
    state.knocking, state.turned_away = [], []
