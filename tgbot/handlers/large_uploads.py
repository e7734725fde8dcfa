"""An upload stored before the limit on size can take a second to read. An update that may need one waits for a thread
to read it, and is then handled again. Updates that do not need it go ahead."""

from typing import Any

from aiogram.types import TelegramObject

from tgbot.handlers.repeats import Handler
from tgbot.services import Services


async def read_first(handler: Handler, update: TelegramObject, data: dict[str, Any]) -> None:
    services: Services = data["services"]
    # A person's id is that of their private chat.
    chat_ids = [it.id for it in (data.get("event_chat"), data.get("event_from_user")) if it]
    if not services.library.unread_for(*chat_ids):
        await handler(update, data)
        return

    async def read_and_handle() -> None:
        await services.library.read_aside(*chat_ids)
        await data["dispatcher"].feed_update(services.telegram.bot, update)

    services.tasks.in_order(("large uploads", chat_ids[0]), read_and_handle)
