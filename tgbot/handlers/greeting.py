"""The bot greets a group once, though Telegram may tell of its arrival by both a status and a service message."""

from aiogram.methods import SendMessage
from cachetools import LRUCache

from tgbot.delivery import markup
from tgbot.handlers.messages import locale_at
from tgbot.services import Services
from tgbot.ui import operations

UPGRADE_SECONDS = 2
"""An upgrade to a supergroup looks like an arrival, until the message that explains it comes."""
REMEMBERED_CHATS = 2000


class Greeter:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._settled = LRUCache[int, None](REMEMBERED_CHATS)
        """These chats have had their greeting, or need none."""
        self._arrivals: set[int] = set()

    def greet(self, chat_id: int, topic: int = 0) -> None:
        services = self._services
        if chat_id in self._settled or services.store.tables.in_chat(chat_id):
            return
        self.skip(chat_id)
        words = locale_at(services, chat_id)
        keys = markup.operation_button(words.plain("button.play"), operations.OpenTable())
        greeting = SendMessage(chat_id=chat_id, message_thread_id=topic or None, text=words.html("message.greeting"))
        greeting = markup.attach(greeting, keys)
        services.tasks.spawn(services.telegram.try_send(greeting, chat_id))

    def greet_unless_upgraded(self, chat_id: int) -> None:
        async def wait_and_greet() -> None:
            await self._services.clock.sleep(UPGRADE_SECONDS)
            if chat_id in self._arrivals:
                self._arrivals.remove(chat_id)
                self.greet(chat_id)

        if not self._services.store.tables.in_chat(chat_id):
            self._arrivals.add(chat_id)
            self._services.tasks.latest(("greeting", chat_id), wait_and_greet)

    def skip(self, chat_id: int) -> None:
        self._settled[chat_id] = None

    def on_removal(self, chat_id: int) -> None:
        """Forgets the chat, so that the bot greets it again if it is brought back."""
        self._settled.pop(chat_id, None)
        self._arrivals.discard(chat_id)
