"""This module remembers which messages show a person's words, so that an edit of theirs can follow."""

import sqlite3
from contextlib import suppress
from typing import NamedTuple

import msgspec

from tgbot.storage import Store
from tgbot.tables.table import Table

POSTS_SEARCHED = 500
NOTE = -1
"""A private note is kept under its action and this index, which no event has."""


class FullCard(NamedTuple):
    """The story has left this message, which does not show its final text yet."""

    message_id: int
    placement: int
    start: tuple[int, int]
    end: tuple[int, int]


class SentPart(NamedTuple):
    message_ids: tuple[int, ...]
    checksum: int = 0
    pictures: int = 0


class Shown(msgspec.Struct, omit_defaults=True):
    is_post: bool = False
    """This is settled with the move, so that no edit and no change of pace takes words onto the card or off it."""
    placement: int = 0
    parts: list[SentPart] = []
    page: FullCard | None = None
    """This closed page has the words as one of its lines."""
    reader: int = 0
    """This seat has got the words as a note."""


def load(store: Store, table: Table, place: tuple[int, int]) -> Shown:
    return msgspec.json.decode(store.posts.shown(table.id, place) or "{}", type=Shown)


def save(store: Store, table: Table, place: tuple[int, int], shown: Shown) -> None:
    store.posts.put_shown(table.id, place, msgspec.json.encode(shown).decode())


def save_sent(store: Store, table: Table, place: tuple[int, int], shown: Shown) -> None:
    """This never raises: the message is in the chat, and a failure here would have it sent again."""
    with suppress(sqlite3.Error):
        save(store, table, place, shown)


def author_of(store: Store, table: Table, message_id: int) -> int | None:
    """Returns the seat whose post this message is, if it is one of the last posts."""
    for seq, json in store.posts.last_shown(table.id, POSTS_SEARCHED):
        record = msgspec.json.decode(json, type=Shown)
        if record.placement == table.placement and any(message_id in part.message_ids for part in record.parts):
            row = store.history.row(table.id, seq)
            return row.seat if row else None
    return None
