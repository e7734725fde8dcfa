"""Taking updates in, by long polling or a webhook. Either way Telegram hears "received" only after the commit, which
aiogram's own polling does not wait for."""

import logging
from typing import Any, NamedTuple

from aiogram import Bot, Dispatcher
from aiogram.exceptions import ClientDecodeError, TelegramConflictError, TelegramUnauthorizedError
from aiogram.methods import SetWebhook
from aiogram.types import Update
from aiogram.webhook.aiohttp_server import SimpleRequestHandler
from aiohttp import web
from pydantic import ValidationError

from tgbot.delivery.failures import reason
from tgbot.delivery.telegram import API_ERRORS, Telegram, error_mentions
from tgbot.errors import BAD_SETTING, TAKEN, OperatorError
from tgbot.services import Services

log = logging.getLogger(__name__)
UPDATE_KINDS = ["message", "callback_query", "my_chat_member"]
POLL_SECONDS = 10
"""Short, since deadlines run on until a dead connection is noticed."""
NEWCOMER_SECONDS = 20
"""Of two instances on one token, both get conflicts. The one that has only just started gives way."""
BAD_TOKEN = "Telegram does not accept BOT_TOKEN. Check it with @BotFather."
_UNREADABLE = "An update that aiogram cannot read is skipped"


class Webhook(NamedTuple):
    url: str
    host: str
    port: int


def _read(bot: Bot, raw: dict[str, Any]) -> Update | None:
    try:
        return Update.model_validate(raw, context={"bot": bot})
    except ValueError:
        log.error(_UNREADABLE)
        return None


async def _fetch(bot: Bot, offset: int | None, seconds: int) -> list[tuple[int, Update | None]]:
    try:
        updates = await bot.get_updates(offset, None, seconds, UPDATE_KINDS, request_timeout=seconds + 10)
    except ClientDecodeError as error:
        if not (isinstance(error.data, dict) and isinstance(batch := error.data.get("result"), list)):
            raise
        # One update of a shape newer than aiogram would otherwise come back for a day, ahead of all the others.
        return [(raw["update_id"], _read(bot, raw)) for raw in batch]
    return [(update.update_id, update) for update in updates]


async def poll(bot: Bot, dispatcher: Dispatcher, services: Services) -> None:
    uptime, offset, failures, conflict_logged = services.uptime, None, 0, False
    started = uptime.now()
    while True:
        try:
            # After a failure, a poll that returns at once shows soonest that taps are heard again.
            updates = await _fetch(bot, offset, 0 if failures else POLL_SECONDS)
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
        for update_id, update in updates:
            if update:
                await dispatcher.feed_update(bot, update)
            offset = update_id + 1


class _WebhookHandler(SimpleRequestHandler):
    async def handle(self, request: web.Request) -> web.Response:
        # aiogram's comparison raises on a secret that is not ASCII.
        if not request.headers.get("X-Telegram-Bot-Api-Secret-Token", "").isascii():
            return web.Response(status=401)
        try:
            return await super().handle(request)
        except ValidationError:
            # Telegram would send it again for a day, ahead of all the others.
            log.error(_UNREADABLE)
            return web.Response()
        except ValueError:
            return web.Response(status=400)


async def serve_webhook(telegram: Telegram, dispatcher: Dispatcher, webhook: Webhook, secret: str) -> web.AppRunner:
    bot, application = telegram.bot, web.Application()
    handler = _WebhookHandler(dispatcher, bot, handle_in_background=False, secret_token=secret)
    application.router.add_post("/{path:.*}", handler.handle)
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
