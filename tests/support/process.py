"""`silence` in processes of its own, to be signalled and killed."""

import asyncio
import multiprocessing
import os
import signal
import sys
from contextlib import asynccontextmanager, closing
from pathlib import Path
from random import Random
from types import SimpleNamespace

from tgbot.cli import main
from tgbot.storage import Store
from tgbot.tables import registry

SILENCE = str(Path(sys.executable).with_name("silence"))
PATIENCE = 120

# Importing aiogram takes seconds, so processes are forked from one that has done only that.
_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["tests.support.warm"])


def environment(**settings):
    inherited = {key: value for key, value in os.environ.items() if not key.startswith(("BOT_", "SILENCE_"))}
    return inherited | {key: str(value) for key, value in settings.items()}


def _child(arguments, variables, folder, output):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(variables)
    descriptor = os.open(output, os.O_WRONLY | os.O_APPEND)
    os.dup2(descriptor, 1)
    os.dup2(descriptor, 2)
    seeds = Random(output.name)  # Tables get the same dice in every run.
    registry.secrets = SimpleNamespace(token_hex=lambda size: seeds.randbytes(size).hex())
    main(arguments, prog_name="silence")


class Process:
    def __init__(self, folder, arguments, settings):
        self._output = folder / f"output-{len(list(folder.glob('output-*')))}"
        self._output.touch()
        self._process = _FORKS.Process(target=_child, args=(arguments, environment(**settings), folder, self._output))
        self._process.start()

    @property
    def output(self):
        return self._output.read_text()

    async def ready(self):
        async with asyncio.timeout(PATIENCE):
            while "Running as" not in self.output:
                assert self._process.is_alive(), self.output
                await asyncio.sleep(0.02)  # Nothing announces a write to a file.

    async def ended(self):
        """Its exit status."""
        await asyncio.to_thread(self._process.join, PATIENCE)
        return self._process.exitcode

    async def stop(self, number=signal.SIGTERM):
        if self._process.is_alive():
            os.kill(self._process.pid, number)
        return await self.ended()

    async def kill(self):
        return await self.stop(signal.SIGKILL)


@asynccontextmanager
async def bot(folder, tg, *options, ready=True, **settings):
    """`silence run` against this stand-in. It is killed at the end if it still runs."""
    usual = {"BOT_TOKEN": tg.token, "BOT_API_URL": tg.url, "SILENCE_DB": folder / "silence.db", "SILENCE_PACING": "off"}
    process = Process(folder, ["run", *options], usual | settings)
    try:
        if ready:
            await process.ready()
        yield process
    finally:
        await process.kill()


async def silence(folder, *arguments, **settings):
    """The installed command, to its end: the status and all that it printed."""
    process = await asyncio.create_subprocess_exec(
        SILENCE, *map(str, arguments), cwd=folder, env=environment(**{"SILENCE_DB": folder / "silence.db"} | settings),
        stdout=asyncio.subprocess.PIPE, stderr=asyncio.subprocess.STDOUT,
    )  # fmt: skip
    output, _ = await process.communicate()
    return process.returncode, output.decode()


def reading(folder):
    return closing(Store.for_reading(folder / "silence.db"))
