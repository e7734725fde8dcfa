"""Slow work runs in a process of its own, for a limited time and without the bot's secrets."""

import asyncio
import logging
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Literal, cast

log = logging.getLogger(__name__)
Failure = Literal["too_slow", "crashed"]


def _may_hold_a_secret(variable: str) -> bool:
    return variable.startswith(("BOT_", "SILENCE_")) or variable.lower().endswith("_proxy")


async def run_module(module: str, arguments: Sequence[str], data: bytes, seconds: float, work: str) -> bytes | Failure:
    """Returns what the module writes for this input, or why there is nothing. `work` names it in the log."""
    environment = {key: value for key, value in os.environ.items() if not _may_hold_a_secret(key)}
    pipe = asyncio.subprocess.PIPE
    # -P keeps the working folder off the path: our package names are common ones.
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-P", "-X", "faulthandler", "-m", "tgbot.runtime.child", module, *arguments,
        stdin=pipe, stdout=pipe, stderr=pipe, env=environment,
    )  # fmt: skip
    try:
        output, report = await asyncio.wait_for(process.communicate(data), seconds)
    except TimeoutError:
        log.warning("%s took more than %g s", work, seconds)
        return "too_slow"
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()
        # A child that ends before it has read everything breaks the pipe, and asyncio logs that unless it is awaited.
        with suppress(ConnectionError):
            await cast(asyncio.StreamWriter, process.stdin).wait_closed()
    if process.returncode:
        log.warning("%s failed with status %d\n%s", work, process.returncode, report.decode(errors="replace").rstrip())
        return "crashed"
    return output
