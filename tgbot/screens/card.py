"""The shared card: the open page of the story, the party under it, and the buttons."""

from engine import events as ev
from engine.phases import AT_HOME, Phase
from tgbot.screens import hub, keyboard, roster, routing, story, text
from tgbot.screens.parts import Look, Screen, paragraphs

TITLE_LIMIT = 150
ASKING_LIMIT = 600


def draw(look: Look, page: story.Page, turn_due: float | None) -> Screen:
    table = look.table
    if table.feed.menu and (menu := routing.draw(look, table.feed.menu)):
        asking = roster.asking(look, turn_due) if table.is_group else None
        return Screen(text.fit(paragraphs(menu[1].text, table.notice, asking), text.MESSAGE_LIMIT), menu[1].rows)
    head = paragraphs(text.fit(story.title(look, page) or _title(look), TITLE_LIMIT), _story(look, page))
    asking = text.fit(roster.asking(look, turn_due), ASKING_LIMIT, 12)
    party = hub.card_text(look) if look.state.expedition is None else roster.party(look)
    room = text.MESSAGE_LIMIT - text.size(head) - text.size(asking) - 4
    if look.state.expedition and text.size(party) > room:
        party = roster.party(look, brief=True)
    most_entities = 98 - text.entities(head) - text.entities(asking)
    return Screen(paragraphs(head, text.fit(party, room, most_entities), asking), keyboard.rows(look))


def _title(look: Look) -> str:
    """For a page that does not begin with a scene."""
    trip = look.state.expedition
    if trip is None:
        return look.html("card.title.game" if look.state.phase == Phase.LOBBY else "card.title.hub")
    return look.html("card.title.continued", place=trip.place and look.v.text(f"{trip.place}.name"))


def _shown_by_the_seats(event: ev.Event) -> bool:
    return isinstance(event, ev.HeroRolled) or (isinstance(event, ev.SeatChanged) and event.change == "joined")


def _story(look: Look, page: story.Page) -> str:
    state, trip = look.state, look.state.expedition
    if state.phase in AT_HOME:
        news = story.body(look, [entry for entry in page.entries if not _shown_by_the_seats(entry.event)])
        return paragraphs(hub.welcome(look) if page.size < story.LINE_LIMIT else None, news)
    body = story.body(look, page.entries)
    if trip and trip.scene and not trip.fight and page.size < story.LINE_LIMIT:
        # The options speak of a room whose description may have stayed on an earlier page.
        described = ev.Told(f"{trip.scene.path}.text")
        if all(entry.event != described for entry in page.entries):
            return paragraphs(body, look.html("event.told", e=described))
    return body
