"""The checks run in order. One that depends on a failed one is skipped, and the rest still run."""

from collections.abc import AsyncIterator

from tgbot.doctor import chat, files, network
from tgbot.doctor.findings import Finding, failed, ok, skipped, warning
from tgbot.runtime.clock import Clock
from tgbot.runtime.errors import OperatorError
from tgbot.settings import Settings, ignored_names, load_settings
from tgbot.telegram.client import Client

CHECKS = ("settings", "proxy", "reachability", "token", "privacy", "webhook", "database", "disk")
_SETTING_CURE = "Correct it in .env or the environment."


async def examine(chat_id: int | None, clock: Clock) -> AsyncIterator[Finding]:
    """Yields one finding for each check, always in the same order."""
    due = [*CHECKS, *(chat.CHECKS if chat_id is not None else ())]
    async for finding in _possible_checks(chat_id, clock):
        while (name := due.pop(0)) != finding.name:
            yield skipped(name)
        yield finding
    for name in due:
        yield skipped(name)


async def _possible_checks(chat_id: int | None, clock: Clock) -> AsyncIterator[Finding]:
    try:
        settings = load_settings()
    except OperatorError as error:
        yield failed("settings", str(error), _SETTING_CURE, error.status)
        return
    yield _review(settings)
    is_malformed = False
    for name, read in (("proxy", settings.proxy), ("token", settings.token)):
        try:
            read()
        except OperatorError as error:
            is_malformed = True
            yield failed(name, str(error), _SETTING_CURE, error.status)
    bot = None if is_malformed else Client(settings)
    try:
        connected = False
        if bot:
            async for finding in network.check_network(bot, settings):
                connected = finding.status != "failed"
                yield finding
        yield files.check_database(settings.silence_db)
        yield files.check_disk(settings.silence_db)
        if bot and connected and chat_id is not None:
            async for finding in chat.ChatCheck(bot, chat_id, clock, classic=settings.silence_classic).run():
                yield finding
    finally:
        if bot:
            await bot.session.close()


def _review(settings: Settings) -> Finding:
    if ignored := ignored_names():
        cure = "Check the spelling against .env.example. In .env a proxy is set by BOT_PROXY."
        return warning("settings", f"Ignored in .env: {', '.join(ignored)}.", cure)
    if settings.bot_api_dir and not files.is_readable_folder(settings.bot_api_dir):
        cure = "Make it the server's --dir, and let the bot's user read it."
        return warning("settings", "BOT_API_DIR is not a folder that can be read, so uploads will fail.", cure)
    if not settings.silence_pacing:
        return warning("settings", "Pacing is off, so busy groups will hit flood limits.", "Unset SILENCE_PACING.")
    given = sorted(name.upper() for name in settings.model_fields_set)
    return ok("settings", f"Set: {', '.join(given) or 'none'}.")
