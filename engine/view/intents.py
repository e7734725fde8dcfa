"""What an enemy has announced. Its targets and its kind are plain to see; its force takes a study of its attack."""

from typing import NamedTuple

from engine.combat import attacks, moves
from engine.content.abilities import Ability
from engine.content.base import MAX_DICE, MoveKind
from engine.game import Game
from engine.rules import stakes
from engine.rules.abilities import surroundings
from engine.rules.conditions import holds
from engine.rules.stakes import Stake
from engine.situation import Situation
from engine.state import Foe, Intent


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
    """With the modifiers that the party can see. None until its attack is studied."""
    effects: tuple[Stake, ...]


def _seen_dice(game: Game, foe: Foe, intent: Intent) -> int:
    enemy = game.enemy(foe)
    at = Situation(foe, None, ("ranged" if intent.ranged else "melee",), damage=enemy.damage[-intent.ranged])
    seen: list[Ability] = [game.status(held.status) for held in foe.statuses]
    seen += [game.pieces.features[key] for key in enemy.features if game.knows(foe, "features")]
    modifiers = [it for ability in seen for it in ability.passive]
    modifiers += [it.modifier for it in surroundings(game, "enemies").modifiers]
    shift = foe.boost + sum(it.dice for it in modifiers if it.dice and holds(game, it.when, at))
    return min(MAX_DICE, max(1, attacks.foe_dice(enemy, melee=not intent.ranged, move=intent.move) + shift))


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
        dice=_seen_dice(game, foe, intent) if studied else None,
        effects=stakes.of(game, enemy.moves[intent.move].effects, by_enemy=True) if studied and intent.move else (),
    )
