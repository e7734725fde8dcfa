"""This module sets up users and groups, and changes them. Each change emits the updates that Telegram would."""

from collections.abc import Iterable

from tgbot.sandbox.model import ANONYMOUS_ADMIN, CHANNEL_FORWARDER, OTHER_BOT, Chat, Json, Message, Topic, User
from tgbot.sandbox.state import TelegramState
from tgbot.sandbox.wire import chat_json, member_json, user_json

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

    def add_bot(self, chat_id: int, by: int, silent: bool = False) -> None:
        """Here and below, `silent` omits the service message, as large groups and those with hidden members do."""
        chat = self.chats[chat_id]
        self._set_bot_status(chat, by, "member")
        if not silent:
            self._service(chat, by, {"new_chat_members": [user_json(self.bot)]})

    def add_other_bot(self, chat_id: int) -> None:
        """Adds a second bot. A bare command then reaches our bot only if ours was the last bot to post in the chat."""
        self.users[OTHER_BOT] = User(OTHER_BOT, "Other bot", "other_bot", is_bot=True)
        self.chats[chat_id].has_other_bot = True

    def post_as_other_bot(self, chat_id: int, text: str, thread_id: int | None = None) -> Message:
        """Posts a message that our bot never receives, since bots do not hear each other."""
        self.add_other_bot(chat_id)
        return self.post(Message(chat_id, OTHER_BOT, thread_id=thread_id, html=text, text=text))

    def add_channel_post(self, chat_id: int, text: str) -> int:
        """Shows a linked channel's post in its discussion group, and returns the `thread_id` of its comments."""
        chat = self.chats[chat_id]
        if chat.type != "supergroup" or chat.forum:
            raise ValueError("a channel's discussion group is a supergroup with no topics")
        self.users[CHANNEL_FORWARDER] = User(CHANNEL_FORWARDER, "Telegram")
        post = self.post(Message(chat_id, CHANNEL_FORWARDER, html=text, text=text))
        chat.channel_posts.append(post.id)
        if chat.has_bot:
            self.updates.push("message", self.wire(post))
        return post.id

    def kick_bot(self, chat_id: int, by: int) -> None:
        chat = self.chats[chat_id]
        self._set_bot_status(chat, by, "kicked")
        farewell = self._service(chat, by, {"left_chat_member": user_json(self.bot)})
        self.updates.push("message", self.wire(farewell))

    def block_bot(self, user: int) -> None:
        self._set_bot_status(self.chats[user], user, "kicked")

    def unblock_bot(self, user: int) -> None:
        self._set_bot_status(self.chats[user], user, "member")

    def join(self, chat_id: int, user: int, silent: bool = False) -> None:
        chat, joined = self.chats[chat_id], user_json(self.users[user])
        if user not in chat.members:
            chat.members.append(user)
            chat.removed = [other for other in chat.removed if other != user]
            self.mark_changed()
            if not silent:
                self._service(chat, user, {"new_chat_members": [joined]})

    def leave(self, chat_id: int, user: int, silent: bool = False) -> None:
        self._drop_member(self.chats[chat_id], user, user, silent)

    def remove(self, chat_id: int, user: int, by: int, silent: bool = False) -> None:
        chat = self.chats[chat_id]
        if by not in chat.admins:
            raise ValueError("only a group's admin can remove a member")
        self._drop_member(chat, user, by, silent)
        chat.removed.append(user)

    def upgrade(self, chat_id: int) -> int:
        """Turns a basic group into a supergroup, and returns its new id."""
        old = self.chats[chat_id]
        if old.type != "group" or old.migrated_to:
            raise ValueError("only a basic group can be upgraded: add it with supergroup=False")
        new_id = chat_id - 10**12
        while new_id in self.chats:
            new_id -= 1
        new, by = self.add_group(new_id, old.title, old.members, old.admins, with_bot=False), _owner(old)
        old.migrated_to = new_id
        if old.has_bot:
            # The bot first seems to have been added to a new chat, and only then learns why.
            self._set_bot_status(new, by, old.bot_status)
        self._service(old, by, {"migrate_to_chat_id": new_id})
        self._service(new, ANONYMOUS_ADMIN, {"migrate_from_chat_id": chat_id})
        return new_id

    def switch_topics(self, chat_id: int, on: bool) -> None:
        """Turns a group's topics on or off without telling the bot. The topics and their messages are kept."""
        chat = self.chats[chat_id]
        if chat.type != "supergroup":
            raise ValueError("only a supergroup can have topics")
        chat.forum = on
        self.mark_changed()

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

    def delete_message(self, chat_id: int, message_id: int) -> None:
        del self.chats[chat_id].messages[message_id]
        self.mark_changed()

    def _drop_member(self, chat: Chat, user: int, by: int, silent: bool) -> None:
        chat.members.remove(user)
        chat.admins = [admin for admin in chat.admins if admin != user]
        self.mark_changed()
        if not silent:
            self._service(chat, by, {"left_chat_member": user_json(self.users[user])})

    def _set_topic_closed(self, chat: Chat, thread_id: int, by: int | None, closed: bool) -> None:
        by, topic = _topic_admin(chat, by), chat.topics[thread_id]
        if topic.closed != closed:
            topic.closed = closed
            self._service(chat, by, {"forum_topic_closed" if closed else "forum_topic_reopened": {}}, thread_id)

    def _set_bot_status(self, chat: Chat, by: int, status: str) -> None:
        change = {
            "chat": chat_json(chat),
            "from": user_json(self.users[by]),
            "date": int(self.clock()),
            "old_chat_member": member_json(self.bot, chat.bot_status, self.classic),
            "new_chat_member": member_json(self.bot, status, self.classic),
        }
        chat.bot_status = status
        self.updates.push("my_chat_member", change)
        self.mark_changed()

    def _service(self, chat: Chat, by: int, fields: Json, thread_id: int | None = None) -> Message:
        message = self.post(Message(chat.id, by, thread_id=thread_id, service=fields))
        if chat.has_bot:
            self.updates.push("message", self.wire(message))
        return message


def _topic_admin(chat: Chat, user: int | None) -> int:
    if user is None:
        return _owner(chat)
    if user not in chat.admins:
        raise ValueError("only a forum's admin can manage its topics")
    return user


def _owner(chat: Chat) -> int:
    return [*chat.admins, *chat.members, ANONYMOUS_ADMIN][0]
