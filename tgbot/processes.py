"""Runs slow work in a process of its own, for a limited time and without the bot's secrets."""

import asyncio
import logging
import os
import sys
from collections.abc import Sequence

log = logging.getLogger(__name__)


def _may_hold_a_secret(variable: str) -> bool:
    return variable.startswith(("BOT_", "SILENCE_")) or variable.lower().endswith("_proxy")


async def run_module(module: str, arguments: Sequence[str], data: bytes, seconds: float, work: str) -> bytes | None:
    """What it writes for this input; None if it fails or runs out of time. `work` names it in the log."""
    environment = {key: value for key, value in os.environ.items() if not _may_hold_a_secret(key)}
    pipe = asyncio.subprocess.PIPE
    # -P keeps the working folder off the path: our package names are common ones.
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-P", "-m", module, *arguments,
        stdin=pipe, stdout=pipe, stderr=asyncio.subprocess.DEVNULL, env=environment,
    )  # fmt: skip
    try:
        output, _ = await asyncio.wait_for(process.communicate(data), seconds)
    except TimeoutError:
        log.warning("%s took more than %g s", work, seconds)
        return None
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()
    if process.returncode:
        log.warning("%s failed with status %d", work, process.returncode)
        return None
    return output
