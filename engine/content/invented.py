"""What marks a GM's invention, and the empty scenario of an expedition that is made up as it goes.

People's words must stay out of the log, so every text of an invention enters the engine as a stand-in. It says what
kind of text belongs there, and where the interface keeps the real one.
"""

from functools import cache
from typing import NamedTuple

from engine.content.base import BASE_LANGUAGE, Text
from engine.content.scenes import Epilogue, Scenario, Stage

INVENTED = "invented-"
"""Begins the id of every invented piece."""
INVENTED_ROOM = f"rooms.{INVENTED}"
INVENTED_KINDS = ("rooms", "enemies", "items")
IMPROVISED = "(improvised)"
"""The empty scenario's id, which no file can have."""
_REFERENCE = "ref"


class StandIn(NamedTuple):
    role: str
    """Names the words to use if there are no others, such as `enemies` for an enemy's name."""
    key: str = ""
    """The piece that it belongs to."""
    number: int = 0
    """Tells it from that piece's other texts."""

    def as_text(self) -> Text:
        return {BASE_LANGUAGE: self.role, _REFERENCE: f"{self.key.removeprefix(INVENTED)}/{self.number}"}


def stand_in_of(text: Text) -> StandIn | None:
    if _REFERENCE not in text:
        return None
    key, _, number = text[_REFERENCE].partition("/")
    is_number = number.isascii() and number.isdigit()
    return StandIn(text[BASE_LANGUAGE], key and INVENTED + key, int(number)) if is_number else None


@cache
def improvised() -> Scenario:
    return Scenario(
        format=1,
        id="improvised",
        name=StandIn("improvised_name").as_text(),
        intro=StandIn("improvised_intro").as_text(),
        finale={
            "sphere": Stage(
                name=StandIn("improvised_finale").as_text(), text=StandIn("improvised_finale_text").as_text()
            )
        },
        epilogues={
            "home": Epilogue(
                name=StandIn("improvised_epilogue").as_text(), text=StandIn("improvised_epilogue_text").as_text()
            )
        },
    ).model_copy(update={"id": IMPROVISED})
