"""Buttons to callback data and back.

An action travels as a checksum, and is looked up among those on offer when it returns. So data is always short,
and forged data can name nothing that was not legal anyway.
"""

import re
from typing import Any, NamedTuple, TypeVar
from zlib import crc32

import msgspec
from aiogram.methods import TelegramMethod

from engine import machine
from engine.actions import Action
from engine.orders import Undo
from tgbot.screens.parts import ROUTES, Button, Look, Rows

M = TypeVar("M", bound=TelegramMethod[Any])
_DATA = re.compile(r"([aAmopxX]):([0-9]{1,12}):(-?[0-9]{1,12}):([0-9a-f]{0,8}):([a-z0-9-]{0,40})")


class Press(NamedTuple):
    kind: str
    """a: an action on the card; A: in a panel. m: a menu that takes the card; o: a panel opened from the card; p: a
    step within a panel. x: an errand from the card; X: from a panel."""
    table_id: int
    stamp: int = 0
    digest: str = ""
    route: str = ""

    def pack(self) -> str:
        return f"{self.kind}:{self.table_id}:{self.stamp}:{self.digest}:{self.route}"

    @property
    def in_panel(self) -> bool:
        return self.kind in "ApX"


def unpack(data: str | None) -> Press | None:
    match = _DATA.fullmatch(data or "")
    return Press(match[1], int(match[2]), int(match[3]), match[4], match[5]) if match else None


def digest(action: Action) -> str:
    # An undo is a whole snapshot, and its stamp already says which.
    return f"{crc32(b'undo' if isinstance(action, Undo) else msgspec.json.encode(action)):x}"


def _press(look: Look, button: Button, route: str) -> Press:
    table_id = look.table.id if button.table_id is None else button.table_id
    if button.action is not None:
        stamp = machine.stamp(look.state, button.action)
        return Press("a" if look.on_card else "A", table_id, stamp, digest(button.action), route)
    if button.errand is not None:
        return Press("x" if look.on_card else "X", table_id, route=button.errand)
    if not look.on_card:
        return Press("p", table_id, route=button.route or "")
    target = ROUTES.get((button.route or "").partition("-")[0])
    if target is None or target.in_turn or not look.table.is_group:
        return Press("m", table_id, look.state.decision, route=button.route or "")
    return Press("o", table_id, route=button.route or "")


def keyboard(look: Look, rows: Rows, route: str = "") -> str:
    """`route` is the panel's own, to draw it again after an action."""

    def one(button: Button) -> dict[str, str]:
        if button.url:
            return {"text": button.label, "url": button.url}
        made = {"text": button.label, "callback_data": _press(look, button, route).pack()}
        return made | {"style": button.style} if button.style and not look.hands.classic else made

    return raw_keyboard([[one(button) for button in row] for row in rows if row])


def raw_keyboard(rows: list[list[dict[str, str]]]) -> str:
    return msgspec.json.encode({"inline_keyboard": rows}).decode()


def single(label: str, press: Press) -> str:
    return raw_keyboard([[{"text": label, "callback_data": press.pack()}]])


def attach(method: M, markup: str | None) -> M:
    """aiogram passes ready JSON through; building and dumping its button models costs more than the game's move."""
    method.__dict__["reply_markup"] = markup
    return method
