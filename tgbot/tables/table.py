"""A table in memory has its place, its state, its people and its turn clock."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from engine import api
from engine.api import State, TableView
from engine.content import Content
from engine.view import SPECTATOR
from tgbot.storage.rows import Member, Reach
from tgbot.storage.tables import DeadlineColumns

_BLANK_LETTERS = "\u115f\u1160"
ALBUM_SECONDS = 1
"""An album comes as one update a photo, and nothing marks the last."""
NO_TABLE = 0
"""As a table's id, this means the table of the place where a button is, which may not exist."""
DAILY_THREAD = -1
"""In a private chat, where no post has comments, this `thread_id` marks the attempt at the station of the day."""
FRIEND_THREAD = -2
"""This one marks the attempt at a friend's station, which so never replaces that at the day's."""
REHEARSAL_THREAD = -3
ATTEMPT_THREADS = (DAILY_THREAD, FRIEND_THREAD, REHEARSAL_THREAD)


def _letters(name: str) -> str:
    """Returns the letters of the name's first word. They are the same for names that look alike, numbered or not."""
    first_word = unicodedata.normalize("NFKC", name).casefold().partition(" ")[0]
    return "".join(letter for letter in first_word if letter.isalpha() and letter not in _BLANK_LETTERS)


class Members(Mapping[int, Member]):
    """A table's members are all who have ever tapped at it, keyed by seat. A large group has thousands, so nothing here
    scans them."""

    def __init__(self, members: Iterable[Member]) -> None:
        self._by_seat: dict[int, Member] = {}
        self._by_user: dict[int | None, Member] = {}
        self._by_letters: defaultdict[str, dict[int, str]] = defaultdict(dict)
        for member in members:
            self.put(member)

    def __getitem__(self, seat: int) -> Member:
        return self._by_seat[seat]

    def __iter__(self) -> Iterator[int]:
        return iter(self._by_seat)

    def __len__(self) -> int:
        return len(self._by_seat)

    def put(self, member: Member) -> None:
        if before := self._by_seat.get(member.seat):
            self._by_user.pop(before.user_id, None)
            del self._by_letters[_letters(before.name)][member.seat]
        self._by_seat[member.seat] = self._by_user[member.user_id] = member
        self._by_letters[_letters(member.name)][member.seat] = member.name

    def of_user(self, user_id: int) -> Member | None:
        return self._by_user.get(user_id)

    def namesakes(self, name: str) -> dict[int, str]:
        """Returns, by seat, every name that could be mistaken for this one."""
        return dict(self._by_letters.get(_letters(name), {}))


class TurnClock(NamedTuple):
    """Its moments are in uptime. It is unset from the start of a decision until that decision's card has arrived."""

    due: float | None = None
    remind_at: float | None = None


@dataclass(eq=False)
class Table:
    id: int
    chat_id: int
    thread_id: int
    placement: int
    """This counts the table's moves to another place and restores. Messages of an earlier count are never edited."""
    title: str
    language: str
    reach: Reach
    content_key: str
    content: Content
    acted_at: float
    state: State
    rules: int
    """This is the version of the rules under which the table last acted."""
    clock: TurnClock
    members: Members
    barred: frozenset[int] = frozenset()
    """These seats may not play here, and their names and words are not shown."""
    text_version: int = 0
    """This rises when the language changes or a name is erased, so that lines already rendered are dropped."""
    erased: bool = False
    late_from: float | None = None
    """The table's clocks stand still from this uptime. See `LateCards`."""
    shown_content: Content | None = None
    """This adds the other uploads that the table could choose. Only views read it, and it is set when a person acts."""
    album_until: float = 0
    """Nothing is sent before this time on the clock, since more of an album may be on its way."""

    def await_album(self, now: float) -> None:
        self.album_until = now + ALBUM_SECONDS

    @property
    def is_blank(self) -> bool:
        """Tells whether it only stands in for a table, in a place that has none. Nothing of it is stored."""
        return self.id == NO_TABLE

    def has_place_for(self, user_id: int) -> bool:
        """Tells whether the person sits here, as a player or as the GM."""
        member = self.member(user_id)
        return member is not None and member.seat in (*self.state.seats, self.gm_seat)

    @property
    def is_by_post(self) -> bool:
        return self.is_group and self.state.pace != "live"

    @property
    def is_group(self) -> bool:
        return self.chat_id < 0

    @property
    def is_daily(self) -> bool:
        return self.chat_id > 0 and self.thread_id == DAILY_THREAD

    @property
    def is_attempt(self) -> bool:
        """Tells whether it is a table of one expedition, at the station of the day, at a friend's or in rehearsal."""
        return self.chat_id > 0 and self.thread_id in ATTEMPT_THREADS

    @property
    def is_rehearsal(self) -> bool:
        return self.chat_id > 0 and self.thread_id == REHEARSAL_THREAD

    @property
    def author(self) -> int | None:
        """This is the user whose own adventures the table may play."""
        return self.gm_user if self.is_group else self.chat_id

    @property
    def is_played(self) -> bool:
        """Tells whether someone has sat at the table, as a player or as the GM."""
        return bool(self.state.players) or self.state.master.seat is not None

    @property
    def gm_user(self) -> int | None:
        return self.user_at(self.state.master.seat)

    @property
    def upload_ahead(self) -> Literal["chosen", "drawn"] | None:
        """Tells whether the next expedition is on an upload, or may draw one that has replaced a bundled scenario."""
        state, uploaded = self.state, self.content.uploaded
        if state.next_scenario or not uploaded:
            return "chosen" if state.next_scenario in uploaded else None
        return None if state.master.by_hand or set(uploaded).isdisjoint(self.content.drawable) else "drawn"

    @property
    def serial(self) -> int:
        """This counts the actions that the table has taken."""
        return self.state.serial

    @property
    def decision(self) -> int:
        """This is the serial at which the table's present question was put."""
        return self.state.decision

    @property
    def is_on_station(self) -> bool:
        return self.state.expedition is not None

    @property
    def has_set_out(self) -> bool:
        """Tells whether it has ever begun an expedition."""
        return self.state.totals.started > 0

    @property
    def gm_seat(self) -> int | None:
        return self.state.master.seat

    def view(self, seat: int = SPECTATOR) -> TableView:
        return TableView(self.shown_content or self.content, self.state, seat)

    def member(self, user_id: int) -> Member | None:
        return self.members.of_user(user_id)

    def user_at(self, seat: int | None) -> int | None:
        return self.members[seat].user_id if seat and seat in self.members else None

    def give_time_back(self, now: float) -> bool:
        """Moves the deadlines by the time for which the card has been late. Tells whether it is late."""
        if self.late_from is None or now < self.late_from:
            return False
        seconds, self.late_from = now - self.late_from, now
        self.acted_at += seconds
        self.clock = TurnClock(*(moment and moment + seconds for moment in self.clock))
        return True

    def due_at(self) -> float | None:
        return deadline_columns(self.state, self.clock, self.acted_at, self.reach)[-1]


def deadline_columns(state: State, clock: TurnClock, acted_at: float, reach: Reach) -> DeadlineColumns:
    """Nothing falls due while the chat cannot be reached."""
    left = api.seconds_to_tick(state)
    moments = (*clock, None if left is None else acted_at + left) if reach == "open" else ()
    return *clock, min((moment for moment in moments if moment is not None), default=None)
