"""The shared card shows the open page of the story, the party under it, and the buttons."""

from dataclasses import replace
from typing import get_args

from engine import events as ev
from engine.view import AT_HOME, Phase
from tgbot.features.daily import public as daily
from tgbot.features.play.screens import hub, keyboard
from tgbot.telegram import text
from tgbot.ui import height, routing, story
from tgbot.ui.context import Context
from tgbot.ui.elements import Screen, lines, paragraphs
from tgbot.ui.parts import marks, roster
from tgbot.ui.routes import Route

TITLE_LIMIT = 150
ASKING_LIMIT = 1200


def draw(
    ui: Context, page: story.Page, turn_due: float | None, menu: Route | None = None, notice: str = "", above: str = ""
) -> Screen:
    """A `menu` takes the place of the story, and shows the `notice` under it. The caller will put `above` on top.

    To fit a phone, older lines fold first, then the foot loses detail, and then the blank lines go. A party's last
    resort is a digest."""
    if opened := routing.draw(ui, menu):
        question = roster.asking(ui, turn_due) if ui.chat.is_group else None
        whole = paragraphs(opened.screen.text, notice, question)
        return replace(opened.screen, text=text.fit(whole, text.MESSAGE_LIMIT))
    if ui.view.daily and not ui.view.trip:
        return daily.result(ui, story.body(ui, page.entries))
    title, rows = text.fit(story.title(ui, page) or _title(ui), TITLE_LIMIT), keyboard.rows(ui)
    details: tuple[roster.Detail, ...] = get_args(roster.Detail) if ui.view.trip else ("full",)
    for detail in details:
        asking = text.fit(roster.asking(ui, turn_due, detail), ASKING_LIMIT, 12)
        party = roster.party(ui, detail) if ui.view.trip else hub.card_text(ui)
        foot = paragraphs if detail == "full" and not ui.view.fight else lines
        blocks = lines if detail == "packed" else paragraphs
        frame = paragraphs(above, blocks(title, foot(party, asking)))
        free = height.PHONE_LINES - height.lines(frame, len(rows)) - (blocks is paragraphs)
        told = _story(ui, page, free)
        if (spare := free - height.lines(told)) >= 0:
            break
    if spare < 0 and height.lines(unspaced := told.replace("\n\n", "\n")) <= free:
        told = unspaced
    elif spare < 0 and ui.view.is_party and ui.view.trip:
        told = story.digest(ui, page.entries, free) or told
    if spare > 0:
        asking = lines(marks.legend(ui, spare if asking else spare - 1), asking)
    head = blocks(title, told)
    most_size = text.MESSAGE_LIMIT - text.size(head) - text.size(asking) - 4
    most_entities = text.ENTITY_LIMIT - text.entities(head) - text.entities(asking)
    return Screen(blocks(head, foot(text.fit(party, most_size, most_entities), asking)), rows)


def _title(ui: Context) -> str:
    """Returns the title of a page that does not begin with a scene."""
    trip = ui.view.trip
    if trip is None:
        return ui.html("card.title.game" if ui.view.phase == Phase.LOBBY else "card.title.hub")
    return ui.html("card.title.continued", place=trip.place and ui.words.text(f"{trip.place}.name"))


def _shown_by_the_seats(event: ev.Event) -> bool:
    return isinstance(event, ev.HeroRolled) or (isinstance(event, ev.SeatChanged) and event.change == "joined")


def _story(ui: Context, page: story.Page, most_lines: int) -> str:
    trip = ui.view.trip
    if ui.view.phase in AT_HOME:
        welcome = hub.welcome(ui) if page.size < story.LINE_LIMIT else None
        news = [entry for entry in page.entries if not _shown_by_the_seats(entry.event)]
        return paragraphs(
            welcome, story.live_body(ui, news, most_lines - (height.lines(welcome) + 1 if welcome else 0))
        )
    body = story.live_body(ui, page.entries, most_lines)
    if trip and not trip.fight and trip.scene and page.size < story.LINE_LIMIT:
        # The options speak of a room whose description may have stayed on an earlier page.
        described = ev.Told(f"{trip.scene.path}.text")
        if all(entry.event != described for entry in page.entries):
            reminded = paragraphs(body, ui.html("event.told", e=described))
            return reminded if not body or height.lines(reminded) <= most_lines else body
    return body
