"""Tests need more of the stand-in than the sandbox does: a log of calls, a webhook, and what befalls real chats."""

import asyncio
from collections import ChainMap, Counter, deque
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from tests.support.quirks import QUIRKS
from tests.support.webhook import WEBHOOK_METHODS, Webhook
from tgbot.sandbox import snapshot
from tgbot.sandbox.api.methods import METHODS
from tgbot.sandbox.chats import owner_of
from tgbot.sandbox.errors import Fault
from tgbot.sandbox.model import ANONYMOUS_ADMIN, CHANNEL_FORWARDER, OTHER_BOT, Chat, Json, Message, Tap, User
from tgbot.sandbox.standin import StandIn
from tgbot.sandbox.updates import Updates
from tgbot.sandbox.wire import chat_json, member_json, user_json

T = TypeVar("T")


@dataclass(slots=True)
class Call:
    method: str
    params: Json  # Numbers, flags and nested JSON are already decoded.
    status: int  # The status is 0 if the caller got no answer at all.
    time: float
    description: str = ""
    injected: bool = False


@dataclass
class AimedFault(Fault):
    method: str | None
    chat_id: int | None
    times: int
    after: bool

    def matches(self, method, chat_id):
        named = self.method.lower() == method.lower() if self.method else method not in ("getUpdates", "getChatMember")
        return named and self.chat_id in (None, chat_id)


class RepeatingUpdates(Updates):
    def __init__(self, clock):
        super().__init__(clock)
        self._recent = deque(maxlen=1000)

    def queue(self, body):
        self._recent.append(body)
        super().queue(body)

    def redeliver(self, count):
        for body in list(self._recent)[max(len(self._recent) - count, 0) :]:
            super().queue(body)
        self.pending.sort(key=lambda update: update.id)


class RiggedStandIn(StandIn):
    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.updates = RepeatingUpdates(self.clock)
        self.webhook, self.methods = Webhook(self.updates), ChainMap({}, WEBHOOK_METHODS, QUIRKS, METHODS)
        self.ignores_ephemeral = False  # Bot API 10.2 has the rest, but posts an ephemeral message in public.
        self.longest_ephemeral_edit = 4096  # Some servers stop at 1,024.
        self.files_folder: Path | None = None  # A self-hosted server puts files in this --dir, and serves none.
        self.local_mode = True  # With that server's --local, getFile gives a whole path.
        self.record = True  # `calls` and `taps` grow only while this is set; `refusals` and `counts` always do.
        self.calls: list[Call] = []
        self.taps: list[Tap] = []
        self.refusals: list[Call] = []
        self.counts: Counter[str] = Counter()

    async def stop(self):
        await self.webhook.delete()
        await super().stop()

    def served_file(self, file_id):
        return None if self.files_folder else super().served_file(file_id)

    def dump(self):
        return snapshot.dump(self)

    def restore(self, data):
        snapshot.restore(self, data)
        return self

    # What goes wrong

    def fail(self, kind, method=None, chat_id=None, times=1, retry_after=1, after=False):
        """Fails the next matching calls, but a poll or a question about a member only if it is named. With `after`,
        only the answer is lost."""
        if times > 0:
            self.faults.append(AimedFault(kind, retry_after, method, chat_id, times, after))
            self.mark_changed()

    def take_fault(self, method, params):
        fault = next((it for it in self.faults if it.matches(method, params.get("chat_id"))), None)
        if fault:
            fault.times -= 1
            if not fault.times:
                self.faults.remove(fault)
            if fault.after:
                self.methods[method](self, params)
        return fault

    # What the bot has done

    def note_call(self, method, params, error=None, injected=False):
        self.counts[method] += 1
        status, description = (error.status, error.description) if error else (200, "")
        call = Call(method, params, status, self.clock(), description, injected)
        if self.record:
            self.calls.append(call)
        if error and not injected:
            self.refusals.append(call)
        super().note_call(method, params, error, injected)

    def note_dropped_formatting(self, params):
        self.refusals.append(Call("entities", params, 200, self.clock(), "formatting past the limit was dropped"))

    async def drained(self, timeout: float = 30) -> None:  # noqa: ASYNC109
        """Waits until the bot has confirmed every update."""
        if not await self.updates.changed.within(timeout, lambda: not self.updates.pending):
            raise TimeoutError(f"{len(self.updates.pending)} updates are still unconfirmed after {timeout} s")

    async def until(self, predicate: Callable[[], T], timeout: float = 30) -> T:  # noqa: ASYNC109
        """Waits until `predicate`, checked after each API call, gives something true, and returns that."""
        try:
            async with asyncio.timeout(timeout):
                return await self.changed.until(predicate)
        except TimeoutError:
            # It may depend on something that changed with no call to announce it.
            if result := predicate():
                return result
            refusals = [f"{call.method}: {call.description}" for call in self.refusals[-3:]]
            raise TimeoutError(f"still waiting after {timeout} s; the last refusals: {refusals}") from None

    # What people do

    def tap(self, user, message, data, inaccessible=False):
        """An `inaccessible` message comes with the tap as one that is too old does, with nothing but its address."""
        tap = super().tap(user, message, data)
        if inaccessible:
            address = {"chat": chat_json(self.chats[message.chat_id]), "message_id": message.id, "date": 0}
            self.updates.pending[-1].body["callback_query"]["message"] = address
        if self.record:
            self.taps.append(tap)
        return tap

    def redeliver(self, n=1):
        """Queues the last `n` updates again, under the same ids."""
        self.updates.redeliver(n)

    def _send(self, user, chat_id, *arguments, **options):
        if chat_id == user and self.chats[chat_id].bot_status == "kicked":
            self.unblock_bot(user)
        return super()._send(user, chat_id, *arguments, **options)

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
        new, by = self.add_group(new_id, old.title, old.members, old.admins, with_bot=False), owner_of(old)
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

    def delete_message(self, chat_id: int, message_id: int) -> None:
        del self.chats[chat_id].messages[message_id]
        self.mark_changed()

    def _drop_member(self, chat: Chat, user: int, by: int, silent: bool) -> None:
        chat.members.remove(user)
        chat.admins = [admin for admin in chat.admins if admin != user]
        self.mark_changed()
        if not silent:
            self._service(chat, by, {"left_chat_member": user_json(self.users[user])})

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
