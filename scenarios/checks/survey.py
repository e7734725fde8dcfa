"""Walking validated content: every model inside another, and every id that one names."""

from collections.abc import Iterator
from functools import cache
from typing import TypeVar

from engine.content.base import Model
from scenarios.reading.document import Path, Reference
from scenarios.shapes import REFERENCES, Effect, Record, fields_of, innermost

M = TypeVar("M", bound=Model)


@cache
def _branches(model: type[Model]) -> list[str]:
    return [name for name, shape in fields_of(model).items() if isinstance(innermost(shape), Record | Effect)]


@cache
def _naming(model: type[Model]) -> dict[str, str]:
    return {name: kind for name in model.model_fields if (kind := REFERENCES.get(f"{model.__name__}.{name}"))}


def walk(node: Model, path: Path = ()) -> Iterator[tuple[Path, Model]]:
    yield path, node
    for name in _branches(type(node)):
        # The sound part of a faulty file lacks some fields.
        value = getattr(node, name, None)
        if isinstance(value, Model):
            yield from walk(value, (*path, name))
        elif value:
            for key, child in value.items() if isinstance(value, dict) else enumerate(value):
                yield from walk(child, (*path, name, key))


def every(kind: type[M], node: Model, path: Path = ()) -> Iterator[tuple[Path, M]]:
    return ((where, each) for where, each in walk(node, path) if isinstance(each, kind))


def named_by(node: Model) -> Iterator[Reference]:
    for path, each in walk(node):
        for name, kind in _naming(type(each)).items():
            value = getattr(each, name, None) or ()
            if name == "starting" and isinstance(value, dict):
                value = [item for table in value.values() for item in table]
            yield from (Reference(kind, id_, (*path, name)) for id_ in ([value] if isinstance(value, str) else value))
