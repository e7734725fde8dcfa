"""This module sets up users, groups and topics. Each change emits the updates that Telegram would."""

from collections.abc import Iterable

from tgbot.sandbox.model import ANONYMOUS_ADMIN, CHANNEL_FORWARDER, OTHER_BOT, Chat, Json, Message, Topic, User
from tgbot.sandbox.state import TelegramState

TOPIC_NAME_LIMIT = 128


class Chats(TelegramState):
    def add_user(self, id: int, first_name: str, username: str | None = None, language_code: str | None = None) -> User:
        """Adds a user, or renames one. Their private chat has the same id."""
        if id <= 0 or id in (self.bot.id, ANONYMOUS_ADMIN, CHANNEL_FORWARDER, OTHER_BOT):
            raise ValueError(f"{id} cannot be a user's id")
        self.users[id] = User(id, first_name, username, language_code)
        self.chats.setdefault(id, Chat(id, "private", first_name, [id])).title = first_name
        self.mark_changed()
        return self.users[id]

    def add_group(
        self,
        id: int,
        title: str,
        members: Iterable[int] = (),
        admins: Iterable[int] = (),
        forum: bool = False,
        supergroup: bool = True,
        with_bot: bool = True,
    ) -> Chat:
        """Adds a group without telling the bot. The first admin owns it."""
        admins = list(admins)
        everyone = list(dict.fromkeys([*members, *admins]))
        if id >= 0 or id in self.chats:
            raise ValueError(f"a group needs a new negative id, not {id}")
        if unknown := [user for user in everyone if user not in self.users]:
            raise ValueError(f"unknown users: {unknown}")
        chat = Chat(id, "supergroup" if supergroup or forum else "group", title, everyone, admins, forum)
        chat.bot_status = "member" if with_bot else "left"
        chat.last_id = 1 if forum else 0  # The id 1 belongs to the General topic.
        self.chats[id] = chat
        self.mark_changed()
        return chat

    def add_topic(self, chat_id: int, name: str, by: int | None = None) -> int:
        """Returns the new topic's id. In every change to a topic, `by` must be an admin, and defaults to the owner."""
        chat, name = self.chats[chat_id], name.strip()
        by = _topic_admin(chat, by)
        if not chat.forum:
            raise ValueError("only a forum has topics: add the group with forum=True")
        if not 0 < len(name) <= TOPIC_NAME_LIMIT:
            raise ValueError(f"a topic's name has 1 to {TOPIC_NAME_LIMIT} characters")
        thread_id = chat.last_id + 1  # A topic's id is that of its first message.
        chat.topics[thread_id] = Topic(name)
        self._service(chat, by, {"forum_topic_created": {"name": name, "icon_color": 0x6FB9F0}}, thread_id)
        return thread_id

    def close_topic(self, chat_id: int, thread_id: int, by: int | None = None) -> None:
        self._set_topic_closed(self.chats[chat_id], thread_id, by, closed=True)

    def reopen_topic(self, chat_id: int, thread_id: int, by: int | None = None) -> None:
        self._set_topic_closed(self.chats[chat_id], thread_id, by, closed=False)

    def delete_topic(self, chat_id: int, thread_id: int, by: int | None = None) -> None:
        """Telegram tells a bot of no deletion: it finds out when a call is refused."""
        chat = self.chats[chat_id]
        _topic_admin(chat, by)
        del chat.topics[thread_id]
        chat.messages = {id: message for id, message in chat.messages.items() if message.thread_id != thread_id}
        self.mark_changed()

    def _set_topic_closed(self, chat: Chat, thread_id: int, by: int | None, closed: bool) -> None:
        by, topic = _topic_admin(chat, by), chat.topics[thread_id]
        if topic.closed != closed:
            topic.closed = closed
            self._service(chat, by, {"forum_topic_closed" if closed else "forum_topic_reopened": {}}, thread_id)

    def _service(self, chat: Chat, by: int, fields: Json, thread_id: int | None = None) -> Message:
        message = self.post(Message(chat.id, by, thread_id=thread_id, service=fields))
        if chat.has_bot:
            self.updates.push("message", self.wire(message))
        return message


def _topic_admin(chat: Chat, user: int | None) -> int:
    if user is None:
        return owner_of(chat)
    if user not in chat.admins:
        raise ValueError("only a forum's admin can manage its topics")
    return user


def owner_of(chat: Chat) -> int:
    return [*chat.admins, *chat.members, ANONYMOUS_ADMIN][0]
