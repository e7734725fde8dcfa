"""The bot starts the process that checks an upload here, and reads its verdict."""

import msgspec

from tgbot.features.adventures.checking.verdict import Verdict
from tgbot.runtime.processes import run_module

TIME_LIMIT = 90


async def check(data: bytes, language: str) -> Verdict | None:
    """Returns None if the process failed or ran out of time."""
    output = await run_module("tgbot.features.adventures.checking", [language], data, TIME_LIMIT, "Checking an upload")
    return None if isinstance(output, str) else msgspec.json.decode(output, type=Verdict)
