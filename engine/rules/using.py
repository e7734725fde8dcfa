"""Using an item or a Type's active, in a fight or out of one (D5, F14, F15, W5)."""

from collections.abc import Iterator

from engine import actions as act
from engine.content import effects as fx
from engine.content.cast import Use
from engine.events import ItemUsed
from engine.game import Game, who
from engine.rules import effects, kit
from engine.rules.conditions import holds
from engine.rules.modifiers import has_rule
from engine.situation import Situation
from engine.state import Foe, Hero


def use_of(game: Game, hero: Hero, uid: int) -> Use:
    if uid == act.ACTIVE:
        return game.hero_type(hero).active
    use = game.item(kit.owned_by(hero, uid).item).use
    assert use is not None
    return use


def has(hero: Hero, uid: int) -> bool:
    return uid == act.ACTIVE or any(owned.uid == uid for owned in hero.items)


def name_path(hero: Hero, uid: int) -> str:
    return f"types.{hero.type}.active.name" if uid == act.ACTIVE else f"items.{kit.owned_by(hero, uid).item}.name"


def is_consumable(game: Game, hero: Hero, uid: int) -> bool:
    return uid != act.ACTIVE and game.item(kit.owned_by(hero, uid).item).kind == "consumable"


def takes_turn(game: Game, hero: Hero, uid: int) -> bool:
    stated = use_of(game, hero, uid).takes_turn
    return stated if stated is not None else uid != act.ACTIVE and not is_consumable(game, hero, uid)


def rescues(game: Game, action: act.Use) -> bool:
    """Whether it would heal someone who bleeds."""
    bleeding = [hero.uid for hero in game.bleeding]
    reach = use_of(game, game.hero(action.hero), action.item).reach
    return bool(bleeding and reach & {"party", "weakest_hero"}) or (
        action.target in bleeding and bool(reach & {None, "target"})
    )


def _ready(game: Game, hero: Hero) -> list[tuple[int, Use]]:
    active = game.hero_type(hero).active
    ready: list[tuple[int, Use]] = [(act.ACTIVE, active)] if hero.active_used < active.charges else []
    for owned in kit.distinct(hero):
        item = game.item(owned.item)
        use = item.use
        if use and owned.used < use.charges and (item.kind not in kit.SLOTS or owned.uid in hero.equipped.values()):
            ready.append((owned.uid, use))
    return ready


def _targets(game: Game, hero: Hero, use: Use) -> list[Hero] | list[Foe]:
    if use.target == "enemy":
        return game.foes
    patients = game.in_room if use.target == "ally" else [hero]
    if len(use.heals) < len(use.effects):
        return [ally for ally in patients if ally.health == "standing" or use.healing]
    if not use.reach <= {None, "target", "self"}:
        return [hero] if any(ally.wounds for ally in game.in_room) else []
    return [ally for ally in patients if ally.wounds]


def uses(game: Game, hero: Hero) -> Iterator[act.Use]:
    fight = game.fight
    used = fight.turn.consumables if fight and fight.turn and fight.turn.uid == hero.uid else 0
    hands_full = used and used >= 1 + has_rule(game, hero, "extra_consumable")
    for uid, use in _ready(game, hero):
        # Charges that come back after every fight would be free for the taking between fights.
        fight_only = use.where == "fight" or (use.per == "fight" and not game.bleeding)
        if (use.where == "calm") if fight else fight_only:
            continue
        if hands_full and uid != act.ACTIVE and not takes_turn(game, hero, uid):
            continue
        for target in _targets(game, hero, use):
            if use.when is None or holds(game, use.when, Situation(hero, target, blind=True)):
                yield act.Use(hero.uid, uid, target.uid)


def boosts(game: Game, hero: Hero) -> list[act.Use]:
    """The uses at hand that would add dice to the next check."""

    def adds_dice(action: act.Use) -> bool:
        return any(isinstance(it, fx.Boost) and it.boost > 0 for it in use_of(game, hero, action.item).effects)

    return [action for action in uses(game, hero) if adds_dice(action)]


def use(game: Game, action: act.Use) -> None:
    hero, target = game.hero(action.hero), game.fighter(action.target)
    how = use_of(game, hero, action.item)
    named = who(target) if target and target is not hero else None
    game.emit(ItemUsed(who(hero), name_path(hero, action.item), named))
    if action.item == act.ACTIVE:
        hero.active_used += 1
    elif is_consumable(game, hero, action.item):
        kit.remove(game, hero, kit.owned_by(hero, action.item))
    else:
        kit.owned_by(hero, action.item).used += 1
    effects.run(game, how.effects, Situation(hero, target, own_kit=True), default="target")


def healing_to_spare(game: Game, action: act.Use) -> int:
    """For one that `rescues`. It is below 0 if the patient would go on bleeding (W3)."""
    patient = next((it for it in game.bleeding if it.uid == action.target), game.bleeding[0])
    return use_of(game, game.hero(action.hero), action.item).healing - (patient.wounds - patient.max_wounds + 1)


def means_of_rescue(game: Game, hero: Hero) -> list[act.Use]:
    """The surest first, and among those the one that wastes least."""

    def rank(action: act.Use) -> tuple[bool, bool, int]:
        spare = healing_to_spare(game, action)
        return spare < 0, is_consumable(game, hero, action.item), abs(spare)

    return sorted((it for it in uses(game, hero) if rescues(game, it)), key=rank) if game.bleeding else []
