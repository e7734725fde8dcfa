"""This module fetches a file that someone has sent."""

import io
from typing import Any

from aiohttp import ClientError

from tgbot.telegram.calling import API_ERRORS, Telegram

DOWNLOAD_ERRORS = (*API_ERRORS, ClientError, OSError)
"""Log only the type of such an error: its message may hold the bot's token."""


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
