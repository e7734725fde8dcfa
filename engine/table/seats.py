"""Who sits where: players, the host and the GM."""

from engine import actions as act
from engine.content.base import MAX_HEROES
from engine.events import GM, GmNeeded, SeatChanged
from engine.game import Game
from engine.rules import lead, wounds
from engine.state import MISSES_TO_AUTOPILOT, Master, Pace, Player, State
from engine.table import heroes

ABANDONED_SECONDS: dict[Pace, int] = {"live": 30 * 60, "slow": 3 * 24 * 3600, "untimed": 3 * 24 * 3600}


def can_join(state: State, seat: int) -> bool:
    if seat in state.seats:
        return state.expedition is None and state.players[seat].hero is None
    return len(state.seats) < MAX_HEROES or any(state.players[other].away for other in state.seats)


def is_abandoned(state: State, silence: float) -> bool:
    return silence >= ABANDONED_SECONDS[state.pace] and not (state.master.paused or state.held)


def make_room(game: Game, newcomer: int, silence: float) -> None:
    """No clock runs in a lobby or at a sleeping table, so there a long silence stands for everyone's missed turns."""
    state = game.state
    if newcomer in state.seats or can_join(state, newcomer) or not is_abandoned(state, silence):
        return
    for seat in state.seats:
        state.players[seat].misses = MISSES_TO_AUTOPILOT
        game.emit(SeatChanged(seat, "autopilot"))


def join(game: Game, seat: int) -> None:
    state = game.state
    player = state.players.setdefault(seat, Player())
    if seat not in state.seats:
        if len(state.seats) == MAX_HEROES:
            leave(game, [other for other in state.seats if state.players[other].away][-1])
        state.seats.append(seat)
        if seat in state.left_behind:
            state.left_behind.remove(seat)
        else:
            _pick_up(game, player)
        game.emit(SeatChanged(seat, "joined"))
    state.ending, player.stamp = None, state.serial
    if player.hero is None:
        heroes.roll(game, seat)


def _pick_up(game: Game, player: Player) -> None:
    """Leaving and coming back is no way out of a melee. Under rules 1 a hero could also leave with a timer."""
    hero, absence = player.hero, game.state.now - player.left_at
    if hero and (timer := hero.timer):
        timer.due = wounds.later(timer.due, absence)
        timer.warn_at = None if timer.warn_at is None else wounds.later(timer.warn_at, absence)
    for foe in game.foes:
        if hero and foe.uid in player.left_engaged:
            wounds.engage(hero, foe)
    player.left_at, player.left_engaged = 0.0, []


def leave(game: Game, seat: int) -> None:
    state = game.state
    player = state.players[seat]
    if hero := player.hero:
        player.left_at, player.left_engaged = state.now, [foe.uid for foe in game.engaged_with(hero)]
        wounds.disengage(game, hero)
        if hero.doom:
            wounds.die(game, hero, hero.doom)
    state.seats.remove(seat)
    if stays := _is_down(player):
        state.left_behind.append(seat)
    state.master.wishes = {text: asker for text, asker in state.master.wishes.items() if asker != seat}
    player.misses = 0
    game.emit(SeatChanged(seat, "left", stays))


def _is_down(player: Player) -> bool:
    return player.hero is not None and player.hero.health in ("bleeding", "stable")


def release_left_behind(game: Game) -> None:
    """A hero who is dead, or on their feet again, follows their player out of the game."""
    state = game.state
    if state.left_behind:
        state.left_behind = [seat for seat in state.left_behind if _is_down(state.players[seat])]


def fill_offices(game: Game) -> None:
    """Neither the host nor the leader is ever someone who has left or is away."""
    state = game.state
    present = lead.awake(state)
    if state.host not in present:
        had_host, state.host = state.host is not None, lead.next_awake(state, state.host)
        if had_host and state.host is not None:
            game.emit(SeatChanged(state.host, "host"))
    if state.leader not in present:
        lead.pass_lead(game)


def take_host(game: Game, seat: int) -> None:
    game.state.host = seat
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
        game.emit(SeatChanged(action.seat, "gm_refused"))
