"""These checks try the way to Telegram. They never call `getUpdates`, which would cut off a running bot's poll."""

from collections.abc import AsyncIterator
from urllib.parse import urlsplit

from aiogram import Bot
from aiogram.exceptions import (
    ClientDecodeError,
    TelegramNetworkError,
    TelegramNotFound,
    TelegramRetryAfter,
    TelegramServerError,
    TelegramUnauthorizedError,
)
from aiogram.types import User

from tgbot.doctor.findings import Finding, failed, ok, warning
from tgbot.runtime.errors import BAD_SETTING
from tgbot.runtime.proxy import Proxy
from tgbot.settings import Settings
from tgbot.telegram.calling import API_ERRORS
from tgbot.telegram.failures import reason
from tgbot.telegram.session import Cause, ProxyFailedError

_PROXY_CURES: dict[Cause, str] = {
    "unreachable": "Start the proxy, or correct the host and port in {}.",
    "login": "Correct the user and password in {}.",
    "protocol": "Check whether {} should begin with http:// or socks5://.",
}
_URL_CURE = "Check BOT_API_URL: it is all that comes before /bot<token>/."


def _proxy_in_use(proxy: Proxy | None) -> Finding:
    return ok("proxy", f"{proxy}." if proxy else "None: the connection is direct.")


async def check_network(bot: Bot, settings: Settings) -> AsyncIterator[Finding]:
    """Yields findings up to the first failure."""
    proxy, host = settings.proxy(), settings.api_host()
    try:
        me = await bot.me()
    except API_ERRORS as error:
        for finding in _explain(error, settings):
            yield finding
        return
    yield _proxy_in_use(proxy)
    yield ok("reachability", f"{host} answers.")
    yield ok("token", f"It is @{me.username}'s.")
    yield _privacy(me)
    yield await _webhook(bot)


def _explain(error: Exception, settings: Settings) -> list[Finding]:
    """Finds which link has failed: the proxy, the server or the token."""
    proxy, host, cause = settings.proxy(), settings.api_host(), error.__cause__
    if proxy and isinstance(cause, ProxyFailedError) and cause.cause in _PROXY_CURES:
        return [failed("proxy", f"{proxy}: {cause}.", _PROXY_CURES[cause.cause].format(proxy.variable))]
    if proxy and isinstance(cause, TimeoutError):
        # A proxy of the other kind waits for the rest of a request, just as a blocked server is silent.
        cure = f"Check the scheme, host and port in {proxy.variable}, and that the proxy itself can reach {host}."
        return [failed("proxy", f"{proxy}: {reason(error)}, from it or from {host}.", cure)]
    answers = [_proxy_in_use(proxy), ok("reachability", f"{host} answers.")]
    if isinstance(error, TelegramUnauthorizedError) or (
        isinstance(error, TelegramNotFound) and not settings.bot_api_url
    ):
        cure = "Copy it again from @BotFather: /mybots, API Token."
        return [*answers, failed("token", "Telegram does not accept BOT_TOKEN.", cure, BAD_SETTING)]
    if isinstance(error, TelegramServerError | TelegramRetryAfter):
        cure = "Try again in a minute. If the server is a relay or your own, check its way to Telegram."
    elif isinstance(error, TelegramNetworkError):
        cure = _route_cure(settings)
    elif isinstance(error, TelegramNotFound | ClientDecodeError):
        cure = _URL_CURE if settings.bot_api_url else "Something answers in Telegram's place: set another BOT_PROXY."
    else:
        cure = "Check the server's own log. After a logOut, Telegram refuses a bot for ten minutes."
    return [answers[0], failed("reachability", f"{host}: {reason(error)}.", cure)]


def _route_cure(settings: Settings) -> str:
    if proxy := settings.proxy():
        return f"Try another proxy in {proxy.variable}" + (", and check BOT_API_URL." if settings.bot_api_url else ".")
    if settings.bot_api_url:
        return "Start that server, or correct BOT_API_URL. If it is blocked here, set BOT_PROXY."
    return "Check the network. If Telegram is blocked here, set BOT_PROXY, or a relay in BOT_API_URL."


def _privacy(me: User) -> Finding:
    if me.can_join_groups is False:
        return warning("privacy", "The bot cannot be added to groups.", "Allow it with @BotFather: /setjoingroups.")
    if me.can_read_all_group_messages:
        return warning(
            "privacy",
            "Privacy mode is off, so the bot receives every message in its groups, which it does not need.",
            "Enable it with @BotFather (/setprivacy), then add the bot to its groups again.",
        )
    return ok("privacy", "Privacy mode is on.")


async def _webhook(bot: Bot) -> Finding:
    try:
        info = await bot.get_webhook_info()
    except API_ERRORS as error:
        return warning("webhook", f"Whether one is set is unknown: {reason(error)}.", "Try again in a minute.")
    if not info.url:
        return ok("webhook", "None is set.")
    # Its path is often a secret, or the token itself.
    host = urlsplit(info.url if "://" in info.url else f"//{info.url}").hostname
    failing = ", and Telegram has had trouble delivering to it" if info.last_error_date else ""
    return warning(
        "webhook",
        f"Updates go to a webhook at {host}{failing}; {info.pending_update_count} are waiting.",
        "Unless it is this bot's --webhook, stop the program that set it: `silence run` takes the updates over.",
    )
