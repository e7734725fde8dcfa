"""Secret contracts (G7): each names what its player must have done by the end of an expedition."""

from typing import Annotated, Literal

from pydantic import Field

from engine.content.base import Count, Label, Line, Model

Deed = Literal[
    "pockets", "caught",  # tries to pocket something, which went unseen or did not
    "passes", "helps",  # checks passed as the one who rolls, and checks helped
    "outvoted", "silences",  # votes lost, and scenes in which what Пси sensed was kept back
    "kills", "blows", "shots", "studies", "foils", "covers",
    "wounds", "uses", "finds",  # `uses` are of items, and `finds` are items gained
]  # fmt: skip
"""These are counted for each player."""
Fact = Literal[
    "depth", "rests", "fights", "loot", "passed", "failed", "companions",
    "home", "sphere", "alive",  # 1 or 0: the party got back, it took the Sphere, this player's hero lives
    "ward_alive", "ward_covers",  # the hero of the comrade whom it is about lives; turns spent covering them
]  # fmt: skip
Measure = Literal[Deed, Fact]


class Contract(Model):
    name: Label
    text: Line
    """Who wants it and why. The bot adds the terms in figures."""
    pay: Annotated[int, Field(ge=1, le=100)] = 15
    needs: Literal["psi", "companion"] | None = None
    """It is dealt only to a hero with Пси, or in a story that has a companion."""
    fits_short: bool = False
    """It can be kept in a story of a few rooms too."""
    at_least: dict[Measure, Count] = {}
    at_most: dict[Measure, Count] = {}
    more_than_ward: Deed | None = None
    less_than_ward: Deed | None = None

    @property
    def has_ward(self) -> bool:
        """Whether it is about one comrade, who is drawn when it is dealt."""
        bounded = (*self.at_least, *self.at_most)
        return bool(self.more_than_ward or self.less_than_ward) or any(it.startswith("ward_") for it in bounded)
