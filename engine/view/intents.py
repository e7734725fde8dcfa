"""What an enemy has announced. Its targets and its kind are plain to see; its force takes a study of its attack."""

from typing import NamedTuple

from engine.combat import attacks, moves
from engine.content.base import MoveKind
from engine.game import Game
from engine.rules import stakes
from engine.rules.stakes import Stake
from engine.state import Foe


class IntentView(NamedTuple):
    targets: tuple[int, ...]
    """One hero for each strike that will come as things stand, or whom a `guard` waits for."""
    ranged: bool
    pinned: bool
    """It means to shoot but is held in melee, and strikes there if it cannot get clear."""
    gm_picks: bool
    """The GM will choose the targets instead."""
    stunned: bool
    move: str | None
    kind: MoveKind | None
    answered: tuple[int, ...]
    """Those of the move's targets who are safe from it as things stand."""
    needs: int
    dice: int | None
    """Before its modifiers. None until its attack is studied."""
    effects: tuple[Stake, ...]


def intent_view(game: Game, foe: Foe) -> IntentView | None:
    if (intent := foe.intent) is None:
        return None
    targets, enemy = tuple(moves.targets(foe)), game.enemy(foe)
    answered = tuple(uid for uid in targets if intent.kind != "guard" and moves.is_answered(foe, intent, uid))
    studied = game.knows(foe, "attack")
    return IntentView(
        targets=tuple(uid for uid in targets if uid not in answered),
        ranged=intent.ranged,
        pinned=intent.ranged and bool(foe.engaged) and not intent.move,
        gm_picks=game.state.master.picks_targets and not intent.move,
        stunned=foe.stunned > 0,
        move=intent.move,
        kind=intent.kind,
        answered=answered,
        needs=max(0, intent.needs),
        dice=attacks.foe_dice(enemy, melee=not intent.ranged, move=intent.move) if studied else None,
        effects=stakes.of(game, enemy.moves[intent.move].effects, by_enemy=True) if studied and intent.move else (),
    )
