"""One table in memory: its state, its people, and how far its chat has been told."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import msgspec

from engine import codec
from engine.content import Content
from engine.events import EVERYONE, Event, ItemGained
from engine.game import Game
from engine.state import State
from engine.table import pace
from tgbot.storage.rows import LogRow, Member, Reach


class Feed(msgspec.Struct, omit_defaults=True):
    """Where delivery stands. It is stored, so that a restart picks up the same card."""

    message_id: int | None = None
    start: tuple[int, int] = (0, 0)
    """The (action, event) with which the open card begins. Everything before it is in the chat for good."""
    shown: int = 0
    """A checksum of what the card shows now."""
    menu: str = ""
    repost: int = 0
    """Reasons to send the card again as a new message: it has scrolled away, or it has someone to call. A count,
    so that a send settles only those that came before it."""
    warned: int = 0
    """The last action whose timer warning has rung its mentions."""
    turn_due: float | None = None
    remind_at: float | None = None


@dataclass(slots=True)
class Entry:
    """An event, with what it takes to put it into words."""

    place: tuple[int, int]
    event: Event
    content: str
    scenario: str | None
    again: bool = False
    """The same action has already told of this item or status."""
    line: tuple[str, int] | None = None
    """Its HTML and that text's length, once rendered."""


def entries_of(row: LogRow, events: list[Event] | None = None, audience: int = EVERYONE) -> Iterator[Entry]:
    described: set[str | None] = set()
    for index, event in enumerate(codec.load_events(row.events) if events is None else events):
        if event.audience in (EVERYONE, audience):
            subject = event.item if isinstance(event, ItemGained) else getattr(event, "status", None)
            yield Entry((row.seq, index), event, row.content, row.scenario, bool(subject) and subject in described)
            described.add(subject)


@dataclass(eq=False)
class Table:
    id: int
    chat_id: int
    thread_id: int
    title: str
    language: str
    reach: Reach
    content_key: str
    content: Content
    acted_at: float
    state: State
    feed: Feed
    members: dict[int, Member]
    untold: list[Entry] = field(default_factory=list)
    """The public events from `feed.start` on."""
    owed: bool = False
    changed: bool = False
    """Since its last call was drawn."""
    urgent: bool = False
    calling_since: float | None = None
    failing: bool = False
    """Telegram did not take the last call for its card."""
    notice: str = ""
    """What the last action did, for a solo player whose card shows a menu instead of the story."""
    erased: bool = False

    @property
    def is_group(self) -> bool:
        return self.chat_id < 0

    def game(self) -> Game:
        """For reading only."""
        return Game(self.content, self.state)

    def member(self, user_id: int) -> Member | None:
        return next((member for member in self.members.values() if member.user_id == user_id), None)

    def user_at(self, seat: int | None) -> int | None:
        return self.members[seat].user_id if seat in self.members else None

    def forget_wording(self) -> None:
        """Its language or a name has changed."""
        self.notice = ""
        for entry in self.untold:
            entry.line = None

    def due_at(self) -> float | None:
        return due_at(self.state, self.feed, self.acted_at) if self.reach == "open" else None


def due_at(state: State, feed: Feed, acted_at: float) -> float | None:
    left = pace.seconds_to_tick(state)
    moments = (feed.turn_due, feed.remind_at, None if left is None else acted_at + left)
    return min((moment for moment in moments if moment is not None), default=None)


def dump_feed(feed: Feed) -> str:
    return msgspec.json.encode(feed).decode()
