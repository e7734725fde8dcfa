"""A scenario's unfolded size: about the most memory that it can take, in bytes. An alias counts at every use."""

from engine.content.base import Model

BLOCK = 1000
"""A room, an item, an option, an effect, a modifier, a condition and so on."""
VALUE = 50
CHARACTER = 4


def unfolded_size(node: object) -> int:
    """A field at its default is not stored, and costs nothing."""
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
