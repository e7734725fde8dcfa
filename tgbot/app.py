"""This module lists the bot's features, and starts, runs and stops the bot."""

import asyncio
import logging
import signal
import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from itertools import count
from secrets import token_urlsafe
from typing import Any, NamedTuple

from aiogram.exceptions import TelegramNotFound, TelegramUnauthorizedError

from engine.content import Content
from tgbot import handlers
from tgbot.delivery import bot_profile
from tgbot.features.adventures import feature as adventures
from tgbot.features.chronicle import feature as chronicle
from tgbot.features.daily import feature as daily
from tgbot.features.declarations import feature as declarations
from tgbot.features.editor import feature as editor
from tgbot.features.gm import feature as gm
from tgbot.features.guests import feature as guests
from tgbot.features.hall import feature as hall
from tgbot.features.hero import feature as hero
from tgbot.features.inventions import feature as inventions
from tgbot.features.moderation import feature as moderation
from tgbot.features.play import feature as play
from tgbot.features.privacy import feature as privacy
from tgbot.features.profile import feature as profile
from tgbot.features.rankings import feature as rankings
from tgbot.features.results import feature as results
from tgbot.features.talk import feature as talk
from tgbot.features.waitlist import feature as waitlist
from tgbot.handlers import intake
from tgbot.runtime import memory
from tgbot.runtime.clock import Clock
from tgbot.runtime.errors import BAD_SETTING, OperatorError
from tgbot.services import Services
from tgbot.settings import Settings
from tgbot.storage import Store
from tgbot.tables.registry import secret_seed
from tgbot.telegram.calling import API_ERRORS, TRANSIENT_ERRORS, back_off_seconds
from tgbot.telegram.client import Client
from tgbot.telegram.failures import reason

log = logging.getLogger(__name__)
FEATURES = (
    play.FEATURE,
    hero.FEATURE,
    talk.FEATURE,
    declarations.FEATURE,
    hall.FEATURE,
    chronicle.FEATURE,
    gm.FEATURE,
    inventions.FEATURE,
    daily.FEATURE,
    profile.FEATURE,
    rankings.FEATURE,
    results.FEATURE,
    guests.FEATURE,
    waitlist.FEATURE,
    adventures.FEATURE,
    editor.FEATURE,
    moderation.FEATURE,
    privacy.FEATURE,
)
"""The features are told of everything in this order. It matters in one case: the day's station must take a person's
scores back before the profile erases their results."""

FINISH_SECONDS = 8
"""The work in hand gets this long to finish at a stop. Docker kills the process after ten seconds."""


class Running(NamedTuple):
    services: Services
    intake: "asyncio.Future[None]"
    """This task takes updates in. Unless it is cancelled, it ends only with an `OperatorError`."""


@asynccontextmanager
async def running(
    settings: Settings,
    content: Content | None,
    *,
    webhook: intake.Webhook | None = None,
    clock: Clock | None = None,
    seeds: Callable[[], str] = secret_seed,
    finish_seconds: float = FINISH_SECONDS,
    flood_limits: bool = True,
) -> AsyncIterator[Running]:
    """Runs the bot inside the block. Pass `flood_limits=False` for a server that has none, so calls are not paced.
    With no `content`, it plays the bundled one."""
    bot, clock = Client(settings), clock or Clock()
    async with AsyncExitStack() as stack:
        store = Store.for_writing(settings.silence_db)
        stack.callback(store.close)
        stack.push_async_callback(bot.session.close)
        try:
            services = Services(
                settings, store, bot, content, clock, seeds, FEATURES, play.CARD, flood_limits=flood_limits
            )
        except sqlite3.Error as error:
            raise OperatorError(f"Cannot write the database {settings.silence_db}: {error}.") from None
        services.telegram.server.username = await _connect(bot, settings, clock, polling=webhook is None)
        bot.log_failures()
        dispatcher = handlers.dispatcher(services)

        services.heartbeat.start()
        stack.callback(services.heartbeat.save_progress)
        stack.push_async_callback(services.tasks.finish, finish_seconds)
        stack.callback(services.heartbeat.stop)
        stack.enter_context(clock.following(services.timetable()))
        services.resume()
        dispatcher["waiting"].resume()
        services.tasks.spawn(bot_profile.register(services.telegram, store))
        if webhook:
            secret = settings.silence_webhook_secret
            server = intake.WebhookServer(services, dispatcher, webhook)
            await stack.enter_async_context(server.listening(secret.get_secret_value() if secret else token_urlsafe()))
            listening = asyncio.create_task(server.watch())
        else:
            listening = asyncio.create_task(intake.poll(bot, dispatcher, services))
        stack.push_async_callback(_cancel, listening)
        yield Running(services, listening)


async def _connect(bot: Client, settings: Settings, clock: Clock, *, polling: bool) -> str:
    """Returns the bot's username, after waiting for as long as the network is down."""
    for failures in count():
        try:
            me = await bot.me()
            if polling:
                await bot.delete_webhook()
            return me.username or ""
        except TRANSIENT_ERRORS as error:
            if not failures:
                proxy = settings.proxy()
                route = settings.api_host() + (f" through {proxy}" if proxy else "")
                log.warning("Cannot reach %s: %s. Still trying; `silence doctor` suggests a cure", route, reason(error))
            await clock.sleep(back_off_seconds(error, failures))
        except (TelegramUnauthorizedError, TelegramNotFound) as error:
            wrong_path = isinstance(error, TelegramNotFound) and settings.bot_api_url
            hint = " If it is right, check the path in BOT_API_URL." if wrong_path else ""
            raise OperatorError(intake.BAD_TOKEN + hint, BAD_SETTING) from None
        except API_ERRORS as error:
            raise OperatorError(f"The Bot API server refuses the bot: {reason(error)}.") from None
    raise AssertionError


async def _cancel(work: "asyncio.Future[Any]") -> None:
    work.cancel()
    await asyncio.wait([work])


def _on_stop_signal(handler: Callable[[], object]) -> None:
    with suppress(NotImplementedError):  # Windows has no such handlers.
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, handler)


async def serve(settings: Settings, ready: Callable[[str], None], webhook: intake.Webhook | None = None) -> None:
    """Runs the bot until SIGTERM or Ctrl+C, even one that comes during the start. `ready` gets the bot's username."""
    async with AsyncExitStack() as stack:
        starting = asyncio.create_task(stack.enter_async_context(running(settings, None, webhook=webhook)))
        stopped: asyncio.Future[Any] = asyncio.Future()
        _on_stop_signal(stopped.cancel)
        await asyncio.wait([starting, stopped], return_when=asyncio.FIRST_COMPLETED)
        if stopped.done():
            log.info("Stopping")
            await _cancel(starting)
            return
        bot = starting.result()
        await until_stopped(bot, lambda: ready(bot.services.telegram.server.username))


async def until_stopped(bot: Running, ready: Callable[[], None]) -> None:
    """Returns on SIGTERM or Ctrl+C, and raises what ends the intake."""
    _on_stop_signal(bot.intake.cancel)
    memory.tune()
    ready()
    await asyncio.wait([bot.intake])
    if not bot.intake.cancelled():
        bot.intake.result()
    log.info("Stopping")
