"""An upload stored before the limit on size can take a second to read. An update that may need one waits for a thread
to read it, and is then handled again. Updates that do not need it go ahead."""

from typing import Any

from aiogram.types import TelegramObject

from tgbot.handlers.repeats import Handler
from tgbot.handlers.waiting import MustWaitError
from tgbot.services import Services


async def read_first(handler: Handler, update: TelegramObject, data: dict[str, Any]) -> None:
    services: Services = data["services"]
    # A person's id is that of their private chat.
    chat_ids = [it.id for it in (data.get("event_chat"), data.get("event_from_user")) if it]
    if services.library.unread_for(*chat_ids):
        raise MustWaitError("large uploads", lambda: services.library.read_aside(*chat_ids))
    await handler(update, data)
