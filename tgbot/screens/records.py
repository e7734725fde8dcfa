"""A table's memory: the hall of fame, the memorial, and the stories and endings found so far."""

from engine import codec
from tgbot.screens.parts import Button, Look, Screen, found, grid, lines, paragraphs, screen
from tgbot.storage.rows import HallRow

STORY_LIMIT = 700
_ON_PAGE = {"retired": 4, "died": 10}


def _entry(look: Look, kind: str, row: HallRow) -> str:
    return look.voice_of(row).html(f"records.{kind}", e=codec.load_events(row.event)[0], story=row.story)


def _page(look: Look, kind: str, page: int) -> tuple[list[HallRow], bool]:
    size = _ON_PAGE[kind]
    rows = look.hands.store.history.hall(look.table.id, kind, size + 1, page * size)
    return rows[:size], len(rows) > size


def _tabs(look: Look, here: str) -> list[Button]:
    return [look.to(route, route) for route in ("hall", "memorial", "endings") if route != here]


@screen("hall")
def hall(look: Look, page: int = 0) -> Screen:
    rows, more = _page(look, "retired", page)
    text = paragraphs(
        look.html("records.hall", totals=look.state.totals, empty=not rows),
        *(_entry(look, "retired", row) for row in rows),
    )
    own = [
        look.to("story", f"story-{row.id}", e=codec.load_events(row.event)[0], written=bool(row.story))
        for row in rows
        if row.seat == look.seat
    ]
    return Screen(text, [*grid(own), look.pager("hall", page, more), _tabs(look, "hall"), look.back()])


def own_entry(look: Look, entry_id: int) -> HallRow:
    row = look.hands.store.history.retired(look.table.id, entry_id)
    return found([row if row and row.seat == look.seat else None])


@screen("story", "private", parent="hall", asks=True)
def story(look: Look, entry_id: int) -> Screen:
    text = paragraphs(_entry(look, "retired", own_entry(look, entry_id)), look.html("records.ask", limit=STORY_LIMIT))
    return Screen(text, [[look.to("cancel", "hall")]])


@screen("memorial")
def memorial(look: Look, page: int = 0) -> Screen:
    rows, more = _page(look, "died", page)
    text = paragraphs(look.html("records.memorial", empty=not rows), *(_entry(look, "died", row) for row in rows))
    return Screen(text, [look.pager("memorial", page, more), _tabs(look, "memorial"), look.back()])


@screen("endings")
def endings(look: Look) -> Screen:
    state, told = look.state, []
    for key, scenario in look.game.content.scenarios.items():
        names = [look.v.say(e.name) for name, e in scenario.epilogues.items() if name in state.endings.get(key, ())]
        played = state.played.get(key, 0)
        told.append(look.html("records.scenario", key=key, played=played, names=names, total=len(scenario.epilogues)))
    return Screen(paragraphs(look.html("records.endings"), lines(*told)), [_tabs(look, "endings"), look.back()])
