"""Hidden options, which a player finds by typing the right idea, with one guess a scene (S18)."""

from engine.content.base import Text
from engine.content.scenes import Option
from engine.events import Discovered
from engine.expedition import teams
from engine.game import Game, who
from engine.rules.conditions import holds
from engine.situation import Situation
from engine.state import Hero


def in_sight(game: Game) -> dict[str, Option]:
    """The open scene's options, less those that nobody has found."""
    path, found = teams.opened(game).path, game.trip.found
    return {key: it for key, it in game.scene(path).options.items() if not it.words or f"{path}.options.{key}" in found}


def may_guess(game: Game, hero: Hero | None) -> bool:
    trip = game.state.expedition
    if not (trip and trip.scene and hero and hero in game.standing) or trip.fight:
        return False
    return hero.uid not in trip.scene.guessed and hero.uid not in trip.scene.declared


def findable(game: Game, hero: Hero | None) -> dict[str, Text]:
    """The words of each option that this hero's guess could find now."""
    if not may_guess(game, hero):
        return {}
    opened, shown = teams.opened(game), in_sight(game)
    return {
        key: it.words
        for key, it in game.scene(opened.path).options.items()
        if it.words and key not in shown and key not in opened.closed and holds(game, it.when, Situation(hero))
    }


def spend_guess(game: Game, hero: Hero | None, text: int) -> None:
    if hero and may_guess(game, hero):
        teams.opened(game).guessed[hero.uid] = text


def discover(game: Game, hero: Hero, text: int, option: str) -> None:
    """A right guess is not spent, so its player may go on to another."""
    path = f"{teams.opened(game).path}.options.{option}"
    game.trip.found.append(path)
    game.emit(Discovered(who(hero), text, f"{path}.label"))
