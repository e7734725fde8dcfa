"""Taking updates in, by long polling or a webhook. Either way Telegram hears "received" only after the commit, which
aiogram's own runners do not wait for."""

import hmac
import logging
from typing import NamedTuple

from aiogram import Bot, Dispatcher
from aiogram.exceptions import TelegramConflictError, TelegramUnauthorizedError
from aiogram.types import Update
from aiohttp import web

from tgbot.delivery.wire import FAILURES, says
from tgbot.errors import OperatorError
from tgbot.services import Services

log = logging.getLogger(__name__)
UPDATE_KINDS = ["message", "callback_query", "my_chat_member"]
POLL_SECONDS = 25
NEWCOMER_SECONDS = 20
"""Of two instances on one token, both get conflicts. The one that has only just started gives way."""
BAD_TOKEN = "Telegram does not accept BOT_TOKEN. Check it with @BotFather."


class Webhook(NamedTuple):
    url: str
    host: str
    port: int


async def poll(bot: Bot, dispatcher: Dispatcher, services: Services) -> None:
    uptime, offset, failures, undisputed = services.uptime, None, 0, False
    started = uptime.now()
    while True:
        try:
            # After a failure, a poll that returns at once shows soonest that taps are heard again.
            seconds = 0 if failures else POLL_SECONDS
            updates = await bot.get_updates(offset, None, seconds, UPDATE_KINDS, request_timeout=seconds + 10)
        except TelegramUnauthorizedError:
            raise OperatorError(BAD_TOKEN) from None
        except FAILURES as error:
            if isinstance(error, TelegramConflictError):
                if says(error, "webhook") or not (undisputed or uptime.now() - started > NEWCOMER_SECONDS):
                    raise OperatorError("Another instance is already running with this BOT_TOKEN.") from None
                log.error("Another instance is polling with this BOT_TOKEN; stop one of them")
                undisputed = True
            uptime.stop()
            await services.wire.back_off(error, failures)
            failures += 1
            continue
        if not uptime.running:
            services.refresh_countdowns(uptime.run())
        failures = 0
        for update in updates:
            await dispatcher.feed_update(bot, update)
            offset = update.update_id + 1


async def serve_webhook(bot: Bot, dispatcher: Dispatcher, webhook: Webhook, secret: str) -> web.AppRunner:
    async def receive(request: web.Request) -> web.Response:
        offered = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
        if not hmac.compare_digest(offered.encode(errors="replace"), secret.encode()):
            return web.Response(status=401)
        try:
            update = Update.model_validate_json(await request.read(), context={"bot": bot})
        except ValueError:
            return web.Response(status=400)
        await dispatcher.feed_update(bot, update)
        return web.Response()

    application = web.Application()
    application.router.add_post("/{path:.*}", receive)
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=2)
    await runner.setup()
    try:
        await web.TCPSite(runner, webhook.host, webhook.port).start()
        await bot.set_webhook(webhook.url, secret_token=secret, allowed_updates=UPDATE_KINDS)
    except OSError as error:
        await runner.cleanup()
        raise OperatorError(f"Cannot listen on {webhook.host}:{webhook.port}: {error.strerror}.") from None
    except FAILURES as error:
        await runner.cleanup()
        raise OperatorError(f"Telegram refuses the webhook: {error.message}") from None
    return runner
