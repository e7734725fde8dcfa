"""The words and values that both an action and the state hold."""

from typing import Literal

from msgspec import Struct

from engine.content.base import Attribute

Pace = Literal["live", "slow", "untimed"]
Direction = Literal["back", "onward"]
Motion = Literal["rest", "return", "depart", "split"]
Replacement = Literal["rest", "scene", "never"]
"""When a dead hero is replaced on the station (H10). In the Hub that is always free."""
Seating = Literal["usual", "open", "consent", "locked"]
"""Who may sit down. As usual, seats are open in the Hub and need the table's consent during an expedition."""
ScenePurpose = Literal["through", "search", "find_out", "help"]
FightPurpose = Literal["hurt", "hinder", "protect"]
Purpose = Literal[ScenePurpose, FightPurpose]
"""What a hero's own idea is for (C8)."""


class Upshot(Struct, frozen=True, omit_defaults=True):
    """What the GM says will come of one side of a roll."""

    passes: bool = False
    """The open scene ends in the party's favour."""
    harm: int = 0
    heal: int = 0
    loot: int = 0
    damage: int = 0
    """Wounds to the enemy whom the hero would strike."""
    find: bool = False
    ambush: bool = False


class Ruling(Struct, frozen=True, omit_defaults=True):
    """The terms of a roll that the GM has called, and what hangs on it."""

    attribute: Attribute
    needs: int = 1
    threshold: int = 5
    bonus: int = 0
    success: Upshot = Upshot()
    failure: Upshot = Upshot()


class Remains(Struct, frozen=True, omit_defaults=True):
    """Of a hero who may have died at another table."""

    grave: int
    """The id under which their name and last words are kept."""
    callsign: str
    type: str
    item: str | None = None
    seat: int = 0
    """Their player's, at this table."""


class Fork(Struct, frozen=True, omit_defaults=True):
    """The doors that a party had before it in one room."""

    doors: dict[str, int]
    """The room behind each → how hard the door was to read."""
    prowled: tuple[str, ...] = ()
    opened: str | None = None


class Layout(Struct, frozen=True, omit_defaults=True):
    """The station as one expedition was dealt it, along the way to its last room (R8). It holds no seed."""

    scenario: str
    hazard: int
    way: list[Fork]
    """By distance from the airlock."""
    spheres: list[int]
    """The Sphere was behind the door that was opened at each of these distances. It is found anew after a flight."""
    prowlers: dict[str, str]
    drawn: list[str]
    memories: dict[str, list[str]]
    facts: dict[str, str] = {}
