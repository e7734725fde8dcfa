"""The bot as a whole: starting, running and stopping."""

import asyncio
import logging
import secrets
import signal
import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import NamedTuple

from aiogram import Bot
from aiogram.client.default import DefaultBotProperties
from aiogram.client.telegram import PRODUCTION, TelegramAPIServer
from aiogram.exceptions import TelegramNotFound, TelegramUnauthorizedError

from engine.content import Content
from tgbot import bot_profile, handlers, intake, memory
from tgbot.clock import Clock
from tgbot.delivery.session import LeanSession
from tgbot.delivery.telegram import API_ERRORS
from tgbot.errors import BAD_SETTING, OperatorError
from tgbot.services import Services
from tgbot.settings import Settings
from tgbot.storage import Store
from tgbot.tables.registry import secret_seed

log = logging.getLogger(__name__)
REQUEST_SECONDS = 15
FINISH_SECONDS = 8
"""For the work in hand at a stop. Docker kills after ten."""
CONNECTIONS = 200


class Running(NamedTuple):
    services: Services
    intake: "asyncio.Future[None]"
    """Ends only with an `OperatorError`."""


@asynccontextmanager
async def running(
    settings: Settings,
    content: Content,
    *,
    webhook: intake.Webhook | None = None,
    clock: Clock | None = None,
    seeds: Callable[[], str] = secret_seed,
    finish_seconds: float = FINISH_SECONDS,
) -> AsyncIterator[Running]:
    server = TelegramAPIServer.from_base(settings.bot_api_url) if settings.bot_api_url else PRODUCTION
    session = LeanSession(server, REQUEST_SECONDS, CONNECTIONS)
    bot = Bot(settings.token(), session, DefaultBotProperties(parse_mode="HTML", link_preview_is_disabled=True))
    async with AsyncExitStack() as stack:
        store = Store.for_writing(settings.silence_db, settings.silence_sync)
        stack.callback(store.close)
        stack.push_async_callback(session.close)
        try:
            services = Services(settings, store, bot, content, clock or Clock(), seeds)
        except sqlite3.Error as error:
            raise OperatorError(f"Cannot write the database {settings.silence_db}: {error}.") from None
        await _check_token(services, polling=webhook is None)
        dispatcher = handlers.dispatcher(services)

        services.refresh_countdowns(services.uptime.run())
        services.deadlines.start()
        stack.callback(services.deadlines.save_progress)
        stack.push_async_callback(services.tasks.finish, finish_seconds)
        stack.callback(services.deadlines.stop)
        services.resume()
        services.tasks.spawn(bot_profile.register(services.telegram))
        listening: asyncio.Future[None] = asyncio.Future()
        if webhook:
            secret = settings.silence_webhook_secret
            runner = await intake.serve_webhook(
                services.telegram, dispatcher, webhook, secret.get_secret_value() if secret else secrets.token_urlsafe()
            )
            stack.push_async_callback(runner.cleanup)
        else:
            listening = asyncio.create_task(intake.poll(bot, dispatcher, services))
        stack.push_async_callback(_cancel, listening)
        yield Running(services, listening)


async def _check_token(services: Services, *, polling: bool) -> None:
    telegram = services.telegram
    try:
        telegram.username = (await telegram.call_with_retries(telegram.bot.me, None, tries=3)).username or ""
        if polling:
            await telegram.call_with_retries(telegram.bot.delete_webhook, None, tries=3)
    except (TelegramUnauthorizedError, TelegramNotFound):
        raise OperatorError(intake.BAD_TOKEN, BAD_SETTING) from None
    except API_ERRORS as error:
        raise OperatorError(
            f"Cannot reach the Bot API ({type(error).__name__}). Check the network and BOT_API_URL."
        ) from None


async def _cancel(listening: "asyncio.Future[None]") -> None:
    listening.cancel()
    await asyncio.wait([listening])


async def until_stopped(bot: Running, ready: Callable[[], None]) -> None:
    """Returns on SIGTERM or Ctrl+C, and raises what ends the intake."""
    loop = asyncio.get_running_loop()
    with suppress(NotImplementedError):  # Windows
        for number in (signal.SIGTERM, signal.SIGINT):
            loop.add_signal_handler(number, bot.intake.cancel)
    memory.tune()
    ready()
    await asyncio.wait([bot.intake])
    if not bot.intake.cancelled():
        bot.intake.result()
    log.info("Stopping")
