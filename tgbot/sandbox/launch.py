"""`silence sandbox` runs the real bot and the stand-in in one process, where they talk over HTTP."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from pydantic import SecretStr

from engine.content import Content
from tgbot import app
from tgbot.runtime.errors import OperatorError
from tgbot.sandbox import snapshot
from tgbot.sandbox.demo import load
from tgbot.sandbox.standin import StandIn
from tgbot.settings import Settings

USUAL_PORT = 8765


async def _listen(telegram: StandIn, port: int | None) -> str:
    if port is None:
        with suppress(OSError):
            return await telegram.start(USUAL_PORT)
    try:
        return await telegram.start(port or 0)
    except OSError as error:
        raise OperatorError(f"Cannot listen on port {port}: {error.strerror}.") from None


async def run_sandbox(settings: Settings, content: Content, port: int | None, announce: Callable[[str], None]) -> None:
    """Runs the sandbox until it is stopped. The chats are saved beside the database, so both outlast a restart."""
    telegram = StandIn(classic=settings.silence_classic)
    chats = Path(f"{settings.silence_db}.chats")
    load(telegram, chats)
    url, has_run = await _listen(telegram, port), False
    try:
        own = settings.model_copy(
            update={"bot_token": SecretStr(telegram.token), "bot_api_url": url, "bot_proxy": None}
        )
        # The stand-in has no flood limits here, so calls are paced only for someone who asks to see that.
        async with app.running(own, content, flood_limits="silence_pacing" in settings.model_fields_set) as bot:
            has_run = True
            await app.until_stopped(bot, lambda: announce(url))
    finally:
        # A sandbox that could not start must not overwrite the chats of the one that is running.
        if has_run:
            with suppress(OSError):
                chats.write_bytes(snapshot.dump(telegram))
        await telegram.stop()
