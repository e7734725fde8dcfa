"""Tables follow their chats here: the bot comes or goes, a group is upgraded, a topic closes, or a member leaves."""

from collections.abc import Awaitable, Callable

from aiogram import Router
from aiogram.types import ChatMemberUpdated, Message

from tgbot.handlers import departures
from tgbot.handlers.greeting import Greeter
from tgbot.handlers.membership import is_out
from tgbot.handlers.place import topic_of
from tgbot.services import Services
from tgbot.tables.table import Table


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
        services.cards.repost(table)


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
    user_id = message.left_chat_member.id
    for table in services.registry.in_chat(message.chat.id):
        if member := table.member(user_id):
            departures.vacate(services, table, member.seat)
            departures.mark_gone(services, table, member)


async def on_members_added(message: Message, services: Services, greeter: Greeter) -> None:
    if message.group_chat_created or any(it.id == services.telegram.bot.id for it in message.new_chat_members or ()):
        greeter.greet(message.chat.id, topic_of(message))


_SERVICE_MESSAGES: dict[Callable[..., Awaitable[None]], tuple[str, ...]] = {
    on_upgrade: ("migrate_to_chat_id", "migrate_from_chat_id"),
    on_topic_closed: ("forum_topic_closed",),
    on_topic_reopened: ("forum_topic_reopened",),
    on_member_left: ("left_chat_member",),
    on_members_added: ("new_chat_members", "group_chat_created"),
}
