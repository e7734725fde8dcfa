"""Runs the checking process for a limited time, and without the bot's secrets."""

import asyncio
import logging
import os
import sys

import msgspec

from tgbot.uploads.verdict import Verdict

log = logging.getLogger(__name__)
TIME_LIMIT = 90


def _may_hold_a_secret(variable: str) -> bool:
    return variable.startswith(("BOT_", "SILENCE_")) or variable.lower().endswith("_proxy")


class UploadChecker:
    async def check(self, data: bytes, language: str) -> Verdict | None:
        """None if the process failed or ran out of time."""
        environment = {key: value for key, value in os.environ.items() if not _may_hold_a_secret(key)}
        pipe = asyncio.subprocess.PIPE
        # -P keeps the working folder off the path: our package names are common ones.
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-P", "-m", "tgbot.uploads", language,
            stdin=pipe, stdout=pipe, stderr=asyncio.subprocess.DEVNULL, env=environment,
        )  # fmt: skip
        try:
            output, _ = await asyncio.wait_for(process.communicate(data), TIME_LIMIT)
        except TimeoutError:
            log.warning("Checking an upload took more than %g s", TIME_LIMIT)
            return None
        finally:
            if process.returncode is None:
                process.kill()
                await process.wait()
        if process.returncode:
            log.warning("Checking an upload failed with status %d", process.returncode)
            return None
        return msgspec.json.decode(output, type=Verdict)
