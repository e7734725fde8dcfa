"""These pages ask for an adventure's name and for each next scene, list a draft's parts, and show one of them."""

from functools import partial

from tgbot.features.adventures import public as adventures
from tgbot.features.adventures.public import Place, checksum, is_unwritten
from tgbot.features.editor import records
from tgbot.features.editor.logic import retyping, writing
from tgbot.features.editor.logic.chapter import CAST, STORY
from tgbot.features.editor.records import Opened
from tgbot.features.editor.screens import previews
from tgbot.features.editor.screens.buttons import REVISIONS, Change, Named, Written
from tgbot.telegram import text
from tgbot.ui import routes
from tgbot.ui.context import Context
from tgbot.ui.elements import Button, Screen, grid, lines, page_of, paragraphs, require
from tgbot.ui.registry import POST_LIMIT, Answer, Picture, picture_prompt, prompt, screen

DRAFTS_OFFERED = 4
PARTS_ON_PAGE = 10
LONGEST_MESSAGE = 3500
_PAGES = (routes.Editor, routes.Outline, routes.DraftPart, routes.Rewrite)


def _change(ui: Context, at: Opened, how: str, place: Place | None = None) -> Button:
    revision, part = at.draft.revision % REVISIONS, checksum(place) if place else 0
    return ui.button(f"draft_{how}", Change(at.draft.adventure_id, at.number, revision, how, part))


def _undo(ui: Context, at: Opened) -> list[Button]:
    return [_change(ui, at, "undo")] if at.draft.can_undo else []


def _outline(ui: Context, at: Opened) -> Button:
    return ui.button("outline", routes.Outline(at.draft.adventure_id, at.number))


def _heading(ui: Context, at: Opened) -> str:
    chapter = at.chapter
    scenes, endings = (sum(not is_unwritten(chapter[it]) for it in chapter.of_kinds(kind)) for kind in STORY)
    number = at.number + 1 if at.draft.chapters[1:] else 0
    return ui.html("editor.heading", name=chapter.data["name"], number=number, scenes=scenes, endings=endings)


def ask(ui: Context, at: Opened, awaited: Place | None) -> str:
    """Asks for the next part, with an example that shows something which the draft does not have yet."""
    chapter = at.chapter
    scenes, name = [chapter[it] for it in chapter.of_kinds("scenes")], awaited and chapter[awaited]["name"]
    has_checks = any("check" in it for scene in scenes for it in scene.get("options", {}).values())
    if not scenes:
        return ui.html("editor.ask.in_file")
    if awaited is None:
        has_ending = not all(is_unwritten(chapter[it]) for it in chapter.of_kinds("epilogues"))
        return ui.html("editor.ask.more" if has_ending else "editor.ask.ending", name=None)
    if awaited.kind == "epilogues":
        return ui.html("editor.ask.ending", name=name)
    if not chapter.users(awaited):
        return ui.html("editor.ask.first")
    lesson = "enemy" if not chapter.of_kinds("enemies") else "item" if has_checks else "check"
    return ui.html("editor.ask.next", name=name, example=ui.plain(f"editor.example.{lesson}"))


@screen(routes.NewAdventure)
def new_adventure(ui: Context, _: routes.NewAdventure) -> Screen:
    own = [it for it in adventures.own(ui) if not it.is_notebook][:DRAFTS_OFFERED]
    rows = grid(ui.button("named", routes.Editor(it.id), name=ui.words.say(it.name)) for it in own)
    last = [ui.button("guide", routes.Guide()), ui.button("library", routes.Library())]
    return Screen(ui.html("editor.new", has_others=bool(own)), [*rows, last])


@prompt(routes.NewAdventure)
def read_name(ui: Context, route: routes.NewAdventure, typed: str) -> Answer:
    return Named(typed)


@screen(routes.Editor)
def editor(ui: Context, route: routes.Editor) -> Screen:
    at, adventure_id = records.opened(ui, route.adventure_id, route.chapter), route.adventure_id
    last, awaited, found = at.last, at.chapter.awaited, adventures.review(at.chapter.data)
    rows = [[_change(ui, at, "ending", last)] if last and writing.can_end(at.chapter, last) else []]
    if not found.is_blocked:
        rehearse = ui.button("rehearse", adventures.Rehearse(adventure_id, at.number), "primary")
        rows.append([rehearse, ui.button("share_adventure", adventures.Share(adventure_id))])
    rewrite = last and ui.button("rewrite", routes.Rewrite(adventure_id, at.number, checksum(last)))
    rows.append([*([rewrite] if rewrite else []), *_undo(ui, at)])
    rows.append([_outline(ui, at), ui.button("guide", routes.Guide())])
    # What is unwritten is asked for below, one part at a time.
    remarks = adventures.obstacles(ui, found._replace(unwritten=[]))
    remarks = lines(None if found.is_blocked else ui.html("editor.ready"), remarks)
    written = previews.part(ui, at.chapter, last) if last else None
    return Screen(paragraphs(_heading(ui, at), written, remarks, ask(ui, at, awaited)), rows)


@screen(routes.Outline)
def outline(ui: Context, route: routes.Outline) -> Screen:
    at, adventure_id = records.opened(ui, route.adventure_id, route.chapter), route.adventure_id
    shown, more = page_of(adventures.places(at.chapter.data), route.page, PARTS_ON_PAGE)

    def entry(place: Place) -> Button:
        part, target = at.chapter[place], routes.DraftPart(adventure_id, at.number, checksum(place))
        return ui.button("part", target, kind=place.kind, name=part["name"], is_unwritten=is_unwritten(part))

    rows = [*grid(map(entry, shown), 2), ui.pager(partial(routes.Outline, adventure_id, at.number), route.page, more)]
    if at.draft.chapters[1:]:
        following = (at.number + 1) % len(at.draft.chapters)
        rows.append([ui.button("other_chapter", routes.Outline(adventure_id, following), number=following + 1)])
    rehearse = ui.button("rehearse", adventures.Rehearse(adventure_id, at.number))
    rows.append([ui.button("write_on", routes.Editor(adventure_id, at.number), "primary"), rehearse])
    rows.append([*_undo(ui, at), ui.button("to_adventure", routes.Adventure(adventure_id))])
    about = ui.html("editor.outline", intro=at.chapter.data["intro"])
    remarks = adventures.obstacles(ui, adventures.review(at.chapter.data))
    return Screen(paragraphs(_heading(ui, at), about, remarks), rows)


@screen(routes.DraftPart)
def part(ui: Context, route: routes.DraftPart) -> Screen:
    at = records.opened(ui, route.adventure_id, route.chapter)
    chapter, place = at.chapter, at.place(route.checksum)
    is_written, kin = not is_unwritten(chapter[place]), chapter.of_kinds(place.kind)
    choices = []
    if is_written and place.kind not in CAST:
        choices.append(ui.button("rewrite", routes.Rewrite(route.adventure_id, at.number, route.checksum)))
        choices.append(ui.button("rehearse_here", adventures.Rehearse(route.adventure_id, at.number, route.checksum)))
    if place.kind in ("scenes", "epilogues", "finale"):
        choices += [_change(ui, at, how, place) for how, end in (("up", kin[0]), ("down", kin[-1])) if place != end]
    choices += [_change(ui, at, "ending", place)] if writing.can_end(chapter, place) else []
    choices += [_change(ui, at, "picture", place)] if "image" in chapter[place] else []
    hint = ui.html("editor.hint", kind=place.kind) if is_written else ask(ui, at, place)
    rows = [*grid(choices, 2), [_change(ui, at, "remove", place), _outline(ui, at)]]
    return Screen(paragraphs(previews.part(ui, chapter, place), hint), rows)


@screen(routes.Rewrite)
def rewrite(ui: Context, route: routes.Rewrite) -> Screen:
    at = records.opened(ui, route.adventure_id, route.chapter)
    place, cast = at.place(route.checksum), records.cast(ui, at.chapter)
    back = [ui.back(routes.DraftPart(route.adventure_id, at.number, route.checksum))]
    if place.kind in CAST:
        return Screen(paragraphs(previews.part(ui, at.chapter, place), ui.html("editor.hint", kind=place.kind)), back)
    require(not is_unwritten(at.chapter[place]))
    message = text.clip(retyping.as_message(cast, place), LONGEST_MESSAGE)
    return Screen(ui.html("editor.rewrite", message=message, is_whole=retyping.is_whole(cast, place, message)), back)


@prompt(*_PAGES, limit=POST_LIMIT)
def read_message(ui: Context, route: routes.EditorPage, typed: str) -> Answer:
    return Written(route)


@picture_prompt(*_PAGES)
def read_picture(ui: Context, route: routes.EditorPage, typed: str, sizes: list[Picture]) -> Answer:
    return Written(route, sizes[0].file_id)
