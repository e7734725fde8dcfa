"""A wait: everyone picks at the same time, and then the master resolves (G1).

A pick is only written down, in `State.picks`. It rolls and spends nothing, and its player may change it. The wait
closes when nobody owes a pick, when a vote has its majority, at the deadline, or on the GM's word. Then the picks
become the round's plans (`combat.plans`), or are weighed (`table.deciding`). A lone player's pick closes it at once.
"""

from typing import Literal

from engine import actions as act
from engine.combat import order, plans, turns
from engine.events import Picked
from engine.game import Game
from engine.phases import Phase
from engine.table import deciding, party, presence

OVERDUE_SECONDS = 3 * 3600
Turnout = Literal["few", "half", "most"]
_CLOSING = act.Skip()
"""Whoever or whatever closes a wait, its dice are tied to this."""


def is_pick(game: Game, action: act.Action) -> bool:
    if isinstance(action, act.Use):
        return bool(order.pickers(game))
    return isinstance(action, act.Pick) and game.state.expedition is not None


def is_open(game: Game) -> bool:
    """Whether the game stands until the players have picked. They may also vote while it waits for something else."""
    state, trip = game.state, game.state.expedition
    if trip is None or state.held or state.master.paused or state.awaits_scene or game.doomed:
        return False
    return bool(order.pickers(game)) if trip.fight else state.phase != Phase.RESCUE and not trip.called


def _asked(game: Game) -> list[int]:
    """Those who pick for themselves in the open wait."""
    state = game.state
    if game.fight is None:
        seats = [seat for seat in state.seats if state.players[seat].hero]
    else:
        seats = [hero.seat for hero in order.pickers(game) if hero.uid not in game.fight.orders]
    return [seat for seat in seats if not state.players[seat].on_autopilot]


def free_steps(game: Game, seat: int) -> list[act.Step]:
    """The free actions that this player has picked, while their move still lacks its main part."""
    steps = [it for it in game.state.picks.get(seat, ()) if game.fight and isinstance(it, act.Step)]
    return steps if steps and not (game.battle.rescuers or turns.takes_turn(game, steps[-1])) else []


def has_picked(game: Game, seat: int) -> bool:
    return seat in game.state.picks and not free_steps(game, seat)


def is_repeat(game: Game, seat: int, action: act.Action) -> bool:
    return action in game.state.picks.get(seat, ())[-1:] or action in free_steps(game, seat)


def owing(game: Game) -> tuple[int, ...]:
    return tuple(seat for seat in _asked(game) if not has_picked(game, seat)) if is_open(game) else ()


def turnout(game: Game) -> Turnout:
    """How far the open wait has got while somebody still owes a pick. A standing order counts as one."""
    if not (owed := len(owing(game))):
        return "few"
    done = len(_asked(game)) - owed + sum(hero.uid in game.battle.orders for hero in order.pickers(game))
    # Those who wait for the GM are not held up by anyone who is still typing.
    done -= len(_unruled(game))
    if done > owed and game.state.picks:
        return "most"
    # Half is not enough for a scene, which is what the players are here for, nor against a wish to go home.
    is_routine = not party.is_in_scene(game) and [deciding.GO_HOME] not in game.state.picks.values()
    return "half" if done >= max(2, owed) and is_routine else "few"


def _is_overdue(game: Game) -> bool:
    """By post, a wait that the others have had hours to join closes on the pick that makes enough, unless the table
    is divided. That player then has the next wait before them at once."""
    state = game.state
    if state.pace != "slow" or state.waited < OVERDUE_SECONDS:
        return False
    is_agreed = turnout(game) != "few" and len(deciding.sides_of(game, state.picks)) < 2
    return is_agreed and all(presence.is_kept(game, seat) for seat in owing(game))


def is_complete(game: Game) -> bool:
    """Whether the open wait lacks nothing. Absent players' heroes fight by themselves, but never choose the way."""
    return is_open(game) and not owing(game) and bool(game.fight or game.state.picks) and not awaits_ruling(game)


def awaits_ruling(game: Game) -> bool:
    """Whether a declaration to the GM is all that the wait has to go on. Closing it would only throw that away."""
    if not (waiting := _unruled(game)) or owing(game):
        return False
    if game.fight:
        return len(waiting) == len(order.pickers(game))
    return all(isinstance(steps[-1], act.AwaitRuling | act.WalkOn | act.Pocket) for steps in game.state.picks.values())


def _unruled(game: Game) -> list[act.AwaitRuling]:
    picks, ruled = (steps[-1] for steps in game.state.picks.values()), game.fight.rulings if game.fight else ()
    return [it for it in picks if isinstance(it, act.AwaitRuling) and it.hero not in ruled]


def can_await_ruling(game: Game, seat: int) -> bool:
    """Whether a declaration to the GM would be this player's move. At the doors it is only a question."""
    hero = game.state.players[seat].hero
    if not (is_open(game) and hero and hero.health == "standing"):
        return False
    return hero in order.pickers(game) and not game.battle.rescuers if game.fight else party.is_in_scene(game)


def pick(game: Game, seat: int, action: act.Pick) -> None:
    """A pick that follows a whole move begins a new one."""
    game.state.picks[seat] = [*free_steps(game, seat), action]
    player = game.state.players[seat]
    if player.words <= game.state.decision:
        player.words = 0  # They were typed for an earlier question.
    is_enough = plans.picks_alone(game) if game.fight and isinstance(action, act.Step) else deciding.is_decided(game)
    if not awaits_ruling(game) and (is_enough or is_complete(game) or (has_picked(game, seat) and _is_overdue(game))):
        close(game)
    else:
        game.emit(Picked(audience=seat))


def close(game: Game) -> None:
    state = game.state
    picks, state.picks = state.picks, {}
    state.waits += 1
    game.roll_for(_CLOSING)
    if order.pickers(game):
        plans.make(game, {seat: [it for it in steps if isinstance(it, act.Step)] for seat, steps in picks.items()})
    else:
        deciding.decide(game, picks)
