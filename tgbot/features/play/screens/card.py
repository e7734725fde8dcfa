"""The shared card shows the open page of the story, the party under it, and the buttons."""

from dataclasses import replace

from engine import events as ev
from engine.view import AT_HOME, Phase
from tgbot.features.adventures import public as adventures
from tgbot.features.daily import public as daily
from tgbot.features.play.screens import hub, keyboard
from tgbot.features.results import public as results
from tgbot.telegram import text
from tgbot.ui import height, routing, story
from tgbot.ui.context import Context
from tgbot.ui.elements import Screen, lines, paragraphs
from tgbot.ui.parts import asking, foes, legend, roster
from tgbot.ui.routes import Route

TITLE_LIMIT = 150
ASKING_LIMIT = 1200


def draw(
    ui: Context, page: story.Page, turn_due: float | None, menu: Route | None = None, notice: str = "", above: str = ""
) -> Screen:
    """A `menu` takes the place of the story, and shows the `notice` under it. The caller will put `above` on top.

    To fit a phone, older lines fold, and then the foot is packed. Delivery cuts a page that is still too tall."""
    if opened := routing.draw(ui, menu):
        question = asking.told(ui, turn_due) if ui.chat.is_group else ""
        whole = paragraphs(opened.screen.text, notice, question)
        return replace(opened.screen, text=text.fit(whole, text.MESSAGE_LIMIT))
    if ui.chat.is_rehearsal and not ui.view.trip:
        return adventures.after_rehearsal(ui, story.body(ui, page.entries))
    if ui.view.daily and not ui.view.trip:
        return (results.comparison if ui.view.daily.link else daily.result)(ui, story.body(ui, page.entries))
    title, rows = text.fit(_title(ui, page), TITLE_LIMIT), keyboard.rows(ui)
    buttons = [button for row in rows for button in row]
    for packed in (False, True):
        blocks = lines if packed else paragraphs
        notes = (button.note for button in buttons)
        question = text.fit(lines(*notes, asking.told(ui, turn_due, packed=packed)), ASKING_LIMIT, 12)
        party = blocks(foes.told(ui), roster.party(ui, packed=packed)) if ui.view.trip else hub.card_text(ui)
        news = (story.line(ui, entry) for entry in page.entries if not _shown_by_the_seats(entry.event))
        signs = legend.new_signs(ui, (party, question, *news, *(button.label for button in buttons)))
        question = lines(ui.html("card.legend", meanings=legend.meanings(ui, signs)) if signs else None, question)
        frame = paragraphs(above, blocks(title, blocks(party, question)))
        free = height.PHONE_LINES - height.lines(frame, len(rows)) - 1
        if height.lines(told := _story(ui, page, free)) <= free:
            break
    head = blocks(title, told)
    most_size = text.MESSAGE_LIMIT - text.size(head) - text.size(question) - 4
    most_entities = text.ENTITY_LIMIT - text.entities(head) - text.entities(question)
    return Screen(paragraphs(head, blocks(text.fit(party, most_size, most_entities), question)), rows, explains=signs)


def _title(ui: Context, page: story.Page) -> str:
    trip = ui.view.trip
    if trip is None:
        return story.title(ui, page) or ui.html("card.title.game" if ui.view.phase == Phase.LOBBY else "card.title.hub")
    place = trip.place and ui.words.text(f"{trip.place}.name")
    if trip.fight and (trip.fight.round > 1 or not story.title(ui, page)):
        return ui.html("card.title.round", round=max(1, trip.fight.round), place=place)
    return story.title(ui, page) or ui.html("card.title.continued", place=place)


def _shown_by_the_seats(event: ev.Event) -> bool:
    return isinstance(event, ev.HeroRolled) or (isinstance(event, ev.SeatChanged) and event.change == "joined")


def _story(ui: Context, page: story.Page, most_lines: int) -> str:
    if ui.view.phase in AT_HOME:
        lead, news = hub.welcome(ui), [it for it in page.entries if not _shown_by_the_seats(it.event)]
    else:
        described = _open_scene(ui, page)
        lead = ui.html("event.told", e=described) if described else None
        news = [entry for entry in page.entries if entry.event != described]
    if not lead or page.size + text.size(lead) > story.PAGE_LIMIT:
        return story.live_body(ui, [it for it in page.entries if not _shown_by_the_seats(it.event)], most_lines)
    return paragraphs(lead, story.live_body(ui, news, most_lines - height.lines(lead) - 1))


def _open_scene(ui: Context, page: story.Page) -> ev.Told | None:
    """Returns the text that the options speak of, which stays unfolded on the card while they are open."""
    trip = ui.view.trip
    if trip is None or trip.fight or trip.scene is None:
        return None
    described = ev.Told(f"{trip.scene.path}.text")
    if any(entry.event == described for entry in page.entries):
        return described
    # The rest of a long opening stands right under its text.
    opening = ui.records.last_scene(ui.view.serial)
    first = page.entries[0].place[0] if page.entries else ui.view.decision
    return None if opening and opening.seq == first else described
