"""These methods act as a person in a chat. What no Telegram client would let them do raises `ValueError`."""

import re
import secrets
from typing import TypedDict, Unpack

from tgbot.sandbox.chats import Chats
from tgbot.sandbox.entities import normalize_text, utf16_length
from tgbot.sandbox.model import ANONYMOUS_ADMIN, BOT_USERNAME, MAX_CAPTION, TAP_LIFETIME, Chat, File, Json, Message, Tap
from tgbot.sandbox.photos import recompress
from tgbot.sandbox.state import new_file
from tgbot.sandbox.wire import user_json

DEEP_LINK = re.compile(rf"(?:https?://)?t\.me/{BOT_USERNAME}(?:\?start=([A-Za-z0-9_-]{{0,64}}))?")
_MOST_LIVE_TAPS = 50_000  # This bounds memory under a clock that stands still.


class Manner(TypedDict, total=False):
    thread_id: int | None
    reply_to: int | None
    anonymous: bool
    entities: list[Json]
    album: str
    has_spoiler: bool
    other: str


class UserActions(Chats):
    def say(self, user: int, chat_id: int, text: str, **how: Unpack[Manner]) -> Message:
        if not (text.strip() or how.get("other")) or utf16_length(text) > 4096:
            raise ValueError("a message has 1 to 4096 characters")
        return self._send(user, chat_id, text, **how)

    def send_document(
        self, user: int, chat_id: int, filename: str, data: bytes, caption: str = "", **how: Unpack[Manner]
    ) -> Message:
        return self._send(user, chat_id, caption, new_file(filename, data), **how)

    def send_photo(self, user: int, chat_id: int, data: bytes, caption: str = "", **how: Unpack[Manner]) -> Message:
        """`data` is a PNG, JPEG or WebP. The message's `file` is the largest of the sizes made from it."""
        if utf16_length(caption) > MAX_CAPTION:
            raise ValueError(f"a caption has at most {MAX_CAPTION} characters")
        sizes = recompress(data)
        return self._send(user, chat_id, caption, sizes[-1], sizes, **how)

    def edit(self, message: Message, text: str, entities: list[Json] | None = None) -> None:
        """Changes the text or the caption of a person's own message."""
        chat = self.chats[message.chat_id]
        message.html, message.edit_date = text, int(self.clock())
        message.text, message.entities = normalize_text(text, entities or [])
        self.mark_changed()
        if self._reaches_bot(chat, message, chat.messages.get(message.reply_to or 0)):
            self.updates.push("edited_message", self.wire(message))

    def open_link(self, user: int, url: str) -> Message:
        if not (link := DEEP_LINK.fullmatch(url)):
            raise ValueError(f"not a deep link to the bot: {url}")
        return self.say(user, user, f"/start {link[1] or ''}")

    def tap(self, user: int, message: Message, data: str) -> Tap:
        """Presses a button. Nothing is checked, since a client can send any data from any message."""
        tap = Tap(str(secrets.randbits(63)), user, message, data, self.clock())
        sender, source = user_json(self.users[user]), self.wire(message)
        live = self.live_taps
        live[tap.id] = tap
        while len(live) > _MOST_LIVE_TAPS or next(iter(live.values())).time < tap.time - TAP_LIFETIME:
            live.popitem(last=False)
        self.updates.push(
            "callback_query",
            {"id": tap.id, "from": sender, "message": source, "chat_instance": str(message.chat_id), "data": data},
        )
        return tap

    def _send(
        self,
        user: int,
        chat_id: int,
        text: str,
        file: File | None = None,
        photo_sizes: list[File] | None = None,
        **how: Unpack[Manner],
    ) -> Message:
        chat, thread_id, anonymous = self.chats[chat_id], how.get("thread_id"), how.get("anonymous")
        if user not in chat.members or user in chat.muted or chat.migrated_to:
            raise ValueError(f"user {user} cannot write to chat {chat_id}")
        if anonymous and user not in chat.admins:
            raise ValueError("only a group's admin can be anonymous")
        original = chat.messages.get(how.get("reply_to") or 0)
        if original and thread_id is None:
            thread_id = chat.thread_of_reply(original)
        if thread_id is not None and not chat.has_thread(thread_id):
            raise ValueError(f"chat {chat_id} has no topic {thread_id}")
        if thread_id is not None and chat.forum and chat.topics[thread_id].closed and user not in chat.admins:
            raise ValueError("only an admin can write to a closed topic")
        if chat.private:
            chat.bot_status = "member"
        message = Message(chat_id, ANONYMOUS_ADMIN if anonymous else user, thread_id=thread_id, html=text, file=file)
        message.text, message.entities = normalize_text(text, how.get("entities", []))
        message.album, message.other = how.get("album"), how.get("other")
        message.has_spoiler = how.get("has_spoiler", False)
        if original:
            message.reply_to = original.id
            # A reply to an ephemeral message is itself ephemeral.
            message.ephemeral_for = original.ephemeral_for
        if photo_sizes:
            self.keep_photo(photo_sizes)
        self.post(message)
        if self._reaches_bot(chat, message, original):
            self.updates.push("message", self.wire(message))
        return message

    def _reaches_bot(self, chat: Chat, message: Message, original: Message | None) -> bool:
        if not chat.has_bot:
            return False
        if chat.private or not self.privacy or chat.bot_status == "administrator" or (original and original.from_bot):
            return True
        first = message.entities[0] if message.entities else None
        if not first or first["type"] != "bot_command" or first["offset"]:
            return False
        if addressee := message.text[: first["length"]].partition("@")[2]:
            return addressee.lower() == BOT_USERNAME
        return not chat.has_other_bot or chat.last_bot_to_post == self.bot.id
