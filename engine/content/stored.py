"""Content as the JSON that a database keeps."""

from typing import Any, TypeVar

import msgspec
from pydantic import ValidationError

from engine import migrations
from engine.content.base import Model
from engine.content.scenes import Scenario
from engine.content.station import Content, Keepsakes, Station
from engine.migrations import UndecodableError

T = TypeVar("T", Content, Scenario, Keepsakes)
M = TypeVar("M", bound=Model)
_VERSION_KEY = "stored_version"
"""Absent in version 1."""


class _Versioned(msgspec.Struct):
    stored_version: object = 1


class _Parts(msgspec.Struct):
    """The fields of `Content`, with its collections still encoded."""

    station: msgspec.Raw
    scenarios: dict[str, msgspec.Raw]
    by_request: tuple[str, ...] = ()
    uploaded: tuple[str, ...] = ()


def dump_content(content: Content | Scenario | Keepsakes) -> str:
    json = content.model_dump_json(exclude_defaults=True)
    if not migrations.CONTENT_STEPS:
        return json
    return msgspec.json.encode(msgspec.json.decode(json) | {_VERSION_KEY: len(migrations.CONTENT_STEPS) + 1}).decode()


def load_content(kind: type[T], json: str) -> T:
    try:
        version = msgspec.json.decode(json, type=_Versioned).stored_version
        steps = migrations.pending(migrations.CONTENT_STEPS, version, "stored content")
        if not issubclass(kind, Content):
            return _collection(kind, json, steps)
        # One story is decoded at a time. All at once would leave the process 8 MB larger for good.
        parts = msgspec.json.decode(json, type=_Parts)
        scenarios = {key: _collection(Scenario, it, steps) for key, it in parts.scenarios.items()}
        station = _collection(Station, parts.station, steps)
        return kind.model_construct(
            station=station, scenarios=scenarios, by_request=parts.by_request, uploaded=parts.uploaded
        )
    except msgspec.DecodeError as error:
        raise UndecodableError(f"stored content cannot be decoded: {error}") from error
    except ValidationError as error:
        # Only the place and the kind: pydantic's own message quotes the author's text.
        fault = error.errors()[0]
        place = ".".join(map(str, fault["loc"]))
        raise UndecodableError(f"stored content cannot be decoded: {fault['type']} at {place}") from error


def _collection(kind: type[M], json: str | msgspec.Raw, steps: list[migrations.Step]) -> M:
    data: dict[str, Any] = msgspec.json.decode(json, type=dict)
    data.pop(_VERSION_KEY, None)
    for step in steps:
        step(data)
    return kind.model_validate(data)
