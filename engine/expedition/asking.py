"""Questions to a character who is at hand (S20)."""

from engine import actions as act
from engine.events import Asked, Told
from engine.game import Game, who
from engine.rules import effects
from engine.rules.conditions import holds
from engine.situation import Situation
from engine.state import Hero


def _path(ask: act.Ask) -> str:
    return f"characters.{ask.character}.ask.{ask.question}"


def _new_answer(game: Game, hero: Hero, ask: act.Ask) -> str | None:
    """The path of what the character would say now, unless they have said it already."""
    question, at = game.scenario.characters[ask.character].ask[ask.question], Situation(hero)
    if not holds(game, question.when, at):
        return None
    fitting = (f"{_path(ask)}.answers.{key}" for key, it in question.answers.items() if holds(game, it.when, at))
    return None if (path := next(fitting, None)) in game.trip.done else path


def offers(game: Game, hero: Hero) -> list[act.Ask]:
    trip, characters = game.trip, game.scenario.characters
    at_hand = dict.fromkeys([*(trip.scene.speakers if trip.scene else ()), *trip.companions])
    asks = (act.Ask(hero.uid, key, it) for key in at_hand if key in characters for it in characters[key].ask)
    return [ask for ask in asks if _new_answer(game, hero, ask)]


def answer(game: Game, ask: act.Ask) -> None:
    hero = game.hero(ask.hero)
    path = _new_answer(game, hero, ask)
    assert path is not None
    said = game.find(path)
    game.trip.done.append(path)
    game.emit(Asked(who(hero), f"{_path(ask)}.label"))
    if said.text:
        game.emit(Told(f"{path}.text", "result", said.speaker or ask.character))
    effects.run(game, said.effects, Situation(hero))
