"""A part of a draft is shown here as the bot has read it, with the story in italics and the rules apart from it."""

from typing import Any

from engine.content import Scenario
from engine.content.scenes import LAST, LinkedScene, Option, Outcome, Scene
from scenarios.checks.links import links_of
from tgbot.features.adventures.public import Place, is_unwritten, named_in
from tgbot.features.editor.logic.chapter import STORY, Chapter
from tgbot.features.gm.public import previews
from tgbot.telegram import text
from tgbot.ui.context import Context
from tgbot.ui.elements import lines, paragraphs

PREVIEW_LIMIT = 2500
PREVIEW_ENTITIES = 60


def _scenario(chapter: Chapter, place: Place) -> Scenario:
    """Returns only as much of the chapter as this part names, since a whole one may be slow to read."""
    data, keys = chapter.data, {place.key, *named_in(chapter[place])}
    slim: dict[str, Any] = {key: data[key] for key in ("format", "id", "name", "intro")} | {"finale": {}}
    slim |= {kind: {key: {"name": it["name"], "text": "-"} for key, it in data.get(kind, {}).items()} for kind in STORY}
    for kind in ("enemies", "items", "characters", place.kind):
        slim[kind] = slim.get(kind, {}) | {key: it for key, it in data.get(kind, {}).items() if key in keys}
    return Scenario.model_validate(slim)


def part(ui: Context, chapter: Chapter, place: Place) -> str:
    if is_unwritten(chapter[place]):
        users = [ui.words.say(chapter[it]["name"]) for it in chapter.users(place)]
        return ui.html("editor.unwritten", name=chapter[place]["name"], users=users[:5])
    scenario = _scenario(chapter, place)
    ui, piece = ui.within(scenario), getattr(scenario, place.kind)[place.key]
    if isinstance(piece, Scene):
        about = _scene(ui, scenario, place.key, piece)
    elif place.kind == "epilogues":
        about = ui.html("editor.ending", ending=piece)
    else:
        picture = piece.image and ui.html("invent.has_picture")
        about = lines(previews.piece(ui, place.kind, place.key, piece), picture)
    return text.fit(about, PREVIEW_LIMIT, PREVIEW_ENTITIES)


def _scene(ui: Context, scenario: Scenario, key: str, scene: Scene) -> str:
    linked = scene if isinstance(scene, LinkedScene) else None
    own = linked.goto if linked else None

    def onward(goto: str | None) -> str:
        path = scenario.destination(key, goto) if linked else ""
        return path and ui.plain("editor.onward", path=None if path == LAST else path, by_order=not goto)

    def outcome(side: Outcome, leads: str) -> dict[str, object]:
        return {"told": side, "rules": ", ".join(filter(None, [previews.in_words(ui, side.effects), leads]))}

    def option(it: Option) -> str:
        won = outcome(it.success, onward(it.link or own) if it.ends_scene else ui.plain("editor.stays"))
        lost = outcome(it.failure, onward(it.failure.goto) if it.failure.goto else "")
        return ui.html("editor.option", option=it, won=won, lost=lost)

    way_on = onward(own) if linked and None in [*links_of(linked)][-1:] else ""
    enemies = [it for name, it in scenario.enemies.items() if name in named_in(scene.model_dump(mode="json"))]
    rules = ui.html("editor.rules", scene=scene, on_entry=previews.in_words(ui, scene.enter), enemies=enemies)
    last = way_on and ui.html("editor.way_on", way=way_on, has_options=bool(scene.options), is_own=own)
    return paragraphs(ui.html("editor.story", scene=scene), lines(rules, *map(option, scene.options.values()), last))
