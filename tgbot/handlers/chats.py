"""Tables follow their chats here: the bot comes or goes, a group is upgraded, a topic closes, or a member leaves."""

from collections.abc import Awaitable, Callable
from functools import partial

from aiogram import Router
from aiogram.methods import SendMessage
from aiogram.types import ChatMemberUpdated, Message
from cachetools import LRUCache

from tgbot.delivery import markup
from tgbot.handlers import membership
from tgbot.handlers.messages import locale_at, topic_of
from tgbot.services import Services
from tgbot.tables.table import Table
from tgbot.telegram.statuses import is_out
from tgbot.ui import operations

UPGRADE_SECONDS = 2
"""An upgrade to a supergroup looks like an arrival, until the message that explains it comes."""
REMEMBERED_CHATS = 2000


class Greeter:
    """The bot greets a group once, though Telegram may tell of its arrival by a status and by a service message."""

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


def router() -> Router:
    made = Router()
    made.my_chat_member.register(on_own_status)
    for handler, fields in _SERVICE_MESSAGES.items():
        made.message.register(handler, _has_any(fields))
    return made


def _has_any(fields: tuple[str, ...]) -> Callable[[Message], Awaitable[bool]]:
    async def matches(message: Message) -> bool:
        return any(getattr(message, name) is not None for name in fields)

    return matches


def is_service_message(message: Message) -> bool:
    return any(getattr(message, name) is not None for fields in _SERVICE_MESSAGES.values() for name in fields)


def _reopen(services: Services, table: Table) -> None:
    if table.reach == "shut":
        services.registry.set_reach(table, "open")
        services.cards.repost(table, asked=True)


async def on_own_status(update: ChatMemberUpdated, services: Services, greeter: Greeter) -> None:
    is_in = not is_out(update.new_chat_member)
    for table in services.registry.in_chat(update.chat.id):
        if is_in:
            _reopen(services, table)
        elif table.reach == "open":
            services.registry.set_reach(table, "shut")
    if not is_in:
        greeter.on_removal(update.chat.id)
    elif is_out(update.old_chat_member) and update.chat.type in ("group", "supergroup"):
        greeter.greet_unless_upgraded(update.chat.id)


async def on_upgrade(message: Message, services: Services, greeter: Greeter) -> None:
    greeter.skip(message.migrate_to_chat_id or message.chat.id)
    for table in services.registry.in_chat(message.migrate_from_chat_id or message.chat.id):
        services.registry.move(table, message.migrate_to_chat_id or message.chat.id, table.thread_id)
        services.cards.refresh(table)


async def on_topic_closed(message: Message, services: Services) -> None:
    if table := services.registry.at(message.chat.id, topic_of(message)):
        services.registry.set_reach(table, "shut")


async def on_topic_reopened(message: Message, services: Services) -> None:
    if table := services.registry.at(message.chat.id, topic_of(message)):
        _reopen(services, table)


async def on_member_left(message: Message, services: Services) -> None:
    assert message.left_chat_member is not None
    chat_id, user_id = message.chat.id, message.left_chat_member.id
    tables = services.registry.visited_by(chat_id, user_id)
    for table in tables:
        if member := table.member(user_id):
            membership.vacate(services, table, member.seat)
    membership.mark_gone(services, chat_id, user_id)
    if tables:
        # The message is the same for a ban, after which their words must go too.
        services.tasks.latest(("status", chat_id, user_id), partial(services.statuses.ask, chat_id, user_id))


async def on_members_added(message: Message, services: Services, greeter: Greeter) -> None:
    for user in message.new_chat_members or ():
        services.statuses.forget(message.chat.id, user.id)
    if message.group_chat_created or any(it.id == services.telegram.bot.id for it in message.new_chat_members or ()):
        greeter.greet(message.chat.id, topic_of(message))


_SERVICE_MESSAGES: dict[Callable[..., Awaitable[None]], tuple[str, ...]] = {
    on_upgrade: ("migrate_to_chat_id", "migrate_from_chat_id"),
    on_topic_closed: ("forum_topic_closed",),
    on_topic_reopened: ("forum_topic_reopened",),
    on_member_left: ("left_chat_member",),
    on_members_added: ("new_chat_members", "group_chat_created"),
}
