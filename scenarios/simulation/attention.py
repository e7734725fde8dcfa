"""The kinds of decision that a policy may be told to make blindly."""

from typing import Literal

Blind = Literal["doors", "stakes", "intents", "turning_back", "friends", "text"] | None
"""Blind to `friends`, a player never helps a check or covers anyone. Blind to the `text`, they take the biggest
percentage and the quietest door."""
