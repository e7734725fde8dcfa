"""This module turns an action into a few bytes of callback data, and back.

A player's action is a checksum, looked up among the actions on offer, so forged data can name nothing else. A shared
move is looked up likewise, and becomes the action that it means for the tapper. An order has free arguments, so they
are spelt out, and the engine checks them.
"""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any, Literal, get_args, get_origin
from zlib import crc32

from msgspec import structs

from engine import actions as act
from engine import api
from engine import orders as gm
from engine.actions import Action
from engine.view import SharedKind, SharedMove, TableView

UNDO = f"{crc32(b'undo'):x}"
"""This is the undo button's code. Its stamp is refused once another action has followed."""
_SHOWN_TO_ALL = (act.Leave(), act.Wake(), act.TakeSeat(), act.Depart(), act.BringHome())
"""On a message that everyone sees, these actions are decoded for anyone, so that a refusal can say why."""
_NUMBER = re.compile(r"-?[0-9]{1,9}")


def _checksum(data: bytes) -> str:
    return f"{crc32(data):x}"


def _tag(kind: type[Action]) -> str:
    return _checksum(str(kind.__struct_config__.tag).encode())[:4]


_fields = cache(structs.fields)
ORDERS_BY_TAG = {
    _tag(kind): kind
    for kind in api.ACTION_TYPES
    if issubclass(kind, gm.Order) and not kind.has_text and kind is not gm.Undo
}


def encode(action: Action) -> str:
    if not isinstance(action, gm.Order):
        return f"{action.checksum():x}"
    arguments = (_encode_argument(getattr(action, field.name), field.type) for field in _fields(type(action)))
    return f"{_tag(type(action))}.{'.'.join(arguments)}"


def encode_shared(move: SharedMove) -> str:
    return f"{move.kind}~{_checksum(str(move.subject).encode())}"


def shared_kind(code: str) -> str | None:
    """Returns the kind of shared move that the code names, if it names one."""
    kind, mark, _ = code.partition("~")
    return kind if mark and kind in get_args(SharedKind) else None


def _encode_argument(value: Any, hint: Any) -> str:
    if value is None:
        return ""
    if get_origin(hint) is Literal:
        return str(get_args(hint).index(value))
    # An id may be longer than all of a button's data.
    return _checksum(value.encode()) if isinstance(value, str) else str(int(value))


def decode(code: str, view: TableView, *, shared: bool) -> Action | None:
    """Returns None if no button could have this code now. `shared` means that everyone sees the message."""
    if shared_kind(code):
        return next((it.get(view.seat) for move, it in view.shared_moves.items() if encode_shared(move) == code), None)
    if "." in code:
        return _decode_order(code, view)
    return next((action for action in _candidates(view, shared=shared) if f"{action.checksum():x}" == code), None)


def _candidates(view: TableView, *, shared: bool) -> Iterable[Action]:
    if shared:
        yield from (offer.action for offer in view.offers)
        yield from _SHOWN_TO_ALL
        yield from view.offered_finds
    # A panel offers a seat in the same words, whether it is free or must be asked for.
    yield act.Join()
    yield from view.own_actions
    # Only a tap can tell whether someone is an admin, so everyone is shown what an admin could do.
    yield from view.admin_actions
    if view.trip:
        yield act.Abandon()
    yield from view.open_rolls
    # Whether these are due depends on the time of the tap.
    yield from (act.Skip(), act.DismissGm())


def _decode_order(code: str, view: TableView) -> Action | None:
    tag, _, rest = code.partition(".")
    if (kind := ORDERS_BY_TAG.get(tag)) is None:
        return None
    fields = _fields(kind)
    arguments = rest.split(".") if fields else []
    try:
        return kind(*(_decode_argument(text, field.type, view) for text, field in zip(arguments, fields, strict=True)))
    except (ValueError, KeyError):
        return None


def _decode_argument(text: str, hint: Any, view: TableView) -> Any:
    allowed = get_args(hint) or (hint,)
    if get_origin(hint) is Literal:
        return {str(index): value for index, value in enumerate(allowed)}[text]
    if not text and type(None) in allowed:
        return None
    if str in allowed:
        return {_checksum(key.encode()): key for key in (view.gm.piece_ids if view.gm else ())}[text]
    if not _NUMBER.fullmatch(text):
        raise ValueError(text)
    return bool(int(text)) if bool in allowed else int(text)
