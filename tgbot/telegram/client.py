"""The client is aiogram's `Bot`, set up from the settings. It fetches people's files, from a self-hosted server too."""

import asyncio
import io
import logging
import os
import shutil
from pathlib import Path
from typing import Any, BinaryIO

from aiogram import Bot
from aiogram.client.default import DefaultBotProperties
from aiogram.client.telegram import TelegramAPIServer
from aiohttp import ClientError, ClientResponseError

from tgbot.settings import Settings
from tgbot.telegram.calling import API_ERRORS, Telegram
from tgbot.telegram.failures import FailureLog, reason
from tgbot.telegram.session import LeanSession

log = logging.getLogger(__name__)
REQUEST_SECONDS = 15
CONNECTIONS = 200
FILES_CURE = "A self-hosted server serves no files: set BOT_API_DIR to its --dir, and let the bot's user read it."
DOWNLOAD_ERRORS = (*API_ERRORS, ClientError, OSError)
"""Log only the type of such an error: its message may hold the bot's token."""


class DownloadError(OSError):
    """Its message is safe to show, unlike those of the errors it replaces, whose URL or path holds the token."""

    def __init__(self, reason: str, cure: str) -> None:
        super().__init__(f"{reason}. {cure}".rstrip())
        self.reason, self.cure = reason, cure


class Client(Bot):
    def __init__(self, settings: Settings) -> None:
        server = TelegramAPIServer.from_base(settings.api_url())
        session = LeanSession(server, REQUEST_SECONDS, CONNECTIONS, settings.proxy())
        default = DefaultBotProperties(parse_mode="HTML", link_preview_is_disabled=True)
        super().__init__(settings.token(), session, default)
        self._has_own_server, self._server_folder = settings.bot_api_url is not None, settings.bot_api_dir
        self._logs_failures = False

    def log_failures(self) -> None:
        """Starts logging failed calls. Until then, the caller reports them."""
        self._logs_failures = True
        self.session.middleware(FailureLog())

    async def download_file(
        self,
        file_path: str | Path,
        destination: BinaryIO | Path | str | None = None,
        timeout: int = 30,  # noqa: ASYNC109
        chunk_size: int = 65536,
        seek: bool = True,
    ) -> BinaryIO | None:
        stored = None
        try:
            if stored := self._on_disk(file_path):
                return await asyncio.to_thread(_copy, stored, destination, seek)
            return await super().download_file(file_path, destination, timeout, chunk_size, seek)
        except (ClientError, OSError) as error:
            misplaced = self._has_own_server and (stored or isinstance(error, ClientResponseError))
            failure = DownloadError(reason(error), FILES_CURE if misplaced else "")
            if self._logs_failures:
                log.warning("A download failed: %s", failure)
            raise failure from None

    def _on_disk(self, file_path: str | Path) -> Path | None:
        """A self-hosted server keeps a file as DIR/TOKEN/KIND/NAME. Nothing else is read, whatever path a server
        names: a relay is someone else's machine, and the faults found in an upload quote its lines."""
        if not self._has_own_server:
            return None
        # The server writes "~" where the file system allows no colon.
        given, own_names = Path(file_path), (self.token, self.token.replace(":", "~"))
        candidates = [given] if given.is_absolute() else []
        if self._server_folder:
            candidates += [self._server_folder.joinpath(name, *given.parts[-2:]) for name in own_names]
        for candidate in candidates:
            path = Path(os.path.normpath(candidate))
            if path.parent.parent.name in own_names and os.path.isfile(path):
                return path
        return None


def _copy(source: Path, destination: BinaryIO | Path | str | None, seek: bool) -> BinaryIO | None:
    if isinstance(destination, Path | str):
        shutil.copyfile(source, destination)
        return None
    target = io.BytesIO() if destination is None else destination
    with source.open("rb") as file:
        shutil.copyfileobj(file, target)
    if seek:
        target.seek(0)
    return target


class TooBigError(Exception):
    pass


class _Limited(io.BytesIO):
    """This buffer stops at the limit, since the size that a message states is optional and may be wrong."""

    def __init__(self, limit: int) -> None:
        super().__init__()
        self._limit = limit

    def write(self, chunk: Any, /) -> int:
        if self.tell() + len(chunk) > self._limit:
            raise TooBigError
        return super().write(chunk)


async def download(telegram: Telegram, file_id: str, most_bytes: int) -> bytes:
    async def fetch() -> bytes:
        file = _Limited(most_bytes)
        await telegram.bot.download(file_id, file)
        return file.getvalue()

    return await telegram.call_with_retries(fetch, None)
