"""A tap on an operation's button is checked here. The feature that owns the operation registers its handler."""

from functools import singledispatch

from aiogram.types import CallbackQuery

from engine.actions import Refused
from tgbot.handlers.tap import Tap
from tgbot.ui import operations
from tgbot.ui.operations import Operation


@singledispatch
def carry_out(operation: Operation, tap: Tap) -> str | None:
    """A handler under `@carry_out.register` returns the toast, or raises `Refused`."""
    raise Refused("stale")


async def on_operation(_: CallbackQuery, tap: Tap) -> None:
    tap.user.mark_present()
    operation = operations.parse(tap.data.target)
    if operation and tap.refuse_if_second(irreversible=operation.irreversible):
        return
    if operation and operation.only_alerts:
        tap.services.tasks.spawn(tap.services.telegram.answer(tap.query.id, carry_out(operation, tap), alert=True))
        return
    is_unlimited = operation and operation.for_admins and tap.user.is_admin()
    if not (is_unlimited or tap.services.allow_extra(tap.chat_id, tap.user.id)):
        tap.ask_to_slow_down()
        return
    is_in_place = {"any": True, "private": tap.chat_id == tap.user.id, "group": tap.table.is_group}
    try:
        tap.answer(
            carry_out(operation, tap) if operation and is_in_place[operation.works_in] else tap.user.refusal("stale")
        )
    except Refused as refusal:
        tap.answer(tap.user.refusal(refusal.reason))
