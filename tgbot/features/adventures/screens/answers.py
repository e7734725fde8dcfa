"""These screens answer a file that an author has sent, or a draft that they have asked to have checked."""

import re
from collections.abc import Sequence

from tgbot.features.adventures.checking.verdict import Remark, Verdict
from tgbot.features.adventures.logic import files
from tgbot.features.adventures.logic.drafts import Draft
from tgbot.features.adventures.logic.parts import Fields, places
from tgbot.features.adventures.screens.buttons import KeepFile, Play
from tgbot.telegram import text
from tgbot.ui import operations, routes
from tgbot.ui.context import Context
from tgbot.ui.elements import Button, Screen, grid, paragraphs

FAULT_LIMIT = 600
FAULTS_ON_PAGE = 20
PAGE_LIMIT = text.MESSAGE_LIMIT - 100


def refused(ui: Context, reason: str, warnings: Sequence[Remark] = ()) -> list[Screen]:
    return _pages([ui.html(f"uploads.{reason}"), *_warnings(ui, warnings)])


def faults(ui: Context, verdict: Verdict, *, is_kept: bool = False) -> list[Screen]:
    heading = ui.html("uploads.faults", count=len(verdict.faults), is_kept=is_kept)
    return _pages([heading, *_remarks(ui, verdict.faults), *_warnings(ui, verdict.warnings)])


def draft_faults(ui: Context, draft: Draft, file: bytes, verdict: Verdict) -> list[Screen]:
    """The author has seen no file, so each fault is told by its part, and each id by its name."""
    said: list[str] = [ui.html("uploads.draft_faults")]
    for fault in verdict.faults:
        number, place = files.place_at(file, fault.line)
        chapter = draft.chapters[min(number, len(draft.chapters) - 1)]
        names = {it.key: ui.words.say(chapter[it.kind][it.key]["name"]) for it in places(chapter)}
        message = "".join(names.get(it, it) for it in re.split(r"(?<=[«“])([\w-]+)(?=[»”])", fault.message))
        name = names.get(place.key) or ui.words.say(chapter["name"])
        said.append(ui.html("uploads.draft_fault", name=name, message=text.clip(message, FAULT_LIMIT)))
    return _pages(said, [[ui.button("outline", routes.Outline(draft.adventure_id))]])


def accepted(ui: Context, draft: Draft, verdict: Verdict, titles: dict[int, str], *, replaced: bool) -> list[Screen]:
    """Announces a released file. `titles` maps the id of each table where it can be played to that table's title."""
    adventure_id, names = draft.adventure_id, [ui.words.say(it["name"]) for it in draft.chapters]
    buttons = (
        Button(ui.plain("button.play_adventure", title=title), Play(adventure_id), "primary", table_id)
        for table_id, title in titles.items()
    )
    about = ui.html("uploads.accepted", names=names, chapters=verdict.chapters, replaced=replaced)
    story_map = ui.button("story_map", operations.SendStoryMap(adventure_id))
    rows = [*grid(buttons), [story_map, ui.button("to_adventure", routes.Adventure(adventure_id))]]
    return _pages([about, *_warnings(ui, verdict.warnings), ui.html("library.unranks", drawn=False)], rows)


def ask_to_replace(ui: Context, old: Draft, new: list[Fields], file: int) -> list[Screen]:
    names = [ui.words.say(it[0]["name"]) for it in (old.chapters, new)]
    rows = [[ui.button("replace_upload", KeepFile(file), "danger")], [ui.button("keep_both", KeepFile(file, 1))]]
    about = ui.html("uploads.same_id", old=names[0], new=names[1], is_shorter=len(new) < len(old.chapters))
    return [Screen(about, rows)]


def _remarks(ui: Context, remarks: Sequence[Remark]) -> list[str]:
    return [
        ui.html("uploads.fault", line=it.line, message=text.clip(it.message, FAULT_LIMIT), source=it.source)
        for it in remarks
    ]


def _warnings(ui: Context, warnings: Sequence[Remark]) -> list[str]:
    return [ui.html("uploads.warnings", count=len(warnings)), *_remarks(ui, warnings)] if warnings else []


def _pages(parts: list[str], rows: Sequence[list[Button]] = ()) -> list[Screen]:
    """Spreads the parts over as many messages as it takes. The last one has the buttons."""
    pages: list[list[str]] = [[]]
    for part in parts:
        if len(pages[-1]) == FAULTS_ON_PAGE or text.size(paragraphs(*pages[-1], part)) > PAGE_LIMIT:
            pages.append([])
        pages[-1].append(part)
    return [Screen(paragraphs(*page), list(rows) if page is pages[-1] else []) for page in pages]
