"""Content as the JSON that a database keeps."""

from typing import Any, TypeVar

import msgspec
from pydantic import ValidationError

from engine import migrations
from engine.content.scenes import Scenario
from engine.content.station import Content, Keepsakes
from engine.migrations import UndecodableError

T = TypeVar("T", Content, Scenario, Keepsakes)
_VERSION_KEY = "stored_version"
"""Absent in version 1."""


def dump_content(content: Content | Scenario | Keepsakes) -> str:
    json = content.model_dump_json(exclude_defaults=True)
    if not migrations.CONTENT_STEPS:
        return json
    return msgspec.json.encode(msgspec.json.decode(json) | {_VERSION_KEY: len(migrations.CONTENT_STEPS) + 1}).decode()


def load_content(kind: type[T], json: str) -> T:
    try:
        data: dict[str, Any] = msgspec.json.decode(json, type=dict)
        for step in migrations.pending(migrations.CONTENT_STEPS, data.pop(_VERSION_KEY, 1), "stored content"):
            for collection in (data["station"], *data["scenarios"].values()) if kind is Content else (data,):
                step(collection)
        return kind.model_validate(data)
    except msgspec.DecodeError as error:
        raise UndecodableError(f"stored content cannot be decoded: {error}") from error
    except ValidationError as error:
        # Only the place and the kind: pydantic's own message quotes the author's text.
        fault = error.errors()[0]
        place = ".".join(map(str, fault["loc"]))
        raise UndecodableError(f"stored content cannot be decoded: {fault['type']} at {place}") from error
