"""This module turns buttons into the keyboard that Telegram takes."""

from typing import Any, TypeVar

import msgspec
from aiogram.methods import TelegramMethod

from engine.actions import Action
from engine.view import SharedMove
from tgbot.delivery import action_codes, callbacks
from tgbot.delivery.callbacks import Callback
from tgbot.tables.table import NO_TABLE
from tgbot.ui.context import Context
from tgbot.ui.elements import Button, Link, Rows, UndoLast
from tgbot.ui.operations import Operation
from tgbot.ui.routes import Route

M = TypeVar("M", bound=TelegramMethod[Any])


def _callback(
    ui: Context, table_id: int, target: Action | SharedMove | UndoLast | Route | Operation, route: str
) -> Callback:
    if isinstance(target, Operation):
        operation = callbacks.CardOperation if ui.on_card else callbacks.PanelOperation
        return operation(table_id=table_id, target=target.pack())
    if isinstance(target, Route):
        if not ui.on_card:
            return callbacks.PanelStep(table_id=table_id, target=target.pack())
        if not ui.chat.is_group:
            return callbacks.CardMenu(table_id=table_id, stamp=ui.view.decision, target=target.pack())
        return callbacks.OpenPanel(table_id=table_id, target=target.pack())
    if isinstance(target, UndoLast):
        stamp, code = ui.view.serial, action_codes.UNDO
    elif isinstance(target, SharedMove):
        stamp, code = ui.view.decision, action_codes.encode_shared(target)
    else:
        stamp, code = ui.view.stamp(target), action_codes.encode(target)
    action = callbacks.CardAction if ui.on_card else callbacks.PanelAction
    return action(table_id=table_id, stamp=stamp, action=code, target=route)


def keyboard(ui: Context, rows: Rows, route: Route | None = None) -> str:
    """Returns the keyboard as JSON. `route` is the address of the screen that the buttons are on."""
    packed = route.pack() if route else ""

    def one(button: Button) -> dict[str, str]:
        if isinstance(button.target, Link):
            return {"text": button.label, "url": button.target.url}
        table_id = button.table_id or ui.chat.table_id
        try:
            callback = _callback(ui, table_id, button.target, packed)
            if table_id == NO_TABLE:
                callback.action = str(ui.chat.thread_id)
            data = callback.pack()
        except ValueError:
            # The data is too long. The route only says what to draw after the tap, and its parent will do.
            data = _callback(ui, table_id, button.target, route.parent.pack() if route and route.parent else "").pack()
        made = {"text": button.label, "callback_data": data}
        return made | {"style": button.style} if button.style and not ui.bot.classic else made

    return _json([[one(button) for button in row] for row in rows if row])


def _json(rows: list[list[dict[str, str]]]) -> str:
    return msgspec.json.encode({"inline_keyboard": rows}).decode()


def link_button(label: str, url: str) -> str:
    return _json([[{"text": label, "url": url}]])


def operation_button(label: str, operation: Operation, table_id: int = NO_TABLE) -> str:
    data = callbacks.CardOperation(table_id=table_id, target=operation.pack()).pack()
    return _json([[{"text": label, "callback_data": data}]])


def panel_button(label: str, route: Route, table_id: int) -> str:
    data = callbacks.OpenPanel(table_id=table_id, target=route.pack()).pack()
    return _json([[{"text": label, "callback_data": data}]])


def attach(method: M, markup: str | None) -> M:
    """Adds the keyboard as ready JSON. Building and dumping aiogram's button models costs more than the game's move."""
    return method.model_copy(update={"reply_markup": markup})
