"""Around every update: drops one that was already acted on, and answers one that fails."""

import logging
import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import count
from typing import Any

from aiogram.types import TelegramObject, Update

from tgbot.delivery import markup
from tgbot.handlers import chats
from tgbot.handlers.visit import reply, thread_of, words_at
from tgbot.services import Services
from tgbot.tables.registry import DamagedTableError

log = logging.getLogger(__name__)


async def guard(
    handler: Callable[[TelegramObject, dict[str, Any]], Awaitable[Any]], update: TelegramObject, data: dict[str, Any]
) -> Any:
    assert isinstance(update, Update)
    services: Services = data["services"]
    try:
        if not services.store.mail.has_seen(update.update_id):
            await handler(update, data)
            _note_seen(services, update)
        elif update.callback_query:
            services.tasks.spawn(services.wire.answer(update.callback_query.id))
    except DamagedTableError as error:
        log.error("Table %d is damaged", error.table_id)
        _apologise(services, update, "damaged")
    except sqlite3.Error as error:
        log.error("An update was refused by the database: %s", error)
        _apologise(services, update, "storage")
        if update.message and await chats.is_service_message(update.message):
            services.tasks.spawn(_insist(services, lambda: handler(update, data), error))
    except Exception:
        log.exception("An update failed")
        _apologise(services, update, "failure")
    return None


def _note_seen(services: Services, update: Update) -> None:
    """An action is marked in its own transaction. This is for the rest: what was refused once must not succeed
    when it comes again. A group's chatter, which a bot with admin rights hears, is not worth a write."""
    message = update.message
    if message and message.chat.id < 0 and not (message.text or "").startswith("/") and not message.left_chat_member:
        return
    with suppress(sqlite3.Error):
        if not services.store.mail.has_seen(update.update_id):
            services.store.mail.mark_seen(update.update_id, services.uptime.now())


async def _insist(services: Services, handle: Callable[[], Awaitable[Any]], error: sqlite3.Error) -> None:
    """A person can tap again, but Telegram tells of an upgrade or a departure only once."""
    for failures in count():
        await services.wire.back_off(error, failures)
        with suppress(sqlite3.Error):
            await handle()
            return


def _apologise(services: Services, update: Update, trouble: str) -> None:
    if query := update.callback_query:
        words = words_at(services, query.message.chat.id if query.message else query.from_user.id)
        services.tasks.spawn(services.wire.answer(query.id, words.plain(f"toast.{trouble}")))
    elif (message := update.message) and (message.text or message.document):
        words = words_at(services, message.chat.id, thread_of(message))
        if trouble == "damaged":
            keys = markup.single(words.plain("button.fresh"), markup.Press("x", 0, route="fresh"))
            reply(services, message, words.html("message.damaged"), keys)
        else:
            reply(services, message, words.html(f"toast.{trouble}"))
