"""Time at the table: turn clocks, missed turns and bleeding-out timers."""

from engine import actions as act
from engine.events import SeatChanged, TimerChanged, TimerWarning
from engine.game import Game, who
from engine.rules import wounds
from engine.state import State
from engine.table import picking, presence
from engine.table.picking import Turnout
from engine.table.waiting import is_halted, waiting_for
from engine.terms import Pace

TURN_SECONDS: dict[Pace, int | None] = {"live": 60, "slow": 24 * 3600, "untimed": None}
LAST_CALL_SECONDS: dict[tuple[Pace, Turnout], int] = {
    ("live", "most"): 30,
    ("slow", "most"): 3600,
    ("slow", "half"): 3 * 3600,
    ("untimed", "most"): 24 * 3600,
}
"""What is left to the others once so many have picked."""
UNTIMED_VOTE_SECONDS = 24 * 3600
"""Even an untimed table's votes close, or one absent host could block the chat for good."""
ANSWER_SECONDS = 300
"""A live turn whose player has asked the GM something: the answer takes longer to type than a tap."""
AUTOPILOT_SECONDS = 10
"""Sitting down and leaving make no move, so this clock makes the one that they have left to nobody."""
REMINDER_SECONDS = 4 * 3600
"""Before the end of a slow turn."""


def is_frozen(state: State) -> bool:
    return is_halted(state) or state.asleep or not state.seats


def last_call(game: Game) -> int | None:
    return LAST_CALL_SECONDS.get((game.state.pace, picking.turnout(game)))


def turn_seconds(game: Game) -> int | None:
    """How long the decision at hand may take, from when its card arrives; None for no clock."""
    state = game.state
    if is_frozen(state) or not ((awaited := waiting_for(game)) or state.vote or picking.is_complete(game)):
        return None
    if all(state.players[seat].on_autopilot for seat in awaited):
        return AUTOPILOT_SECONDS
    if len(state.seats) < 2:
        return None
    # A text's id is the serial of its action, so one left over from an earlier decision buys no time.
    asking = {seat for text, seat in state.master.wishes.items() if text > state.decision}
    # Typing takes longer than tapping, and gets the time as long as nobody who has tapped is kept waiting.
    if state.pace == "live" and asking and (asking.intersection(awaited) or asking.issuperset(state.picks)):
        return ANSWER_SECONDS
    if seconds := last_call(game):
        return seconds
    return TURN_SECONDS[state.pace] or (UNTIMED_VOTE_SECONDS if state.vote else None)


def seconds_to_tick(state: State) -> float | None:
    """Until the nearest bleeding-out warning or death; None if no timer runs."""
    seats = state.in_scene
    timers = [hero.timer for seat in seats if (hero := state.players[seat].hero) and hero.timer]
    if not timers or is_frozen(state):
        return None
    return min(timer.due if timer.warn_at is None else timer.warn_at for timer in timers) - state.now


def tick(game: Game) -> None:
    now = game.state.now
    for hero in game.bleeding:
        timer = hero.timer
        if timer and timer.due <= now and game.state.expedition is None and game.state.players[hero.seat].away:
            # Nobody keeps an absent player's hero in the Hub, so there the Hub's own doctors do.
            game.emit(TimerChanged(who(hero), "cancelled"))
            wounds.revive(game, hero, None)
        elif timer and timer.due <= now:
            # Outside a fight the explosives would change nothing, so the clock waits for no answer.
            (wounds.doom if game.fight else wounds.die)(game, hero, "bled")
        elif timer and timer.warn_at is not None and timer.warn_at <= now:
            timer.warn_at = None
            game.emit(TimerWarning(who(hero), round(timer.due - now)))


def note_misses(game: Game, seats: tuple[int, ...]) -> None:
    if game.state.pace != "live" and last_call(game):
        # By post it is no fault to be the last, but latecomers alone may not play on with an earlier player's hero.
        seats = tuple(it for it in seats if game.state.players[it].away or not presence.is_kept(game, it))
    game.state.idle_timeouts += 1
    # A table at which nobody has picked is as likely talking it over. It goes to sleep, and nobody is blamed.
    is_talking = picking.is_open(game) and set(seats) == set(game.state.seats) and len(seats) > 1
    for seat in seats:
        player = game.state.players[seat]
        if not player.on_autopilot:
            player.misses += 1
            if player.on_autopilot or not is_talking:
                game.emit(SeatChanged(seat, "autopilot" if player.on_autopilot else "missed"))
    # The count of timeouts covers those whose turn never comes: the fallen, and the fled.
    is_silent = game.state.idle_timeouts > len(game.state.seats)
    presence.note_away(game.state, game.state.seats if is_silent else seats)


def lives_lost(state: State) -> int:
    return state.totals.deaths + sum(bool(player.hero and player.hero.doom) for player in state.players.values())


def is_unattended(game: Game, action: act.Action) -> bool:
    """Whether a clock is about to decide for a table where nobody has been seen. A GM's timer is the GM's doing."""
    state = game.state
    if state.witnessed or state.picks or not isinstance(action, act.Timeout | act.Tick):
        return False
    if isinstance(action, act.Timeout):
        return True
    by_gm = any(hero.timer and hero.timer.by_gm and hero.timer.due <= state.now for hero in game.bleeding)
    return not by_gm and bool(state.idle_timeouts or waiting_for(game))
