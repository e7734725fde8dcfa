"""Each kind of button is routed to its handler here."""

from aiogram import F, Router
from aiogram.types import CallbackQuery

from tgbot.delivery import callbacks
from tgbot.handlers import action_taps, opening, operations, screen_taps
from tgbot.handlers.messages import answer_in_chat_language
from tgbot.handlers.tap import with_tap
from tgbot.services import Services


def routers() -> tuple[Router, Router]:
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
    register(operations.on_operation, callbacks.CardOperation.filter(F.table_id != callbacks.NO_TABLE))
    elsewhere.callback_query.register(opening.on_tap, callbacks.CardOperation.filter())
    elsewhere.callback_query.register(on_unreadable)
    return at_a_table, elsewhere


async def on_unreadable(query: CallbackQuery, services: Services) -> None:
    answer_in_chat_language(services, query, "refusal.stale")
