"""Previews show what only the GM may see: a piece's checks and their consequences, and what the game will do next."""

from typing import Any

from engine.content import effects as fx
from engine.content.scenes import Beat, LinkedScene, Option, Scene
from tgbot.telegram import text
from tgbot.ui import routes
from tgbot.ui.context import Context
from tgbot.ui.elements import Screen, lines, paragraphs
from tgbot.ui.registry import screen

UPCOMING_LIMIT = 1500


def in_words(ui: Context, effects: tuple[fx.BaseEffect, ...]) -> str:
    def one(effect: fx.BaseEffect) -> str:
        verb = fx.verb_of(effect) or ""
        key = f"console.effect.{verb}"
        said = ui.plain(key if ui.words.locale.has(key) else "console.effect.other", e=effect)
        return said and ui.plain("console.effect_terms", said=said, e=effect, to=getattr(effect, "to", None))

    return ", ".join(filter(None, map(one, effects)))


def _with_link(ui: Context, effects: str, path: str, goto: str | None) -> str:
    return ui.plain("console.preview.link", effects=effects, to=ui.gm.destination(path, goto))


def _option(ui: Context, option: Option, path: str, *, in_full: bool) -> str:
    won, lost = in_words(ui, option.success.effects), in_words(ui, option.failure.effects)
    if path.startswith("scenes."):
        won = _with_link(ui, won, path, option.link) if option.ends_scene else won
        lost = _with_link(ui, lost, path, option.failure.goto) if option.failure.goto else lost
    key = "console.preview.option_in_full" if in_full else "console.preview.option"
    return ui.html(key, option=option, won=won, lost=lost)


def _scene(ui: Context, scene: Scene, path: str = "", *, in_full: bool = False) -> str:
    outcomes = None
    if isinstance(scene, Beat):
        won, lost = in_words(ui, scene.passed.effects), in_words(ui, scene.failed.effects)
        outcomes = ui.html("console.preview.outcomes", beat=scene, won=won, lost=lost)
    elif isinstance(scene, LinkedScene) and (scene.bypass or scene.goto or not scene.options):
        toll, goto = (scene.bypass.effects, scene.bypass.goto) if scene.bypass else ((), None)
        outcomes = ui.html("console.preview.way_on", scene=scene, way=_with_link(ui, in_words(ui, toll), path, goto))
    on_entry = in_words(ui, ui.gm.entry_effects(scene, path))
    head = ui.html("console.preview.scene", scene=scene, on_entry=on_entry)
    options = (_option(ui, it, path, in_full=in_full) for it in scene.options.values())
    return paragraphs(head, lines(*options), outcomes)


def piece(ui: Context, kind: str, key: str, shown: Any, *, in_full: bool = False) -> str:
    """Describes a piece of any kind. `in_full` adds what each outcome of a scene says."""
    if isinstance(shown, Scene):
        return _scene(ui, shown, in_full=in_full)
    effects = in_words(ui, getattr(shown, "effects", ()))
    return ui.html(f"console.preview.{kind}", key=key, piece=shown, effects=effects)


def upcoming(ui: Context) -> str:
    """Describes what the "continue" button will open."""
    ahead = ui.gm.upcoming
    if ahead.path is None:
        return ui.html(f"console.upcoming.{ahead.kind}")
    chance = ui.gm.sphere_chance if ahead.may_hold_sphere else 0
    about = text.fit(_scene(ui, ui.gm.scene(ahead.path), ahead.path), UPCOMING_LIMIT, 20)
    return lines(ui.html("console.upcoming.scene", chance=chance), about)


@screen(routes.GmScene)
def present_scene(ui: Context, _: routes.GmScene) -> Screen:
    place = ui.trip.place
    about = _scene(ui, ui.gm.scene(place), place) if place else None
    scenario = ui.html("console.scenario", scenario=ui.gm.scenario(ui.trip.scenario), intro=not place)
    return Screen(paragraphs(scenario, about), [ui.back(routes.Console())])
