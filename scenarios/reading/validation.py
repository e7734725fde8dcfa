"""Hands a document to pydantic, and puts its complaints on the right lines."""

from typing import Any, TypeVar, cast

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from engine.content.base import Model
from scenarios.faults import quote
from scenarios.reading.document import Document, Path, field_of
from scenarios.shapes import Record, Table, fields_of

M = TypeVar("M", bound=Model)


def validate(document: Document, model: type[M]) -> M:
    """If the document has `broken` paths afterwards, the result holds only its sound pieces, for the checks' eyes."""
    try:
        whole = model.model_validate(document.data)
    except ValidationError as error:
        found = [(_path(document, each["loc"]), each) for each in error.errors(include_url=False)]
        for path, each in [(path, each) for path, each in found if not document.is_broken(path)]:
            _report(document, path, each)
    else:
        if not document.broken:
            return whole
    return _sound_part(document, model)


def _path(document: Document, location: Path) -> Path:
    """After an effect's index, pydantic names its verb, which is no step in the data."""
    path: Path = ()
    steps = iter(location)
    for step in steps:
        path = (*path, step)
        if path in document.effects:
            next(steps, None)
    return path


def _report(document: Document, path: Path, error: ErrorDetails) -> None:
    limits, given = error.get("ctx", {}), error["input"]
    key = field_of(path[:-1] if path[:-1] in document.texts else path)
    match error["type"]:
        case "missing" if isinstance(path[-1], str):
            code = "missing_key" if len(path) > 1 else "missing_top_key"
            document.reject(path, code, key=key, owner=field_of(path[:-1]))
        case "greater_than_equal":
            document.reject(path, "too_small", key=key, value=given, limit=limits["ge"])
        case "less_than_equal":
            document.reject(path, "too_large", key=key, value=given, limit=limits["le"])
        case "string_too_long":
            document.reject(path, "text_too_long", key=key, length=len(given.strip()), limit=limits["max_length"])
        case "string_too_short":
            document.reject(path, "empty_text", key=key)
        case "too_long":
            document.reject(path, "too_many_entries", key=key, limit=limits["max_length"])
        case "too_short":
            # pydantic counts only the entries that passed.
            if len(given) < limits["min_length"]:
                document.reject(path, "too_few_entries", key=key, limit=limits["min_length"])
        case "value_error" if path in document.texts:
            document.reject(path, "no_russian", key=key)
        case _:
            document.reject(path, "invalid", key=key, reason=quote(error["msg"]))


def _sound_part(document: Document, model: type[M]) -> M:
    spoilt = {path[:2] for path in document.broken}
    values: dict[str, Any] = {}
    for key, shape in fields_of(model).items():
        given = None if (key,) in spoilt else document.data.get(key)
        if isinstance(shape, Table):
            sound = {name: piece for name, piece in (given or {}).items() if (key, name) not in spoilt}
            if isinstance(shape.value, Record):
                sound = {name: shape.value.model.model_validate(piece) for name, piece in sound.items()}
            values[key] = sound
    return cast(M, model.model_construct(**values))
