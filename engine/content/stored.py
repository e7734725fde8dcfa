"""Content as the JSON that a database keeps."""

from collections.abc import Iterator, Mapping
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


class _Envelope(msgspec.Struct):
    """The version of any stored content. The other fields are a `Content`'s, with its collections still encoded."""

    stored_version: Any = 1
    station: msgspec.Raw = msgspec.Raw()
    scenarios: dict[str, msgspec.Raw] = {}
    by_request: tuple[str, ...] = ()
    uploaded: tuple[str, ...] = ()


class _Stories(Mapping[str, Scenario]):
    """Each is decoded whenever it is asked for."""

    def __init__(self, envelope: _Envelope) -> None:
        self._encoded, self._version = envelope.scenarios, envelope.stored_version

    def __getitem__(self, key: str) -> Scenario:
        return _collection(Scenario, self._encoded[key], self._version)

    def __iter__(self) -> Iterator[str]:
        return iter(self._encoded)

    def __len__(self) -> int:
        return len(self._encoded)


def dump_content(content: Content | Scenario | Keepsakes) -> str:
    json = content.model_dump_json(exclude_defaults=True)
    if not migrations.CONTENT_STEPS:
        return json
    return msgspec.json.encode(msgspec.json.decode(json) | {_VERSION_KEY: len(migrations.CONTENT_STEPS) + 1}).decode()


def load_content(kind: type[T], json: str) -> T:
    try:
        if issubclass(kind, Content):
            content = open_content(json)
            return content.model_copy(update={"scenarios": dict(content.scenarios)})
        return _collection(kind, json, msgspec.json.decode(json, type=_Envelope).stored_version)
    except msgspec.DecodeError as error:
        raise UndecodableError(f"stored content cannot be decoded: {error}") from error
    except ValidationError as error:
        # Only the place and the kind: pydantic's own message quotes the author's text.
        fault = error.errors()[0]
        place = ".".join(map(str, fault["loc"]))
        raise UndecodableError(f"stored content cannot be decoded: {fault['type']} at {place}") from error


def open_content(json: str | bytes) -> Content:
    """With its stories left encoded, for a reader who needs few of them. They are three quarters of its memory."""
    it = msgspec.json.decode(json, type=_Envelope)
    station = _collection(Station, it.station, it.stored_version)
    return Content.model_construct(
        station=station, scenarios=_Stories(it), by_request=it.by_request, uploaded=it.uploaded
    )


def _collection(kind: type[M], json: str | msgspec.Raw, version: object) -> M:
    steps = migrations.pending(migrations.CONTENT_STEPS, version, "stored content")
    data: dict[str, Any] = msgspec.json.decode(json, type=dict)
    data.pop(_VERSION_KEY, None)
    for step in steps:
        step(data)
    return kind.model_validate(data)
