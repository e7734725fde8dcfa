"""This package takes Telegram's updates in, and routes them to the features.

A handler decides no rule, and never waits on Telegram: it commits, and leaves the sending to a background task. That is
why updates can be taken strictly one after another, with no locks. An update that needs an answer from Telegram first
is put off by `waiting.py`."""

from aiogram import Dispatcher, F, Router
from aiogram.types import CallbackQuery

from tgbot.delivery import callbacks
from tgbot.handlers import (
    action_taps,
    chats,
    commands,
    edits,
    errors,
    links,
    opening,
    operations,
    repeats,
    screen_taps,
    typed,
)
from tgbot.handlers.chats import Greeter
from tgbot.handlers.messages import answer_in_chat_language
from tgbot.handlers.repeats import RecentTaps
from tgbot.handlers.tap import with_tap
from tgbot.handlers.waiting import Waiting, read_large_uploads
from tgbot.services import Services
from tgbot.tables.table import NO_TABLE


def dispatcher(services: Services) -> Dispatcher:
    made = Dispatcher(disable_fsm=True, services=services, recent_taps=RecentTaps(services.clock))
    made["dispatcher"] = made
    made["greeter"] = Greeter(services)
    made["waiting"] = waiting = Waiting(services, made)
    made.update.outer_middleware(waiting.middleware)
    made.update.outer_middleware(read_large_uploads)
    made.update.outer_middleware(repeats.drop_repeats)
    # The first router that matches takes the update.
    made.include_routers(
        *_tap_routers(), chats.router(), edits.router(), links.router(), commands.router(), typed.router()
    )
    made.include_router(errors.router())
    return made


def _tap_routers() -> tuple[Router, Router]:
    at_a_table, elsewhere = Router(), Router()
    at_a_table.callback_query.middleware(with_tap)
    register = at_a_table.callback_query.register
    # The commonest buttons come first, since each filter is tried in turn.
    register(action_taps.on_action, callbacks.CardAction.filter())
    register(screen_taps.on_card_menu, callbacks.CardMenu.filter())
    register(action_taps.on_action, callbacks.PanelAction.filter())
    register(screen_taps.on_panel, callbacks.PanelStep.filter())
    register(screen_taps.on_panel, callbacks.OpenPanel.filter())
    register(operations.on_operation, callbacks.PanelOperation.filter())
    register(operations.on_operation, callbacks.CardOperation.filter(F.table_id != NO_TABLE))
    elsewhere.callback_query.register(opening.on_tap, callbacks.CardOperation.filter())
    elsewhere.callback_query.register(on_unreadable)
    return at_a_table, elsewhere


async def on_unreadable(query: CallbackQuery, services: Services) -> None:
    answer_in_chat_language(services, query, "refusal.stale")
