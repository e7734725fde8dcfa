"""These screens show a table's hall of fame, its memorial, and the stories and endings that it has found."""

from dataclasses import dataclass

from engine.events import Died, Retired
from tgbot.ui import routes
from tgbot.ui.context import Context
from tgbot.ui.elements import Button, Screen, grid, lines, paragraphs, require
from tgbot.ui.operations import Operation
from tgbot.ui.records import HallEntry, HallKind
from tgbot.ui.registry import Answer, prompt, screen
from tgbot.ui.routes import Route

STORY_LIMIT = 700
LAST_WORDS_LIMIT = 200
_ON_PAGE: dict[HallKind, int] = {"retired": 4, "died": 6}
_TABS = {"hall": routes.Hall(), "memorial": routes.Memorial(), "endings": routes.Endings()}


class EraseLastWords(Operation, frozen=True, tag="unsay"):
    entry_id: int


@dataclass(frozen=True)
class SaveHeroStory(Answer):
    entry_id: int
    then: Route


def _entry(ui: Context, kind: HallKind, entry: HallEntry) -> str:
    return ui.words_for(entry).html(f"records.{kind}", e=entry.event, story=entry.story)


def _page(ui: Context, kind: HallKind, page: int) -> tuple[list[HallEntry], bool]:
    size = _ON_PAGE[kind]
    entries = ui.records.hall(kind, size + 1, page * size)
    return entries[:size], len(entries) > size


def _other_tabs(ui: Context, here: routes.Route) -> list[Button]:
    return [ui.button(key, route) for key, route in _TABS.items() if type(route) is not type(here)]


@screen(routes.Hall)
def hall(ui: Context, route: routes.Hall) -> Screen:
    entries, more = _page(ui, "retired", route.page)
    heading = ui.html("records.hall", totals=ui.view.totals, empty=not entries)
    own = (
        ui.button("story", routes.HeroStory(entry.id), e=entry.event, written=bool(entry.story))
        for entry in entries
        if entry.event.who.seat == ui.view.seat
    )
    rows = [*grid(own), ui.pager(routes.Hall, route.page, more), _other_tabs(ui, route), ui.back()]
    return Screen(paragraphs(heading, *(_entry(ui, "retired", entry) for entry in entries)), rows)


@screen(routes.HeroStory)
def hero_story(ui: Context, route: routes.HeroStory) -> Screen:
    entry = require(ui.records.hall_entry(route.entry_id))
    require(isinstance(entry.event, Retired) and entry.event.who.seat == ui.view.seat)
    text = paragraphs(_entry(ui, "retired", entry), ui.html("records.ask", limit=STORY_LIMIT))
    return Screen(text, [[ui.button("cancel", routes.Hall())]])


@prompt(routes.HeroStory, limit=STORY_LIMIT)
def save_hero_story(ui: Context, route: routes.HeroStory, text: str) -> Answer:
    return SaveHeroStory(route.entry_id, routes.Hall())


@screen(routes.Memorial)
def memorial(ui: Context, route: routes.Memorial) -> Screen:
    entries, more = _page(ui, "died", route.page)
    text = paragraphs(ui.html("records.memorial", empty=not entries), *(_entry(ui, "died", it) for it in entries))
    own = (
        ui.button("last_words_of", routes.LastWords(entry.id), who=entry.event.who)
        for entry in entries
        if entry.event.who.seat == ui.view.seat
    )
    return Screen(text, [*grid(own), ui.pager(routes.Memorial, route.page, more), _other_tabs(ui, route), ui.back()])


def own_grave(ui: Context, entry_id: int) -> HallEntry | None:
    entry = ui.records.hall_entry(entry_id) if entry_id else ui.records.last_death()
    return entry if entry and isinstance(entry.event, Died) and entry.event.who.seat == ui.view.seat else None


@screen(routes.LastWords)
def last_words(ui: Context, route: routes.LastWords) -> Screen:
    entry = require(own_grave(ui, route.entry_id))
    text = paragraphs(_entry(ui, "died", entry), ui.html("records.ask_last_words", limit=LAST_WORDS_LIMIT))
    rows = [[ui.button("erase_last_words", EraseLastWords(entry.id))]] if entry.story else []
    return Screen(text, [*rows, [ui.button("cancel", routes.Memorial())]])


@prompt(routes.LastWords, limit=LAST_WORDS_LIMIT)
def save_last_words(ui: Context, route: routes.LastWords, text: str) -> Answer:
    return SaveHeroStory(require(own_grave(ui, route.entry_id)).id, routes.Memorial())


@screen(routes.Endings)
def endings(ui: Context, route: routes.Endings) -> Screen:
    told = []
    for key, record in ui.view.scenarios.items():
        names = [ui.words.say(name) for name in record.endings_found]
        told.append(ui.html("records.scenario", key=key, played=record.played, names=names, total=record.endings))
    return Screen(paragraphs(ui.html("records.endings"), lines(*told)), [_other_tabs(ui, route), ui.back()])
