"""A screen reads here what a link leads to, which links the viewer has, and how their attempt stands."""

from typing import NamedTuple

from engine.content.base import Text
from engine.events import ExpeditionEnded
from tgbot.features.daily import public as daily
from tgbot.features.results.logic import ending_at
from tgbot.features.results.rows import LinkRows, SharedLink
from tgbot.tables.keys import digests
from tgbot.tables.table import FRIEND_THREAD
from tgbot.ui.context import Context


class Station(NamedTuple):
    link: SharedLink
    ended: ExpeditionEnded
    story: Text
    hero: str | None
    """This is the name of the sharer's hero, or their callsign."""


def _station(ui: Context, link: SharedLink | None) -> Station | None:
    if link is None or (ending := ending_at(ui.records.store, link.table_id, link.seq)) is None:
        return None
    content = ui.records.library.get(digests(ending.content)[0])
    callsign = content.station.callsigns.get(link.callsign or "")
    hero = link.name or (ui.words.say(callsign) if callsign else None)
    return Station(link, ending.event, content.scenarios[ending.event.scenario].name, hero)


def station(ui: Context, token: str) -> Station | None:
    return _station(ui, LinkRows(ui.records.store.db).by_token(token))


def visited(ui: Context) -> Station | None:
    """Returns the station at which this table is an attempt, while its link works."""
    return _station(ui, LinkRows(ui.records.store.db).get(ui.view.daily.link)) if ui.view.daily else None


def links(ui: Context) -> list[SharedLink]:
    return LinkRows(ui.records.store.db).of_user(ui.records.user_id)


def own_stations(ui: Context) -> list[Station]:
    return [found for link in links(ui) if (found := _station(ui, link))]


def last_words(ui: Context, seq: int) -> str | None:
    """Returns the viewer's words for the last hero that they lost in the expedition that action `seq` ended."""
    row = ui.records.store.history.death_before(ui.chat.table_id, ui.view.seat, seq)
    return row.story if row and ui.view.seat not in ui.chat.barred else None


def attempt(ui: Context) -> tuple[int, int]:
    """Returns the id of the latest attempt's table, and that of its link until it is over. Either may be 0."""
    table_id, under_way = daily.last_attempt(ui, FRIEND_THREAD)
    return table_id, under_way.link if under_way else 0
