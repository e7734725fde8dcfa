"""Actions and events as JSON, for the log."""

import operator
from functools import reduce
from typing import Any

import msgspec

from engine import actions, events, orders


def _leaves(base: type) -> list[type]:
    kinds: list[type] = base.__subclasses__()
    return [leaf for kind in kinds for leaf in (_leaves(kind) or [kind])]


# The GM's orders are actions too, and must be defined before the leaves are listed.
assert issubclass(orders.Order, actions.Action)
ACTION_TYPES = _leaves(actions.Action)
EVENT_TYPES = _leaves(events.Event)

_any_event: Any = reduce(operator.or_, EVENT_TYPES)
_actions: msgspec.json.Decoder[actions.Action] = msgspec.json.Decoder(reduce(operator.or_, ACTION_TYPES))
_events: msgspec.json.Decoder[list[events.Event]] = msgspec.json.Decoder(list[_any_event])

dump = msgspec.json.Encoder().encode
load_action = _actions.decode
load_events = _events.decode
