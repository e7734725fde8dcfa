"""Time at the table: turn clocks, missed turns, sleep and bleeding-out timers."""

from engine import actions as act
from engine.events import SeatChanged, TableChanged, TimerWarning
from engine.game import Game, who
from engine.rules import wounds
from engine.state import MISSES_TO_AUTOPILOT, Pace, State
from engine.table.waiting import is_halted, waiting_for

TURN_SECONDS: dict[Pace, int | None] = {"live": 60, "slow": 24 * 3600, "untimed": None}
UNTIMED_VOTE_SECONDS = 24 * 3600
"""Even an untimed table's votes close, or one absent host could block the chat for good."""
ANSWER_SECONDS = 300
"""A live turn whose player has asked the GM something: the answer takes longer to type than a tap."""
REMINDER_SECONDS = 4 * 3600
"""Before the end of a slow turn."""


def is_frozen(state: State) -> bool:
    return is_halted(state) or state.asleep or not state.seats


def turn_seconds(game: Game) -> int | None:
    """How long the decision at hand may take, from when its card arrives; None for no clock."""
    state = game.state
    if len(state.seats) < 2 or is_frozen(state) or not (awaited := waiting_for(game)):
        return None
    # A text's id is the serial of its action, so one left over from an earlier decision buys no time.
    if state.pace == "live" and any(text > state.decision and s in awaited for text, s in state.master.wishes.items()):
        return ANSWER_SECONDS
    return TURN_SECONDS[state.pace] or (UNTIMED_VOTE_SECONDS if state.vote else None)


def seconds_to_tick(state: State) -> float | None:
    """Until the nearest bleeding-out warning or death; None if no timer runs."""
    seats = state.seats + state.left_behind
    timers = [hero.timer for seat in seats if (hero := state.players[seat].hero) and hero.timer]
    if not timers or is_frozen(state):
        return None
    return min(timer.due if timer.warn_at is None else timer.warn_at for timer in timers) - state.now


def tick(game: Game) -> None:
    now = game.state.now
    for hero in game.bleeding:
        timer = hero.timer
        if timer and timer.due <= now:
            # Outside a fight the explosives would change nothing, so the clock waits for no answer.
            (wounds.doom if game.fight else wounds.die)(game, hero, "bled")
        elif timer and timer.warn_at is not None and timer.warn_at <= now:
            timer.warn_at = None
            game.emit(TimerWarning(who(hero), round(timer.due - now)))


def note_misses(game: Game, seats: tuple[int, ...]) -> None:
    game.state.idle_timeouts += 1
    for seat in seats:
        player = game.state.players[seat]
        if not player.away:
            player.misses += 1
            game.emit(SeatChanged(seat, "autopilot" if player.misses == MISSES_TO_AUTOPILOT else "missed"))


def everyone_is_away(state: State) -> bool:
    # The count of timeouts covers those whose turn never comes: the fallen, and the fled.
    return all(state.players[seat].misses for seat in state.seats) or state.idle_timeouts > len(state.seats)


def lives_lost(state: State) -> int:
    return state.totals.deaths + sum(bool(player.hero and player.hero.doom) for player in state.players.values())


def is_unattended(game: Game, action: act.Action) -> bool:
    """Whether a clock is about to decide for a table where nobody has been seen. A GM's timer is the GM's doing."""
    state = game.state
    if state.witnessed or not isinstance(action, act.Timeout | act.Tick):
        return False
    if isinstance(action, act.Timeout):
        return True
    by_gm = any(hero.timer and hero.timer.by_gm and hero.timer.due <= state.now for hero in game.bleeding)
    return not by_gm and bool(state.idle_timeouts or waiting_for(game))


def fall_asleep(game: Game) -> None:
    game.state.asleep = True
    game.emit(TableChanged("asleep"))


def note_presence(game: Game, seat: int) -> None:
    """Any action by a person shows that they are here."""
    state = game.state
    state.idle_timeouts = 0
    if player := state.players.get(seat):
        if player.away:
            game.emit(SeatChanged(seat, "back"))
        player.misses = 0
    if state.asleep:
        state.asleep, state.witnessed = False, True
        game.emit(TableChanged("awake"))
