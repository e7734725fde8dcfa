"""Which Type a new hero gets, and its numbers (H3, S15)."""

from engine.content.base import ATTRIBUTES, Attribute
from engine.events import Recast
from engine.game import Game, who
from engine.rules import kit, ranking
from engine.state import Hero, Owned

INITIATIVE_ATTRIBUTES: tuple[Attribute, ...] = ("control", "defence", "mind")


def best_initiative(attributes: dict[Attribute, int]) -> Attribute:
    return max(INITIATIVE_ATTRIBUTES, key=attributes.__getitem__)


def _unused(game: Game, types: list[str]) -> list[str]:
    return [key for key in types if all(hero.type != key for hero in game.heroes)]


def draw_type(game: Game) -> str:
    """A party's heroes differ in Type while the tables last, and the scenario's own come first."""
    own, usual = [*game.scenario.types] if game.state.expedition else [], [*game.content.station.types]
    return game.dice.pick(_unused(game, own) or _unused(game, usual) or usual)


def roll_attributes(game: Game, type_id: str) -> dict[Attribute, int]:
    attributes = {name: game.pieces.types[type_id].attributes.get(name, 0) for name in ATTRIBUTES}
    attributes[game.dice.pick([name for name in ATTRIBUTES if attributes[name]] or ["defence"])] += 1
    return attributes


def to_recast(game: Game, scenario_id: str | None) -> list[Hero]:
    """In the Hub: who would change their Type on setting out. The card names them first, so a scenario that is drawn
    by lot recasts nobody. A hero who has a past, or a GM's sheet, stays as they are."""
    scenario, unranked = game.content.scenario(scenario_id), game.state.standing.heroes
    new = [hero for hero in game.heroes if not (hero.trips or hero.invested or hero.guest or hero.uid in unranked)]
    return new[: len(_unused(game, [*scenario.types]))] if scenario else []


def recast(game: Game, heroes: list[Hero]) -> None:
    for hero in heroes:
        if free := _unused(game, [*game.scenario.types]):
            _recast(game, hero, game.dice.pick(free))


def _recast(game: Game, hero: Hero, type_id: str) -> None:
    hero.type, hero.max_wounds = type_id, game.pieces.types[type_id].wounds
    hero.attributes = roll_attributes(game, type_id)
    hero.initiative = best_initiative(hero.attributes)
    if not hero.attributes["psi"]:
        hero.equipped.pop("psi", None)
        hero.items = [it for it in hero.items if not (it.starting and game.item(it.item).kind == "psi")]
    elif "psi" not in hero.equipped:
        key = game.content.station.starting["psi"][game.dice.d6() - 1]
        kit.put(game, hero, Owned(game.new_uid(), key, starting=True), ask=False)
    ranking.note_type(game, hero)
    game.emit(Recast(who(hero), type_id))
