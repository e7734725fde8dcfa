"""`TelegramState` keeps everything that Telegram would know, and has the ways to read it."""

import secrets
import time
from collections import OrderedDict
from collections.abc import Callable

from tgbot.sandbox.errors import ApiError, Fault
from tgbot.sandbox.flood import FloodLimiter
from tgbot.sandbox.model import (
    ANONYMOUS_ADMIN,
    BOT_NAME,
    BOT_USERNAME,
    OTHER_BOT,
    Chat,
    File,
    Json,
    Message,
    Tap,
    User,
)
from tgbot.sandbox.updates import Updates
from tgbot.sandbox.waiting import Signal
from tgbot.sandbox.wire import message_json, user_json


class TelegramState:
    def __init__(
        self,
        token: str = "1:sandbox",
        clock: Callable[[], float] = time.time,
        flood_limits: bool = False,
        privacy: bool = True,
        classic: bool = False,
    ) -> None:
        self.token = token
        self.clock = clock
        self.flood_limits = flood_limits
        self.privacy = privacy
        self.classic = classic  # A classic server ignores newer parameters, and lacks newer methods and fields.

        self.bot = User(int(token.partition(":")[0]), BOT_NAME, BOT_USERNAME, is_bot=True)
        anonymous = User(ANONYMOUS_ADMIN, "Group", "GroupAnonymousBot", is_bot=True)
        self.users = {self.bot.id: self.bot, anonymous.id: anonymous}
        self.chats: dict[int, Chat] = {}
        self.files: dict[str, File] = {}
        self.photo_sizes: dict[str, list[File]] = {}  # Each size's id leads to all the photo's sizes, smallest first.
        self.commands: dict[tuple[str, str], list[Json]] = {}  # The key is a scope and a language, as ("default", "").
        self.descriptions: dict[tuple[str, str], str] = {}  # The key is the API field's name and a language.

        self.updates = Updates(clock)
        self.flood = FloodLimiter()
        self.faults: list[Fault] = []
        self.live_taps: OrderedDict[str, Tap] = OrderedDict()

        self.version = 0  # The version rises with each change that a person could see.
        self.changed = Signal()  # It fires with each new version, and after each API call.
        self.stopping = False

    def messages(
        self, chat_id: int, viewer: int | None = None, thread_id: int | None = None, service: bool = False
    ) -> list[Message]:
        """Returns the messages that `viewer` sees, oldest first, in one topic or else in the whole chat."""
        seen = [
            message
            for message in self.chats[chat_id].messages.values()
            if message.ephemeral_for in (None, viewer)
            and thread_id in (None, message.thread_id)
            and (service or not message.service)
        ]
        covered = {message.replaces for message in seen}
        return [message for message in seen if message.id not in covered]

    def fail(self, kind: str, *, retry_after: int = 1) -> None:
        self.faults.append(Fault(kind, retry_after))
        self.mark_changed()

    def take_fault(self, method: str, params: Json) -> Fault | None:
        # The ever-running long poll would use up a fault that is meant for the next call.
        return self.faults.pop(0) if self.faults and method != "getUpdates" else None

    def heal(self) -> None:
        self.faults.clear()
        self.mark_changed()

    def note_call(self, method: str, params: Json, error: ApiError | None = None, injected: bool = False) -> None:
        """The API calls this after each call. An `injected` error is a fault, and not a refusal."""
        self.changed.fire()

    def note_dropped_formatting(self, params: Json) -> None:
        """Telegram drops the formatting past its limit without a word. A test overrides this to hear of it."""

    def mark_changed(self) -> None:
        self.version += 1
        self.changed.fire()

    def post(self, message: Message) -> Message:
        chat = self.chats[message.chat_id]
        chat.last_id += 1
        message.id, message.date = chat.last_id, int(self.clock())
        chat.messages[message.id] = message
        if message.ephemeral_for is None and (message.from_bot or message.sender_id == OTHER_BOT):
            chat.last_bot_to_post = message.sender_id
        if message.file:
            self.files[message.file.id] = message.file
        self.mark_changed()
        return message

    def served_file(self, file_id: str) -> File | None:
        return self.files.get(file_id)

    def keep_photo(self, sizes: list[File]) -> None:
        for size in sizes:
            self.files[size.id], self.photo_sizes[size.id] = size, sizes

    def wire(self, message: Message) -> Json:
        return message_json(message, self.chats[message.chat_id], self.users, self.photo_sizes)

    def find_user(self, user_id: int) -> Json | None:
        return user_json(self.users[user_id]) if user_id in self.users else None


def new_file(name: str, data: bytes, dimensions: tuple[int, int] | None = None) -> File:
    return File(secrets.token_hex(12), name, data, dimensions)
