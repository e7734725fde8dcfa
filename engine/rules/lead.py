"""Who is present to decide, and how the lead passes round the table."""

from engine.game import Game
from engine.state import State


def awake(state: State) -> list[int]:
    """Those whose taps the table waits for. With everyone on autopilot, that is everyone."""
    return [seat for seat in state.seats if not state.players[seat].on_autopilot] or state.seats


def next_among(state: State, candidates: list[int], seat: int | None) -> int | None:
    start = state.seats.index(seat) + 1 if seat in state.seats else 0
    return next((other for other in state.seats[start:] + state.seats[:start] if other in candidates), None)


def pass_lead(game: Game) -> None:
    game.state.leader = next_among(game.state, awake(game.state), game.state.leader)
