"""A link is made, followed and withdrawn here. A friend's attempt is a table like one at the station of the day."""

import secrets
from string import ascii_lowercase
from typing import NamedTuple

from engine import actions as act
from engine import api
from engine.content import Content
from engine.events import Died, ExpeditionEnded
from tgbot.features.daily import public as daily
from tgbot.features.results.rows import LinkRows, SharedLink
from tgbot.services import Services
from tgbot.storage import Store
from tgbot.tables.keys import digests
from tgbot.tables.table import FRIEND_THREAD, Table

MOST_LINKS = 20
"""A person has this many links. One more replaces the oldest."""
TOKEN_LETTERS = 12
"""A button can carry a word this long, and its 56 bits cannot be guessed at Telegram's pace."""


class Ending(NamedTuple):
    event: ExpeditionEnded
    content: str


def ending_at(store: Store, table_id: int, seq: int) -> Ending | None:
    """Returns the ending that this action brought, unless it has been undone."""
    if (row := store.history.row(table_id, seq)) is None or store.history.is_undone(table_id, seq):
        return None
    return next(
        (Ending(it, row.content) for it in api.load_events(row.events) if isinstance(it, ExpeditionEnded)), None
    )


def may_travel(ended: ExpeditionEnded, content: Content) -> bool:
    """Only a bundled story gets a link to its station. An adventure has its author's link."""
    return bool(ended.layout) and ended.scenario in content.scenarios and ended.scenario not in content.uploaded


def share(services: Services, table: Table, seat: int, seq: int, ending: Ending) -> None:
    """Gives this seat's person a link to the ending's station, unless they have one or it may not travel."""
    store, user_id, rows = services.store, table.user_at(seat) or 0, LinkRows(services.store.db)
    own = rows.of_user(user_id)
    if any((it.table_id, it.seq) == (table.id, seq) for it in own):
        return
    if not may_travel(ending.event, services.library.get(ending.content)):
        return
    grave = store.history.death_before(table.id, seat, seq)
    hero = _death(grave.event).who if grave else next((it for it in ending.event.survivors if it.seat == seat), None)
    name = store.personas.name(table.id, hero.uid, seat) if hero and not table.is_group else None
    token = "".join(secrets.choice(ascii_lowercase) for _ in range(TOKEN_LETTERS))
    link = SharedLink(0, token, user_id, table.id, seq, hero.key if hero else None, name, grave.id if grave else None)
    with store.atomic():
        rows.keep_only(user_id, own[: MOST_LINKS - 1])
        rows.add(link)


def withdraw(services: Services, user_id: int, link_id: int = 0) -> None:
    """Withdraws one of the user's links, or by default all. Attempts go on, with nothing of the user in them."""
    rows = LinkRows(services.store.db)
    rows.keep_only(user_id, [it for it in rows.of_user(user_id) if link_id and it.id != link_id])


def begin(services: Services, link: SharedLink, user_id: int, name: str, language: str, update_id: int) -> None:
    """Begins an attempt at the link's station, on the content that it was dealt from."""
    ending = ending_at(services.store, link.table_id, link.seq)
    assert ending is not None
    remains, depth = None, 0
    if link.grave and (grave := services.store.history.hall_entry(link.grave)):
        died, nodes = _death(grave.event), ending.event.nodes
        remains = api.Remains(grave.id, died.who.key, died.type, died.item)
        depth = next((at for at, node in enumerate(nodes) if died.place == f"rooms.{node.room}"), len(nodes) - 1)
    table, taught = daily.new_attempt(services, user_id, name, language, FRIEND_THREAD, digests(ending.content)[0])
    action = act.BeginDaily(
        services.calendar.today(), services.seeds(), False, taught, link.id, ending.event.layout, remains, depth
    )
    services.committer.bring_in([(table, action)], update_id=update_id)


def _death(json: str) -> Died:
    (died,) = api.load_events(json)
    assert isinstance(died, Died)
    return died
