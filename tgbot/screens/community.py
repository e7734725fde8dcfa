"""What screens are told that spans tables: the viewer's profile, the chat's ranking, the day, and who waits."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, Protocol

from engine.content.achievements import Achievement
from engine.content.base import Stat, Text
from engine.events import Died, ExpeditionEnded, Retired
from engine.view import HeroView

Period = Literal["day", "week", "all", "yesterday"]


class Career(NamedTuple):
    trips: int
    spheres: int
    best_trip: int
    days_played: int
    """Scored attempts at the station of the day."""
    best_day: int
    streak: int
    best_streak: int
    hazard: int
    """The highest level that is open."""
    retired: int
    died: int
    shared_with: int
    """Groups whose rankings show their private results."""


class PastHero(NamedTuple):
    event: Retired | Died
    name: str | None


class LivingHero(NamedTuple):
    hero: HeroView
    name: str | None
    table_id: int
    title: str
    """Of the group; empty in the solo game."""
    type_name: Text | None
    """As their own table knows it."""


class Story(NamedTuple):
    name: Text
    found: list[Text]
    endings: int


class Place(NamedTuple):
    number: int | None
    """None if it is too low to count."""
    name: str
    points: int
    daily: int
    """Those of the points that are from the station of the day."""


class DailyResult(NamedTuple):
    day: int
    ending: str
    points: int
    scored: bool
    beaten: float | None
    """The share of that day's other players. None while there are none."""
    others: int


class Today(NamedTuple):
    day: int
    seconds_left: float
    scenario: Text
    twist: tuple[Text, Text] | None
    """Its name and its rule."""
    attempted: bool
    result: DailyResult | None
    under_way: int | None
    """The day of an attempt that is not over."""
    attempt: int
    """The id of the latest attempt's table, or 0."""


class Asked(NamedTuple):
    next_trip: bool
    place_in_line: int | None
    waiting: int
    """How many wait for a seat."""


class Community(Protocol):
    """Read-only, and limited to one viewer and the chat of one table."""

    def career(self) -> Career: ...

    def achievements(self) -> tuple[Mapping[str, Achievement], set[str]]:
        """All that there are, and the viewer's."""

    def stories(self) -> list[Story]: ...

    def bestiary(self) -> tuple[dict[str, list[Stat]], int]:
        """What the viewer has studied, in the order of ids, and how many enemies there are."""

    def living_heroes(self) -> list[LivingHero]: ...

    def past_heroes(self, limit: int, offset: int) -> list[PastHero]: ...

    def solo_hero(self) -> LivingHero | None: ...

    def visits(self) -> list[str]:
        """The titles of the groups at which the viewer's solo heroes are guests."""

    def visiting_heroes(self) -> list[LivingHero]: ...

    def top(self, period: Period, count: int) -> list[Place]:
        """With the viewer's own place after them, if it is not among them."""

    def has_digest(self) -> bool: ...

    def today(self) -> Today: ...

    def attempt(self) -> tuple[DailyResult, ExpeditionEnded] | None:
        """How this table's attempt at the station of the day has ended."""

    def asked(self) -> Asked: ...
