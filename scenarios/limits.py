"""What keeps a file from costing much time or memory. Limits on single values are in the models."""

from engine.content.base import Model

MAX_BYTES = 1024 * 1024
MAX_CHAPTERS = 5
"""In one file."""
MAX_DEPTH = 24
MAX_VALUES = 100_000
"""Keys and values in one file, with every alias expanded. Their characters together may not pass `MAX_BYTES`."""
MAX_FAULTS = 50
"""Reported for one file."""
MAX_OPENING = 3000
"""Characters of a scene's text, sense and moments, which leaves the card room in one Telegram message."""
MAX_CONDITIONS = 32
"""Nested in one `when`."""
MAX_REPAIR_WORK = 2_000_000
"""Spent on one file in search of its slips, in about the time that it takes to read a character."""
MAX_UPLOAD_SIZE = 2_000_000
"""The unfolded size past which the bot takes no new upload. Anywhere else such a file only gets a warning."""


BLOCK = 1000
"""A room, an item, an option, an effect, a modifier, a condition and so on."""
VALUE = 50
CHARACTER = 4


def unfolded_size(node: object) -> int:
    """Returns about the most memory that a scenario can take, in bytes. An alias counts at every use.
    A field at its default is not stored, and costs nothing."""
    if isinstance(node, str):
        return VALUE + CHARACTER * len(node)
    if isinstance(node, Model):
        fields = type(node).__pydantic_fields__
        given = ((getattr(node, name), fields[name].default) for name in node.model_fields_set)
        return BLOCK + sum(unfolded_size(value) for value, default in given if value != default)
    if isinstance(node, dict):
        return VALUE + sum(unfolded_size(key) + unfolded_size(value) for key, value in node.items())
    if isinstance(node, tuple):
        return VALUE + sum(map(unfolded_size, node))
    return VALUE


def in_kilobytes(size: int) -> int:
    """Rounded up, so that a size past a limit never reads as equal to it."""
    return -(-size // 1000)
