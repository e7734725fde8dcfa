"""In the live check, each kind of message that the game uses is sent to a real chat, edited and deleted."""

import io
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from typing import Any, TypeVar

from aiogram import Bot
from aiogram.exceptions import TelegramBadRequest, TelegramMigrateToChat, TelegramRetryAfter
from aiogram.methods import (
    DeleteMessage,
    EditMessageReplyMarkup,
    EditMessageText,
    SendDocument,
    SendMessage,
    SendPhoto,
    TelegramMethod,
)
from aiogram.types import (
    BufferedInputFile,
    EphemeralMessageParameters,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    Message,
)
from PIL import Image

from tgbot.delivery.attachments import is_forbidden
from tgbot.doctor.findings import Finding, failed, ok, skipped, warning
from tgbot.runtime.clock import Clock
from tgbot.telegram.calling import API_ERRORS, TRANSIENT_ERRORS, error_mentions
from tgbot.telegram.client import DownloadError
from tgbot.telegram.failures import reason

T = TypeVar("T")
CHECKS = ("message", "photo", "file", "download", "countdown", "server")
TEXT = "silence doctor"
FILE = b"A check by silence doctor. It is deleted at once.\n" * 2000
"""The file is about 100 KB, as the picture is: some networks cut a connection only after its first kilobytes."""
FLOOD_WAITS = 3
LONGEST_FLOOD_WAIT = 60
_KEYS = InlineKeyboardMarkup(
    inline_keyboard=[[InlineKeyboardButton(text=TEXT, url="https://telegram.org", style="primary")]]
)
_CHAT_CURE = "Check the id, and that the bot may write there: add it to the group, or send it /start in private."
_UPLOAD_CURE = "If text passes and uploads do not, try another proxy or relay, or raise its size and time limits."


def _picture() -> bytes:
    picture = io.BytesIO()
    Image.effect_noise((400, 240), 64).save(picture, "PNG")
    return picture.getvalue()


class _StepFailedError(Exception):
    def __init__(self, step: str, error: Exception) -> None:
        super().__init__(f"It cannot be {step}: {reason(error)}.")
        self.error = error


class ChatCheck:
    def __init__(self, bot: Bot, chat_id: int, clock: Clock, *, classic: bool) -> None:
        self._bot, self._chat_id, self._clock, self._classic = bot, chat_id, clock, classic
        self._quietly: dict[str, Any] = {"chat_id": chat_id, "disable_notification": True}

    async def run(self) -> AsyncIterator[Finding]:
        message = await self._message()
        yield message
        if message.status == "failed":
            return
        upload = BufferedInputFile(_picture(), "check.png")
        finding, _ = await self._attachment("photo", SendPhoto(photo=upload, **self._quietly))
        yield finding
        upload = BufferedInputFile(FILE, "check.txt")
        finding, sent = await self._attachment("file", SendDocument(document=upload, **self._quietly))
        yield finding
        yield await self._download(sent.document.file_id) if sent and sent.document else skipped("download")
        countdown, has_countdowns = await self._countdown()
        yield countdown
        yield self._advice(has_countdowns, await self._has_ephemeral_messages())

    async def _call(self, method: TelegramMethod[T]) -> T:
        """Only a flood limit is waited out. Any other failure is what the operator came to see."""
        for _ in range(FLOOD_WAITS):
            try:
                return await self._bot(method)
            except TelegramRetryAfter as error:
                if error.retry_after > LONGEST_FLOOD_WAIT:
                    raise
                await self._clock.sleep(error.retry_after)
        return await self._bot(method)

    async def _step(self, name: str, method: TelegramMethod[T]) -> T:
        try:
            return await self._call(method)
        except API_ERRORS as error:
            raise _StepFailedError(name, error) from None

    async def _send_edit_delete(
        self, send: TelegramMethod[Message], edit: Callable[..., TelegramMethod[Any]], **change: Any
    ) -> Message:
        sent = await self._step("sent", send)
        place: dict[str, Any] = {"chat_id": self._chat_id, "message_id": sent.message_id}
        try:
            await self._step("edited", edit(**place, **change))
        finally:
            await self._step("deleted, so delete it by hand", DeleteMessage(**place))
        return sent

    async def _message(self) -> Finding:
        try:
            send = SendMessage(text=TEXT, **self._quietly)
            await self._send_edit_delete(send, EditMessageText, text=f"<b>{TEXT}</b>", reply_markup=_KEYS)
        except _StepFailedError as failure:
            if isinstance(failure.error, TelegramMigrateToChat):
                return failed("message", str(failure), f"Use --chat {failure.error.migrate_to_chat_id}.")
            passing = isinstance(failure.error, TRANSIENT_ERRORS)
            return failed("message", str(failure), "Try again in a minute." if passing else _CHAT_CURE)
        return ok("message", "Sent, edited and deleted.")

    async def _attachment(self, name: str, send: TelegramMethod[Message]) -> tuple[Finding, Message | None]:
        try:
            sent = await self._send_edit_delete(send, EditMessageReplyMarkup, reply_markup=_KEYS)
        except _StepFailedError as failure:
            forbidden = is_forbidden(failure.error)
            cure = f"Allow {name}s in the group's permissions, or make the bot an admin." if forbidden else _UPLOAD_CURE
            return warning(name, str(failure), cure), None
        return ok(name, "Sent, edited and deleted."), sent

    async def _download(self, file_id: str) -> Finding:
        trouble, received = "Uploaded scenarios cannot be fetched", io.BytesIO()
        cure = "Check that the proxy or relay passes getFile and /file/."
        try:
            await self._bot.download(file_id, received)
        except DownloadError as error:
            return warning("download", f"{trouble}: {error.reason}.", error.cure or cure)
        except API_ERRORS as error:
            return warning("download", f"{trouble}: {reason(error)}.", cure)
        if received.getvalue() != FILE:
            return warning("download", f"{trouble}: something else came back in the file's place.", cure)
        return ok("download", "The file came back whole.")

    async def _countdown(self) -> tuple[Finding, bool | None]:
        """Returns the finding, and whether the server has countdowns, or None if that is still unknown."""

        def text(minutes: int) -> str:
            unix = int(self._clock.wall()) + 60 * minutes
            return f'{TEXT}: <tg-time unix="{unix}" format="r">{minutes}:00</tg-time>'

        try:
            await self._send_edit_delete(SendMessage(text=text(1), **self._quietly), EditMessageText, text=text(2))
        except _StepFailedError as failure:
            if not error_mentions(failure.error, "can't parse entities"):
                return warning("countdown", str(failure), "Try again in a minute."), None
            if self._classic:
                return ok("countdown", "The server has none, and SILENCE_CLASSIC=1 needs none."), False
            return warning("countdown", str(failure), "Set SILENCE_CLASSIC=1."), False
        return ok("countdown", "Sent, edited and deleted."), True

    async def _has_ephemeral_messages(self) -> bool | None:
        """The bot addresses one to itself. A server that knows them refuses that, and an older one posts it."""
        hidden = EphemeralMessageParameters(receiver_user_id=self._bot.id)
        try:
            sent = await self._call(SendMessage(text=TEXT, ephemeral_message_parameters=hidden, **self._quietly))
        except API_ERRORS as error:
            return True if isinstance(error, TelegramBadRequest) else None
        if sent.ephemeral_message_id is None:
            with suppress(*API_ERRORS):
                await self._call(DeleteMessage(chat_id=self._chat_id, message_id=sent.message_id))
        return sent.ephemeral_message_id is not None

    def _advice(self, countdowns: bool | None, ephemeral: bool | None) -> Finding:
        features = {"countdowns": countdowns, "ephemeral messages": ephemeral}
        if lacks := " and ".join(name for name, has in features.items() if has is False):
            if self._classic:
                return ok("server", f"It lacks {lacks}, so SILENCE_CLASSIC=1 suits it.")
            return warning("server", f"It lacks {lacks}.", "Set SILENCE_CLASSIC=1, or upgrade the server.")
        if None in features.values():
            return warning("server", "Which settings suit it is unknown, as a call failed.", "Try again in a minute.")
        needless = " SILENCE_CLASSIC=1 is not needed." if self._classic else ""
        return ok("server", f"It has countdowns and ephemeral messages, so the default settings suit it.{needless}")
