"""This module pushes updates to a webhook in order, and repeats each until it is answered with a 200."""

import asyncio
import re
from urllib.parse import urlsplit

import aiohttp

from tgbot.sandbox.api.methods import METHODS
from tgbot.sandbox.errors import ApiError, bad_request
from tgbot.sandbox.model import Json
from tgbot.sandbox.updates import Updates

LOOPBACK = ("127.0.0.1", "localhost", "::1")
_SECRET = re.compile(r"[A-Za-z0-9_-]{0,256}")
_FIRST_PAUSE, _LONGEST_PAUSE = 0.02, 1.0


class Webhook:
    def __init__(self, updates: Updates) -> None:
        self.url = ""
        self.last_error: Json = {}
        self._updates = updates
        self._task: asyncio.Task[None] | None = None

    async def set(self, url: str, secret: str) -> None:
        try:
            parts = urlsplit(url)
            local = parts.scheme in ("http", "https") and parts.hostname in LOOPBACK and "@" not in parts.netloc
        except ValueError:
            local = False
        if not local:
            raise bad_request("bad webhook: the sandbox delivers only to loopback addresses")
        if not _SECRET.fullmatch(secret):
            raise bad_request("secret token contains unallowed characters")
        await self.delete()
        self.url = url
        self._updates.interrupt("Conflict: terminated by setWebhook request")
        self._task = asyncio.create_task(self._deliver(url, secret))

    async def delete(self) -> None:
        task, self._task, self.url, self.last_error = self._task, None, "", {}
        if task:
            task.cancel()
            await asyncio.wait([task])

    async def _deliver(self, url: str, secret: str) -> None:
        updates, pause = self._updates, _FIRST_PAUSE
        headers = {"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {}
        async with aiohttp.ClientSession(headers=headers, timeout=aiohttp.ClientTimeout(total=60)) as session:
            while True:
                await updates.changed.until(lambda: updates.pending)
                update = updates.pending[0]
                if update.expires >= updates.clock() and (error := await _post(session, url, update.body)):
                    self.last_error = {"last_error_date": int(updates.clock()), "last_error_message": error}
                    await asyncio.sleep(pause)
                    pause = min(pause * 2, _LONGEST_PAUSE)
                    continue
                pause = _FIRST_PAUSE
                if update in updates.pending:
                    updates.pending.remove(update)
                    updates.changed.fire()


async def _post(session: aiohttp.ClientSession, url: str, body: Json) -> str | None:
    """Sends one update, and returns what went wrong, if anything."""
    try:
        # A redirect could lead off this machine.
        async with session.post(url, json=body, allow_redirects=False) as response:
            await response.read()
    except TimeoutError:
        return "Read timeout expired"
    except aiohttp.ClientError:
        return "Connection refused"
    return None if response.status == 200 else f"Wrong response from the webhook: {response.status} {response.reason}"


def _get_updates(tg, params):
    if tg.webhook.url:
        raise ApiError(
            409,
            "Conflict: can't use getUpdates method while webhook is active; "
            "use deleteWebhook to delete the webhook first",
        )
    return METHODS["getUpdates"](tg, params)


async def _set_webhook(tg, params):
    if params.get("url"):
        await tg.webhook.set(params["url"], params.get("secret_token", ""))
    else:
        await tg.webhook.delete()
    tg.updates.allowed = params.get("allowed_updates", tg.updates.allowed)
    return True


def _get_webhook_info(tg, params):
    return METHODS["getWebhookInfo"](tg, params) | {"url": tg.webhook.url} | tg.webhook.last_error


WEBHOOK_METHODS = {
    "getUpdates": _get_updates,
    "setWebhook": _set_webhook,
    "deleteWebhook": lambda tg, params: _set_webhook(tg, {}),
    "getWebhookInfo": _get_webhook_info,
}
