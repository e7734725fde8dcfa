"""An update whose handler fails is logged here, and its sender is told."""

import logging
import sqlite3

from aiogram import Dispatcher, Router
from aiogram.filters import ExceptionTypeFilter
from aiogram.types import ErrorEvent, Update

from tgbot.delivery import markup
from tgbot.handlers import chats
from tgbot.handlers.messages import answer_in_chat_language, locale_of, reply
from tgbot.services import Services
from tgbot.tables.registry import DamagedTableError
from tgbot.ui import operations

log = logging.getLogger(__name__)


def router() -> Router:
    made = Router()
    made.errors.register(on_damaged_table, ExceptionTypeFilter(DamagedTableError))
    made.errors.register(on_database_error, ExceptionTypeFilter(sqlite3.Error))
    made.errors.register(on_other_error)
    return made


async def on_damaged_table(event: ErrorEvent, services: Services) -> None:
    log.error("%s", event.exception)
    if (message := event.update.message) and (message.text or message.document):
        words = locale_of(services, message)
        keys = markup.operation_button(words.plain("button.fresh"), operations.ReplaceDamagedTable())
        reply(services, message, words.html("message.damaged", group=message.chat.id < 0), keys)
    else:
        _tell(services, event.update, "toast.damaged")


async def on_database_error(event: ErrorEvent, services: Services, dispatcher: Dispatcher, failures: int = 0) -> None:
    log.error("An update was refused by the database: %s", event.exception)
    services.uptime.begin_outage("database")
    _tell(services, event.update, "refusal.storage")

    async def try_again() -> None:
        await services.telegram.back_off(event.exception, failures)
        await dispatcher.feed_update(services.telegram.bot, event.update, failures=failures + 1)

    # A person can tap again, but Telegram tells of an upgrade or a departure only once.
    if event.update.message and chats.is_service_message(event.update.message):
        services.tasks.spawn(try_again())


async def on_other_error(event: ErrorEvent, services: Services) -> None:
    log.error("An update failed", exc_info=event.exception)
    _tell(services, event.update, "toast.failure")


def _tell(services: Services, update: Update, key: str) -> None:
    if update.callback_query:
        answer_in_chat_language(services, update.callback_query, key)
    elif (message := update.message) and (message.text or message.document):
        reply(services, message, locale_of(services, message).html(key))
