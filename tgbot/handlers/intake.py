"""Updates come in here, by long polling or a webhook. Either way Telegram hears "received" only after the commit,
which aiogram's own polling does not wait for."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from secrets import compare_digest
from typing import NamedTuple

from aiogram import Bot, Dispatcher
from aiogram.exceptions import TelegramConflictError, TelegramUnauthorizedError
from aiogram.methods import SetWebhook
from aiogram.types import Update
from aiohttp import web

from tgbot.runtime.errors import BAD_SETTING, TAKEN, OperatorError
from tgbot.services import Services
from tgbot.telegram.calling import API_ERRORS, error_mentions
from tgbot.telegram.failures import reason
from tgbot.telegram.incoming import UPDATE_KINDS, read_update

log = logging.getLogger(__name__)
POLL_SECONDS = 10
"""A poll is short, because deadlines run on until a dead connection is noticed."""
NEWCOMER_SECONDS = 20
"""Two instances on one token both get conflicts. The one that has run for less than this gives way."""
BAD_TOKEN = "Telegram does not accept BOT_TOKEN. Check it with @BotFather."


class Webhook(NamedTuple):
    url: str
    host: str
    port: int


async def _handle(services: Services, dispatcher: Dispatcher, update: Update) -> None:
    if any(getattr(update, kind) for kind in UPDATE_KINDS):
        services.private_topics.note(update)
        await dispatcher.feed_update(services.telegram.bot, update)
        services.flusher.note_commit()


async def poll(bot: Bot, dispatcher: Dispatcher, services: Services) -> None:
    uptime, offset, failures, conflict_logged = services.uptime, None, 0, False
    started = uptime.now()
    while True:
        try:
            # After a failure, a poll that returns at once shows soonest that taps are heard again.
            seconds = 0 if failures else POLL_SECONDS
            updates = await bot.get_updates(offset, None, seconds, UPDATE_KINDS, request_timeout=seconds + 10)
        except TelegramUnauthorizedError:
            raise OperatorError(BAD_TOKEN, BAD_SETTING) from None
        except API_ERRORS as error:
            if isinstance(error, TelegramConflictError):
                if error_mentions(error, "webhook") or not (
                    conflict_logged or uptime.now() - started > NEWCOMER_SECONDS
                ):
                    raise OperatorError("Another instance is already running with this BOT_TOKEN.", TAKEN) from None
                log.error("Another instance is polling with this BOT_TOKEN; stop one of them")
                conflict_logged = True
            uptime.begin_outage("network")
            await services.telegram.back_off(error, failures)
            failures += 1
            continue
        uptime.end_outage("network")
        failures = 0
        for update in updates:
            await _handle(services, dispatcher, update)
            offset = update.update_id + 1


class WebhookServer:
    def __init__(self, services: Services, dispatcher: Dispatcher, webhook: Webhook) -> None:
        self._services, self._dispatcher, self._webhook = services, dispatcher, webhook
        self._bot, self._secret, self._has_heard = services.telegram.bot, "", False

    @asynccontextmanager
    async def listening(self, secret: str) -> AsyncIterator[None]:
        self._secret, (url, host, port), application = secret, self._webhook, web.Application()
        application.router.add_post("/{path:.*}", self._receive)
        runner = web.AppRunner(application, access_log=None, shutdown_timeout=2)
        await runner.setup()
        try:
            try:
                await web.TCPSite(runner, host, port).start()
                method = SetWebhook(url=url, secret_token=secret, allowed_updates=UPDATE_KINDS)
                await self._services.telegram.call_with_retries(lambda: self._bot(method), None)
            except OSError as error:
                raise OperatorError(f"Cannot listen on {host}:{port}: {error.strerror}.") from None
            except API_ERRORS as error:
                raise OperatorError(f"The webhook cannot be set: {reason(error)}.") from None
            yield
        finally:
            await runner.cleanup()

    async def _receive(self, request: web.Request) -> web.Response:
        given = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
        if not (given.isascii() and compare_digest(given, self._secret)):
            return web.Response(status=401)
        try:
            update = read_update(self._bot, await request.json())
        except (ValueError, LookupError, TypeError):
            return web.Response(status=400)
        self._has_heard = True
        self._services.uptime.end_outage("network")
        await _handle(self._services, self._dispatcher, update)
        # Requests that have come together are all handled before the first of them flushes.
        await asyncio.sleep(0)
        self._services.flusher.flush()
        return web.Response()

    async def watch(self) -> None:
        """Stops all deadlines while taps cannot arrive. From here a dead proxy looks like a quiet hour, so Telegram
        is asked how its deliveries are going."""
        uptime = self._services.uptime
        while True:
            self._has_heard = False
            await self._services.clock.sleep(POLL_SECONDS)
            if self._has_heard or not (trouble := await self._trouble()):
                uptime.end_outage("network")
            elif not (self._has_heard or uptime.has_outage("network")):
                log.error("Taps cannot reach the webhook, so all deadlines stand still: %s", trouble)
                uptime.begin_outage("network")

    async def _trouble(self) -> str | None:
        try:
            info = await self._bot.get_webhook_info()
        except API_ERRORS as error:
            return reason(error)
        if info.url != self._webhook.url:
            return "another program has taken this BOT_TOKEN's updates"
        return "Telegram fails to deliver to it" if info.pending_update_count and info.last_error_date else None
