"""A hero's own idea in a scene: what it may be for, and what comes of it (C8)."""

from collections.abc import Iterator

from engine import actions as act
from engine.content import effects as fx
from engine.content.scenes import Beat, Room, Stage
from engine.expedition import repeats, scenes, teams
from engine.game import Game
from engine.rules import declaring, effects
from engine.situation import Situation
from engine.state import Hero
from engine.terms import Purpose, Ruling

ENDS_THE_SCENE = ("through", "search")
HELP_DICE = 2
EFFECTS: dict[Purpose, tuple[fx.BaseEffect, ...]] = {
    "search": (fx.Salvage(salvage=1),),
    "find_out": (fx.Sphere(sphere=1),),
}


def _has_friends_rolling(game: Game) -> bool:
    return len(game.standing) > 1 and any(teams.option_of(game, it).check for it in scenes.approaches(game))


def purposes(game: Game) -> list[Purpose]:
    """A choice of the story or a question has no way round it, and a room that is free to leave needs none."""
    trip, scene = game.trip, teams.opened_scene(game)
    is_choice, toll = isinstance(scene, Beat) and scene.choice, scenes.bypass_of(game)
    bars_the_way = isinstance(scene, Beat) or (toll is not None and bool(toll.effects))
    is_choice |= any(option.right_if for option in scene.options.values())
    if scenes.linked(game):
        bars_the_way = any(option.check for option in scenes.exits(game))
    possible: dict[Purpose, bool] = {
        "through": bars_the_way and not is_choice,
        "search": isinstance(scene, Room) and not bars_the_way,
        "find_out": not (isinstance(scene, Stage) or trip.returning or trip.scouted or trip.link),
        "help": _has_friends_rolling(game),
    }
    # Where nothing else applies, as in a finale's talks, a hero can still brace for what comes next.
    return [purpose for purpose, may in possible.items() if may] or ["help"]


def offers(game: Game, hero: Hero) -> Iterator[act.Declare]:
    opened = teams.opened(game)
    if hero.uid not in opened.declared and f"{opened.path}.idea.{hero.uid}" not in game.trip.done:
        yield from declaring.ideas(game, hero, purposes(game))


def carry_out(game: Game, idea: act.Declare) -> None:
    hero, opened = game.hero(idea.hero), teams.opened(game)
    is_check = isinstance(game.scene(opened.path), Beat) and idea.purpose == "through"
    opened.declared.append(hero.uid)
    if game.trip.link:
        repeats.is_new(game, f"{opened.path}.idea.{hero.uid}")
    result, _ = declaring.roll_idea(game, idea)
    if result == "passed":
        game.trip.scouted |= idea.purpose == "find_out"
        if idea.purpose == "help" and _has_friends_rolling(game):
            game.trip.lent_dice += HELP_DICE
        elif idea.purpose == "help":
            effects.run(game, (fx.Boost(boost=HELP_DICE),), Situation(hero))
        effects.run(game, EFFECTS.get(idea.purpose, ()), Situation(hero))
    if game.trip.scene is opened and result == "passed" and idea.purpose in ENDS_THE_SCENE:
        scenes.get_through(game, hero)
    elif game.trip.scene is opened and is_check:
        scenes.close(game, hero, passed=False)
    declaring.aftermath(game, hero, idea.attribute, result)


def roll_ruling(game: Game, hero: Hero, ruling: Ruling) -> None:
    opened = game.trip.scene
    result, upshot = declaring.roll_ruling(game, hero, ruling)
    if upshot.passes and opened and game.trip.scene is opened:
        scenes.get_through(game, hero)
    declaring.aftermath(game, hero, ruling.attribute, result)
