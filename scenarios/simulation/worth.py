"""What a player would give for the effects of their own items and actives, in wounds.
Enemies are seen only through `engine.view`."""

from collections.abc import Iterable

from engine import actions as act
from engine import view
from engine.combat.turns import USUAL_DEFENCE
from engine.content import effects as fx
from engine.dice import expected_wounds
from engine.game import Game
from engine.rules import damage, using
from engine.rules.conditions import holds
from engine.rules.queries import once_per_state
from engine.situation import Situation
from engine.state import Foe, Hero

FIGHT_COST = 3.0
LIFE = 20.0
_FLAT: dict[type[fx.BaseEffect], float] = {
    fx.Give: 0.8, fx.Find: 0.8, fx.Lose: -0.6, fx.Take: -0.4, fx.Complicate: -1, fx.Lead: 0.5, fx.Recharge: 0.3,
}  # fmt: skip


def left(hero: Hero) -> int:
    return hero.max_wounds - hero.wounds


@once_per_state
def vigour(game: Game) -> float:
    """The share of the party's wounds that it can still take."""
    return sum(map(left, game.standing)) / sum(hero.max_wounds for hero in game.heroes)


def fight_cost(game: Game) -> float:
    return FIGHT_COST * (1.5 - vigour(game))


def defence_of(foe: view.FoeView) -> int:
    return USUAL_DEFENCE if foe.card.defence is None else foe.card.defence


def at_the_sphere(game: Game) -> bool:
    return game.trip.stage is not None


def worth(game: Game, hero: Hero, effects: Iterable[fx.BaseEffect], target: Hero | Foe | None = None) -> float:
    total = 0.0
    for effect in effects:
        value: float = 0
        if isinstance(effect, fx.Targeted):
            for each in _touched(game, effect, hero, target or hero):
                if holds(game, effect.when, Situation(hero, each, blind=True)):
                    value += _to_hero(game, effect, each) if isinstance(each, Hero) else _to_foe(game, effect, each)
        elif holds(game, effect.when, Situation(hero)):
            value = _to_trip(game, effect)
        total += value * effect.chance / 100
    return total


def _touched(game: Game, effect: fx.Targeted, hero: Hero, target: Hero | Foe) -> list[Hero | Foe]:
    match effect.to:
        case None | "target":
            return [target]
        case "party":
            return [*game.in_room]
        case "weakest_hero":
            return [min(game.in_room, key=left)]
        case "enemies":
            return [*game.foes]
        case "random_enemy":
            return [*game.foes[:1]]
        case "engaged":
            return [*game.engaged_with(hero)]
    return [hero]


def _has(fighter: Hero | Foe, status: str) -> bool:
    return any(held.status == status for held in fighter.statuses)


def _lasting(game: Game) -> float:
    """A status is worth more in the long fight for the Sphere."""
    return 1.6 if at_the_sphere(game) else 0.8


def healing_worth(hero: Hero, wounds: int) -> float:
    return min(wounds, hero.wounds) * (0.4 + hero.wounds / hero.max_wounds)


def wound_cost(hero: Hero, wounds: float) -> float:
    return -wounds * (0.6 + 2 * hero.wounds / hero.max_wounds) - LIFE * (wounds + 1 > left(hero))


def _to_hero(game: Game, effect: fx.Targeted, hero: Hero) -> float:
    match effect:
        case fx.Heal():
            return healing_worth(hero, effect.heal)
        case fx.Harm():
            return wound_cost(hero, max(0.3, effect.harm - damage.defence_dice(game, hero) / 3))
        case fx.Blast():
            return wound_cost(hero, expected_wounds(effect.blast, 5, damage.defence_dice(game, hero)))
        case fx.Wound():
            return wound_cost(hero, effect.wound)
        case fx.AddStatus() if not _has(hero, effect.status):
            return -0.6 if game.status(effect.status).harmful else _lasting(game)
        case fx.Cure():
            ills = [held.status for held in hero.statuses if game.status(held.status).harmful]
            return 0.6 * sum(effect.cure in ("harmful", ill) for ill in ills)
        case fx.Boost():
            return 0.3 * effect.boost
        case fx.Stun():
            return -effect.stun
        case fx.Recharge():
            return 0.8 * (hero.active_used + sum(owned.used for owned in hero.items))
    return _FLAT.get(type(effect), 0)


def _to_foe(game: Game, effect: fx.Targeted, foe: Foe) -> float:
    seen = view.foe_view(game, foe)
    match effect:
        case fx.Harm() | fx.Blast() | fx.Wound() if seen.invulnerable:
            return 0
        case fx.Harm():
            return max(0.2, effect.harm - defence_of(seen) / 3)
        case fx.Blast():
            return expected_wounds(effect.blast, 5, defence_of(seen))
        case fx.Wound():
            return effect.wound
        case fx.AddStatus() if effect.status not in seen.statuses:
            return _lasting(game) * (1 if game.status(effect.status).harmful else -1)
        case fx.Stun() if not foe.stunned:
            return 0.9 * effect.stun
        case fx.Reveal():
            return 0.5 * (seen.card.features is None)
        case fx.Expose():
            return 5.0 * bool(seen.invulnerable)
        case fx.Dismiss():
            return 0 if at_the_sphere(game) else fight_cost(game)
    return 0


def _to_trip(game: Game, effect: fx.BaseEffect) -> float:
    trip = game.trip
    match effect:
        case fx.Loot():
            return 0.12 * effect.loot
        case fx.Salvage():
            return 0.4 * effect.salvage
        case fx.Sphere():
            return 0.12 * effect.sphere * (not trip.returning and trip.stage is None)
        case fx.Spawn() | fx.Ambush():
            return -fight_cost(game)
        case fx.Mark():
            return meter_worth(game, effect.mark, effect.by)
        case fx.Passage() if effect.passage == "block":
            return -0.3
        case fx.Passage():
            return 2.0 * (vigour(game) < 0.5 and any(node.blocked for node in trip.nodes))
    return _FLAT.get(type(effect), 0)


def meter_worth(game: Game, key: str, by: int) -> float:
    """A meter on the card is taken for a threat that bites past its middle. Other counters cannot be seen."""
    meter = game.scenario.meters.get(key)
    if meter is None or not meter.limit:
        return 0
    now = game.trip.marks.get(key, 0)

    def dread(value: int) -> float:
        value = min(meter.limit, max(0, value))
        return 0.1 * value + 0.9 * max(0, value - meter.limit / 2)

    return dread(now) - dread(now + by)


def use_worth(game: Game, action: act.Use) -> float:
    hero = game.hero(action.hero)
    return worth(game, hero, using.use_of(game, hero, action.item).effects, game.fighter(action.target))


def mending(game: Game, action: act.Use) -> float:
    """Above 0 if this is the moment for a healing item: to save a life, or when little of it would be wasted."""
    hero = game.hero(action.hero)
    use = using.use_of(game, hero, action.item)
    target = game.fighter(action.target) or hero
    patients = [each for heal in use.heals for each in _touched(game, heal, hero, target) if isinstance(each, Hero)]
    if not patients:
        return 0
    amount, patient = use.healing, min(patients, key=left)
    if patient.health == "bleeding":
        return LIFE - amount / 10 if amount + left(patient) > 0 else 1
    if game.fight:
        due = patient.health == "standing" and left(patient) <= 2 + at_the_sphere(game)
    else:
        due = left(patient) <= 2 or (patient.wounds >= amount and 2 * patient.wounds >= patient.max_wounds)
    return use_worth(game, action) if due else 0
