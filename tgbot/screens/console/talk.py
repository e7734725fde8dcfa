"""The GM's own words, and the checks that the GM calls."""

from msgspec.structs import replace

from engine import orders as gm
from engine.content.base import ATTRIBUTES
from tgbot.screens import routes
from tgbot.screens.console import fighters, previews
from tgbot.screens.console.waits import awaited, wishes
from tgbot.screens.context import Context
from tgbot.screens.elements import Screen, grid, paragraphs, require
from tgbot.screens.registry import TEXT_LIMIT, Answer, GoTo, Submit, prompt, screen


@screen(routes.GmNarrate)
def narrate(ui: Context, _: routes.GmNarrate) -> Screen:
    about = previews.upcoming(ui) if ui.view.held else None
    asked = wishes(ui)
    text = paragraphs(about, asked.text, ui.html("console.narrate", limit=TEXT_LIMIT))
    return Screen(text, [*asked.rows, *awaited(ui).rows, [ui.button("console", routes.Console())]])


@prompt(routes.GmNarrate)
def send_narration(ui: Context, route: routes.GmNarrate, text: str) -> Answer:
    """The prompt stays open, since a story seldom fits in one message."""
    return Submit(gm.Narrate(ui.view.next_text_id), route, ui.html("message.told"))


@screen(routes.GmWhisper)
def whisper(ui: Context, route: routes.GmWhisper) -> Screen:
    if route.seat not in ui.view.seats:
        buttons = (ui.button("player", routes.GmWhisper(seat), seat=seat) for seat in ui.view.seats)
        return Screen(ui.html("console.whisper_whom"), [*grid(buttons, 2), ui.back(routes.Console())])
    return Screen(ui.html("console.whisper", seat=route.seat), [[ui.button("console", routes.Console())]])


@prompt(routes.GmWhisper)
def send_whisper(ui: Context, route: routes.GmWhisper, text: str) -> Answer:
    if route.seat not in ui.view.seats:
        return GoTo(route, ui.html("console.not_sent"))
    return Submit(gm.Whisper(route.seat, ui.view.next_text_id), route, ui.html("console.whispered"))


@screen(routes.GmCheck)
def call_check(ui: Context, route: routes.GmCheck) -> Screen:
    """The terms are switches that live in the route; the attribute's button makes the call."""
    require(ui.view.trip)
    standing, back = ui.view.standing, ui.back(routes.Console())
    if not route.uid and len(standing) != 1:
        buttons = fighters.hero_buttons(ui, routes.GmCheck, standing)
        return Screen(ui.html("console.check_whom", empty=not standing), [*grid(buttons, 2), back])
    hero = fighters.hero_of(ui, route.uid or standing[0].uid)
    require(1 <= route.needs <= 3 and 4 <= route.threshold <= 6)
    calls = []
    for attribute in ATTRIBUTES:
        order = gm.CallCheck(hero.uid, attribute, route.needs, route.threshold, bool(route.retry))
        if (chance := ui.gm.check_chance(order)) is not None:
            calls.append(ui.button("call", order, attribute=attribute, chance=chance))
    terms = replace(route, uid=hero.uid)
    rows = [
        [ui.button("needs", replace(terms, needs=n), n=n, on=n == terms.needs) for n in (1, 2, 3)],
        [ui.button("threshold", replace(terms, threshold=n), n=n, on=n == terms.threshold) for n in (4, 5, 6)],
        [ui.button("ladder", replace(terms, retry=int(not terms.retry)), on=terms.retry)] if terms.needs > 1 else [],
    ]
    about = ui.html("console.check", who=hero.who, impossible=not calls, in_fight=bool(ui.view.fight))
    return Screen(about, [*rows, *grid(calls, 2), back])
