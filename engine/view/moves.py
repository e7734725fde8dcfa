"""What a button must say about a legal attack or the use of an item."""

from typing import NamedTuple

from engine import actions as act
from engine.combat import attacks, moves
from engine.content.base import Text
from engine.content.cast import Item
from engine.events import Who
from engine.game import Game, who
from engine.rules import kit, using
from engine.rules.modifiers import equipped


class AttackView(NamedTuple):
    target: Who
    weapon: Text | None
    """None for bare hands."""
    is_shot: bool
    breaks_away: bool
    """The hero must leave melee first, which may fail."""
    aimed: bool
    futile: bool
    """The party knows that it would do nothing."""


class UseView(NamedTuple):
    name: str
    """The path of its name."""
    key: str | None
    item: Item | None
    """None for the Type's active."""
    target: Who | None
    heals: bool
    rescues: bool
    lacks: int
    """The healing that a rescue would still need after this."""
    takes_turn: bool


def attack_view(game: Game, action: act.Attack) -> AttackView:
    hero, is_shot = game.hero(action.hero), attacks.is_shot(action.mode)
    weapon = equipped(game, hero, attacks.MODES[action.mode][2])
    return AttackView(
        target=who(game.foe(action.target)),
        weapon=weapon[1].name if weapon else None,
        is_shot=is_shot,
        breaks_away=is_shot and bool(game.engaged_with(hero)),
        aimed=is_shot and attacks.is_aimed(game, hero),
        futile=moves.is_futile(game, hero, game.foe(action.target)),
    )


def use_view(game: Game, action: act.Use) -> UseView:
    hero, target = game.hero(action.hero), game.fighter(action.target)
    key = None if action.item == act.ACTIVE else kit.owned_by(hero, action.item).item
    return UseView(
        name=using.name_path(hero, action.item),
        key=key,
        item=game.item(key) if key else None,
        target=who(target) if target else None,
        heals=using.use_of(game, hero, action.item).healing > 0,
        rescues=using.rescues(game, action),
        lacks=max(0, -using.healing_to_spare(game, action)) if using.rescues(game, action) else 0,
        takes_turn=using.takes_turn(game, hero, action.item),
    )
