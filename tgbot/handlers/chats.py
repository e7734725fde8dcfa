"""What happens to the chats themselves: the bot added or removed, an upgrade, a topic closed, a member gone."""

from aiogram.types import ChatMemberUpdated, Message

from tgbot.delivery import markup
from tgbot.handlers import privacy
from tgbot.handlers.visit import reply, thread_of, words_at
from tgbot.services import Services
from tgbot.tables.table import Table

_SERVICE_FIELDS = (
    "new_chat_members", "group_chat_created", "left_chat_member", "migrate_to_chat_id", "migrate_from_chat_id",
    "forum_topic_closed", "forum_topic_reopened",
)  # fmt: skip


async def is_service_message(message: Message) -> bool:
    return any(getattr(message, name) is not None for name in _SERVICE_FIELDS)


def _tables_in(services: Services, chat_id: int) -> list[Table]:
    return services.registry.sound(services.store.tables.in_chat(chat_id))


def _reopen(services: Services, table: Table) -> None:
    if table.reach == "shut":
        services.registry.set_reach(table, "open")
        services.cards.bring_back(table)


async def on_own_status(update: ChatMemberUpdated, services: Services) -> None:
    for table in _tables_in(services, update.chat.id):
        if update.new_chat_member.status in ("left", "kicked"):
            if table.reach == "open":
                services.registry.set_reach(table, "shut")
        else:
            _reopen(services, table)


async def on_service_message(message: Message, services: Services) -> None:
    chat_id, registry = message.chat.id, services.registry
    if message.migrate_to_chat_id or message.migrate_from_chat_id:
        for table in _tables_in(services, message.migrate_from_chat_id or chat_id):
            registry.move(table, message.migrate_to_chat_id or chat_id, table.thread_id)
            services.cards.wake(table)
    elif message.forum_topic_closed or message.forum_topic_reopened:
        if topic := registry.at(chat_id, thread_of(message)):
            _reopen(services, topic) if message.forum_topic_reopened else registry.set_reach(topic, "shut")
    elif gone := message.left_chat_member:
        for table in _tables_in(services, chat_id):
            if member := table.member(gone.id):
                privacy.vacate(services, table, member.seat)
                registry.enrol(table, gone.id, member.name, in_chat=False)
    else:
        added = any(user.id == services.wire.bot.id for user in message.new_chat_members or ())
        if (added or message.group_chat_created) and not services.store.tables.in_chat(chat_id):
            words = words_at(services, chat_id)
            keys = markup.single(words.plain("button.play"), markup.Press("x", 0, route="play"))
            reply(services, message, words.html("message.greeting"), keys)
