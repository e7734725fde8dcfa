"""Actions and events as JSON, for the log."""

import operator
from functools import reduce
from typing import Any, TypeVar

import msgspec

from engine import actions, events, orders
from engine.state import load_state

T = TypeVar("T")


def _leaves(base: type[T]) -> list[type[T]]:
    kinds = base.__subclasses__()
    return [leaf for kind in kinds for leaf in (_leaves(kind) or [kind])]


# The GM's orders are actions too, and must be defined before the leaves are listed.
assert issubclass(orders.Order, actions.Action)
ACTION_TYPES = _leaves(actions.Action)
EVENT_TYPES = _leaves(events.Event)

_any_action: Any = reduce(operator.or_, ACTION_TYPES)
_any_event: Any = reduce(operator.or_, EVENT_TYPES)
_actions: msgspec.json.Decoder[actions.Action] = msgspec.json.Decoder(_any_action)
_events: msgspec.json.Decoder[list[events.Event]] = msgspec.json.Decoder(list[_any_event])

dump = msgspec.json.Encoder().encode
load_events = _events.decode


class _Envelope(msgspec.Struct):
    do: str
    to: msgspec.Raw = msgspec.Raw()


def load_action(data: bytes | str) -> actions.Action:
    envelope = msgspec.json.decode(data, type=_Envelope)
    if envelope.do == orders.Undo.__struct_config__.tag:
        # It holds a snapshot, which may be of an earlier version.
        return orders.Undo(load_state(bytes(envelope.to)))
    return _actions.decode(data)
