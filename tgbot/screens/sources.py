"""What screens are told about a table besides its view: its chat, and its stored records."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple, Protocol

from engine.content.base import Text
from engine.events import Died, Retired
from engine.view import ContentTexts
from tgbot.inventions.invention import Shelved
from tgbot.moves import Move

HallKind = Literal["retired", "died"]
PersonaPart = Literal["name", "biography", "portrait"]


class Person(Protocol):
    @property
    def user_id(self) -> int | None: ...

    @property
    def name(self) -> str: ...


class People(Protocol):
    """They are keyed by seat."""

    def __contains__(self, seat: object, /) -> bool: ...

    def __getitem__(self, seat: int, /) -> Person: ...

    def namesakes(self, name: str) -> dict[int, str]: ...


class Chat(NamedTuple):
    table_id: int
    title: str
    language: str
    is_group: bool
    reachable: bool
    people: People
    content_key: str
    acted_at: float
    """The uptime of the table's last action."""
    upload_ahead: Literal["chosen", "drawn"] | None = None
    """The next expedition is on an upload, or may draw one that has replaced a bundled scenario."""


class HallEntry(NamedTuple):
    id: int
    event: Retired | Died
    story: str | None
    content: str
    scenario: str | None


class Grave(NamedTuple):
    name: str | None
    last_words: str | None


class OwnUpload(NamedTuple):
    id: int
    scenario: str
    name: Text
    intro: Text
    fits: bool
    """The present station still has all that it names."""


class Records(Protocol):
    """Read-only, and limited to one table and one viewer."""

    def texts(self, content_key: str, scenario: str | None) -> ContentTexts: ...

    def free_text(self, text_id: int) -> str | None: ...

    def picture(self, text_id: int) -> str | None: ...

    def personas(self, part: PersonaPart) -> Mapping[tuple[int, int], str]:
        """By a hero's uid and seat. A portrait is Telegram's id of its file."""

    def invented(self, key: str) -> str:
        """A piece that has been at this table, as `ContentTexts.with_inventions` takes it."""

    def invented_words(self, key: str) -> Mapping[int, str]:
        """By its stand-ins' numbers; empty once they are erased."""

    def shelf(self) -> list[Shelved]:
        """The viewer's own inventions, newest first."""

    def move(self, seq: int) -> Move | None: ...

    def is_undone(self, seq: int) -> bool: ...

    def moves_since(self, seq: int) -> list[Move]: ...

    def trip_moves(self, up_to: int, start: int = 0) -> Iterator[Move]:
        """Streams the expedition that action `up_to` belongs to, less what was undone. It may be of any length."""

    def last_scene(self, up_to: int) -> Move | None:
        """Returns the newest action that opened a scene, up to this one."""

    def last_undoable(self) -> Move | None: ...

    def hall(self, kind: HallKind, limit: int, offset: int) -> list[HallEntry]: ...

    def hall_entry(self, entry_id: int) -> HallEntry | None: ...

    def last_death(self) -> HallEntry | None:
        """Of the viewer's heroes."""

    def grave(self, entry_id: int) -> Grave:
        """Empty unless the hero died at this table, or this is their player's solo game."""

    def uploads(self) -> list[OwnUpload]:
        """The viewer's own."""
