"""Taking updates in, by long polling or a webhook. Either way Telegram hears "received" only after the commit, which
aiogram's own polling does not wait for."""

import logging
from secrets import compare_digest
from typing import NamedTuple

from aiogram import Bot, Dispatcher
from aiogram.exceptions import TelegramConflictError, TelegramUnauthorizedError
from aiogram.methods import SetWebhook
from aiogram.types import Update
from aiohttp import web

from tgbot.delivery.failures import reason
from tgbot.delivery.incoming import UPDATE_KINDS, read_update
from tgbot.delivery.telegram import API_ERRORS, Telegram, error_mentions
from tgbot.errors import BAD_SETTING, TAKEN, OperatorError
from tgbot.services import Services

log = logging.getLogger(__name__)
POLL_SECONDS = 10
"""Short, since deadlines run on until a dead connection is noticed."""
NEWCOMER_SECONDS = 20
"""Of two instances on one token, both get conflicts. The one that has only just started gives way."""
BAD_TOKEN = "Telegram does not accept BOT_TOKEN. Check it with @BotFather."


class Webhook(NamedTuple):
    url: str
    host: str
    port: int


async def _handle(bot: Bot, dispatcher: Dispatcher, update: Update) -> None:
    if any(getattr(update, kind) for kind in UPDATE_KINDS):
        await dispatcher.feed_update(bot, update)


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
            await _handle(bot, dispatcher, update)
            offset = update.update_id + 1


async def serve_webhook(telegram: Telegram, dispatcher: Dispatcher, webhook: Webhook, secret: str) -> web.AppRunner:
    bot, application = telegram.bot, web.Application()

    async def receive(request: web.Request) -> web.Response:
        given = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
        if not (given.isascii() and compare_digest(given, secret)):
            return web.Response(status=401)
        try:
            update = read_update(bot, await request.json())
        except (ValueError, LookupError, TypeError):
            return web.Response(status=400)
        await _handle(bot, dispatcher, update)
        return web.Response()

    application.router.add_post("/{path:.*}", receive)
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=2)
    await runner.setup()
    try:
        await web.TCPSite(runner, webhook.host, webhook.port).start()
        method = SetWebhook(url=webhook.url, secret_token=secret, allowed_updates=UPDATE_KINDS)
        await telegram.call_with_retries(lambda: bot(method), None)
    except OSError as error:
        await runner.cleanup()
        raise OperatorError(f"Cannot listen on {webhook.host}:{webhook.port}: {error.strerror}.") from None
    except API_ERRORS as error:
        await runner.cleanup()
        raise OperatorError(f"The webhook cannot be set: {reason(error)}.") from None
    return runner
