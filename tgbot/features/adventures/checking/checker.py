"""The bot starts the process that checks an upload here, and reads its verdict."""

import msgspec

from tgbot.features.adventures.checking.verdict import Verdict
from tgbot.runtime.processes import run_module

TIME_LIMIT = 90
_TRIAL = "tgbot.features.adventures.checking.trial"


async def check(data: bytes, language: str, bundled: bytes) -> Verdict | None:
    """Returns None if the process failed or ran out of time. `bundled` is the JSON of the bundled content."""
    request = msgspec.msgpack.encode((data, language, bundled))
    output = await run_module(_TRIAL, [], request, TIME_LIMIT, "Checking an upload")
    return None if isinstance(output, str) else msgspec.json.decode(output, type=Verdict)
