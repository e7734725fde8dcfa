"""The words and values that both an action and the state hold."""

from typing import Literal

from msgspec import Struct

Pace = Literal["live", "slow", "untimed"]
Direction = Literal["back", "onward"]
Motion = Literal["rest", "return", "depart", "split"]
Replacement = Literal["rest", "scene", "never"]
"""When a dead hero is replaced on the station (H10). In the Hub that is always free."""


class Remains(Struct, frozen=True, omit_defaults=True):
    """Of a hero who may have died at another table."""

    grave: int
    """The id under which their name and last words are kept."""
    callsign: str
    type: str
    item: str | None = None
    seat: int = 0
    """Their player's, at this table."""
