"""This module packs a small typed value for a button, a link or a row, as a name and arguments joined by dashes."""

import re
from functools import cache
from typing import TypeVar

from msgspec import Struct, structs

_ARGUMENT = {int: re.compile(r"[0-9]{1,12}"), str: re.compile(r"[a-z]{1,12}")}


class Packable(Struct, frozen=True):
    """A value's `tag` is its name. Buttons in chats outlive a release, so a released tag keeps its meaning.
    Its fields are whole numbers or short words, and the last may be another value of its own family."""

    def pack(self) -> str:
        values = list(structs.astuple(self))
        for default in reversed(self.__struct_defaults__):
            if values[-1] != default:
                break
            values.pop()
        parts = (value.pack() if isinstance(value, Packable) else str(value) for value in values)
        return "-".join([str(self.__struct_config__.tag), *parts])


P = TypeVar("P", bound=Packable)


def concrete_kinds(base: type[P]) -> list[type[P]]:
    return [kind for child in base.__subclasses__() for kind in concrete_kinds(child) or [child]]


@cache
def _by_name(base: type[Packable]) -> dict[object, tuple[type[Packable], tuple[structs.FieldInfo, ...]]]:
    return {kind.__struct_config__.tag: (kind, structs.fields(kind)) for kind in concrete_kinds(base)}


def unpack(base: type[P], packed: str) -> P | None:
    """Returns None for anything malformed: the text comes back from clients, which may send anything."""
    name, *arguments = packed.split("-")
    kind, fields = _by_name(base).get(name, (None, ()))
    if kind is None or len(arguments) < sum(field.required for field in fields):
        return None
    values: list[object] = []
    while arguments:
        hint = fields[len(values)].type if len(values) < len(fields) else None
        if hint is base:
            value, arguments = unpack(base, "-".join(arguments)), []
        else:
            argument = arguments.pop(0)
            value = hint(argument) if hint and _ARGUMENT[hint].fullmatch(argument) else None
        if value is None:
            return None
        values.append(value)
    made = kind(*values)
    assert isinstance(made, base)
    return made
