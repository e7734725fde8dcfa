"""Rows leave and enter the database in these shapes."""

from typing import Literal, NamedTuple

Reach = Literal["open", "shut", "lost", "closed"]
"""The bot can write only where it is `open`. `shut` may reopen (kicked, blocked, a closed topic); `lost` cannot.
A `closed` table has been put away, and only a person who opens it again changes that."""

CONSOLE = 0
"""A note with this `text_seq` is the GM's console, rather than a whisper or an answer to one."""


class TableRow(NamedTuple):
    id: int
    chat_id: int | None
    thread_id: int
    title: str
    language: str
    reach: Reach
    content: str
    acted_at: float
    state: str
    placement: int = 0
    turn_due: float | None = None
    remind_at: float | None = None


class TableSummary(NamedTuple):
    id: int
    chat_id: int | None
    """It is None while the table is detached."""
    thread_id: int
    detached_from: int | None
    """It is unknown for a table that release 1 detached."""
    title: str
    reach: Reach
    actions: int


class Member(NamedTuple):
    seat: int
    user_id: int | None
    """It is None once the person has had their data deleted."""
    name: str
    in_chat: bool = True


class LogRow(NamedTuple):
    seq: int
    seat: int
    admin: bool
    action: str
    elapsed: float
    rules: int
    content: str
    scenario: str | None
    trip: int
    events: str


class HallRow(NamedTuple):
    id: int
    seat: int
    event: str
    story: str | None
    content: str
    scenario: str | None
    table_id: int


class Note(NamedTuple):
    """A note is a private message that a table owes to someone."""

    id: int
    table_id: int
    text_seq: int


class PromptRow(NamedTuple):
    message_id: int
    table_id: int
    route: str
    by_reply: bool
    live_since: int | None
    """While the prompt is the chat's newest message, this is the id of the first in the run that has asked the same."""


class ConsoleRow(NamedTuple):
    user_id: int
    message_id: int
    seat: int
    route: str


class Upload(NamedTuple):
    """An upload is one chapter of an adventure as it was last released."""

    adventure_id: int
    scenario: str
    hash: str


SEATS_OF_USER = "SELECT table_id, seat FROM members WHERE user_id = :user"
