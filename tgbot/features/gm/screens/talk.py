"""The GM narrates, answers, whispers and calls checks here."""

import dataclasses

from msgspec.structs import replace

from engine import orders as gm
from engine.content.base import ATTRIBUTES
from tgbot.features.gm.screens import fighters, previews, rulings
from tgbot.features.gm.screens.waits import awaited, casualties, reminder, wishes
from tgbot.telegram.text import fit, units
from tgbot.ui import routes
from tgbot.ui.context import Context
from tgbot.ui.elements import Screen, grid, paragraphs, require
from tgbot.ui.registry import POST_LIMIT, Answer, GoTo, Picture, Submit, picture_prompt, prompt, screen
from tgbot.ui.unreadable import Unreadable

REQUEST_IN_FULL = 3000
WHISPER_CAPTION_LIMIT = 800
"""A whisper's caption is limited to this, since its picture and its note must fit in one message."""


def _typing_page(ui: Context, where_it_goes: str) -> Screen:
    """Draws a page to type under. Its last line, `where_it_goes`, says who will read the text."""
    about, asked, waits = previews.upcoming(ui) if ui.view.held else None, wishes(ui), awaited(ui)
    text = paragraphs(about, casualties(ui), asked.text, None if ui.view.held else waits.text, where_it_goes)
    return Screen(text, [*asked.rows, *waits.rows, [ui.button("console", routes.Console())]])


@screen(routes.GmNarrate)
def narrate(ui: Context, _: routes.GmNarrate) -> Screen:
    return _typing_page(ui, ui.html("console.narrate"))


@prompt(routes.GmNarrate, limit=POST_LIMIT)
def send_narration(ui: Context, route: routes.GmNarrate, text: str) -> Answer:
    """The prompt stays open, since a story seldom fits in one message."""
    return Submit(gm.Narrate(ui.view.next_text_id), route, ui.html("message.told"))


@picture_prompt(routes.GmNarrate)
def show_picture(ui: Context, route: routes.GmNarrate, text: str, sizes: list[Picture]) -> Answer:
    return Submit(gm.Narrate(ui.view.next_text_id, picture=True), route, ui.html("message.told"), sizes[0].file_id)


@screen(routes.GmAnswer)
def answer(ui: Context, route: routes.GmAnswer) -> Screen:
    seat = require(ui.gm.wishes.get(route.wish))
    asked = ui.html("console.request", seat=seat, wish=ui.words.free_text(route.wish), number=None)
    how = ui.html("console.how_to_answer", seat=seat, in_full=True)
    return Screen(paragraphs(fit(asked, REQUEST_IN_FULL), reminder(ui), how), [ui.back(routes.Console())])


@prompt(routes.GmAnswer, limit=POST_LIMIT)
def send_answer(ui: Context, route: routes.GmAnswer, typed: str) -> Answer:
    try:
        ruling = rulings.read(typed)
    except Unreadable as error:
        return GoTo(route, error.explained(ui.words.locale))
    order = gm.Rule(route.wish, ruling) if ruling else gm.Reply(route.wish, ui.view.next_text_id)
    return Submit(order, routes.Console())


@screen(routes.GmWhisper)
def whisper(ui: Context, route: routes.GmWhisper) -> Screen:
    if route.seat not in ui.view.seats:
        buttons = (ui.button("player", routes.GmWhisper(seat), seat=seat) for seat in ui.view.seats)
        return Screen(ui.html("console.whisper_whom"), [*grid(buttons, 2), ui.back(routes.Console())])
    return _typing_page(ui, ui.html("console.whisper", seat=route.seat))


@prompt(routes.GmWhisper)
def send_whisper(ui: Context, route: routes.GmWhisper, text: str) -> Answer:
    if route.seat not in ui.view.seats:
        return GoTo(route, ui.html("console.not_sent"))
    return Submit(gm.Whisper(route.seat, ui.view.next_text_id), route, ui.html("console.whispered"))


@picture_prompt(routes.GmWhisper)
def whisper_picture(ui: Context, route: routes.GmWhisper, text: str, sizes: list[Picture]) -> Answer:
    if (length := units(text)) > WHISPER_CAPTION_LIMIT:
        return GoTo(route, ui.html("message.too_long", length=length, limit=WHISPER_CAPTION_LIMIT))
    answer = send_whisper(ui, route, text)
    return dataclasses.replace(answer, picture=sizes[0].file_id) if isinstance(answer, Submit) else answer


@screen(routes.GmCheck)
def call_check(ui: Context, route: routes.GmCheck) -> Screen:
    """The terms are switches that live in the route; the attribute's button makes the call."""
    require(ui.view.trip)
    standing, back = ui.view.standing, ui.back(routes.Console())
    if not route.uid and len(standing) != 1:
        whom = fighters.hero_rows(ui, routes.GmCheck, standing)
        return Screen(ui.html("console.check_whom", empty=not standing), [*whom, back])
    hero = fighters.hero_of(ui, route.uid or standing[0].uid)
    require(1 <= route.needs <= 3 and 4 <= route.threshold <= 6)
    wish, calls = route.wish if route.wish in ui.gm.wishes else 0, []
    for attribute in ATTRIBUTES:
        order = gm.CallCheck(hero.uid, attribute, route.needs, route.threshold, bool(route.retry), wish)
        if (chance := ui.gm.check_chance(order)) is not None:
            calls.append(ui.button("call", order, attribute=attribute, chance=chance))
    terms = replace(route, uid=hero.uid)
    rows = [
        [ui.button("needs", replace(terms, needs=n), n=n, on=n == terms.needs) for n in (1, 2, 3)],
        [ui.button("threshold", replace(terms, threshold=n), n=n, on=n == terms.threshold) for n in (4, 5, 6)],
        [ui.button("ladder", replace(terms, retry=int(not terms.retry)), on=terms.retry)] if terms.needs > 1 else [],
    ]
    about = ui.html("console.check", who=hero.who, impossible=not calls, in_fight=bool(ui.view.fight))
    asked = wish and ui.html("console.request", seat=hero.seat, wish=ui.words.free_text(wish), number=None)
    return Screen(paragraphs(asked or None, about), [*rows, *grid(calls, 2), back])
