"""This module reads the arguments of /roll, such as `5`, `5d6`, `Ум` or `Ум +2`."""

from engine.actions import RollOpenly
from engine.content.base import ATTRIBUTES
from tgbot.ui.tokens import tokens, vocabulary


def read_roll(typed: str) -> RollOpenly | None:
    # In «Ум-1» the dash is a minus.
    line = tokens(typed.replace("-", " -").replace("−", " -"))
    numbers = [it.number for it in line if it.number is not None]
    words = vocabulary({name: name for name in ATTRIBUTES} | {"filler": None}).whole([it for it in line if it.word])
    if words is None or len(numbers) > 1 or len(attributes := [it for it in words if it]) > 1:
        return None
    return RollOpenly(sum(numbers), attributes[0] if attributes else None) if numbers or attributes else None
