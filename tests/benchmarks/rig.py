"""A bot in a process of its own, and a stand-in for it in this one. Readings come from Linux's /proc."""

import asyncio
import os
import sys
import time
from collections import Counter, defaultdict, deque
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from tests.benchmarks.release import ROOT
from tests.support.rigged import RiggedStandIn

TOKEN = "1:bench"
PATIENCE = 60
PASSER_BY = 2
PERIOD = 6
"""Places this far apart are alike."""
OURS = ("-c", "from tgbot.cli import main; main()", "run")
_MESSAGES = (
    "sendMessage",
    "sendPhoto",
    "sendDocument",
    "editMessageText",
    "editMessageMedia",
    "editMessageReplyMarkup",
)


def bare(lines, buttons, *flags):
    return str(Path(__file__).with_name("baseline.py")), str(lines), str(buttons), *flags


class Place(NamedTuple):
    chat: int
    users: tuple[int, ...]


def place(number):
    """Even tables are solo; odd ones are groups of two, three and four in turn."""
    first = 1000 + 10 * number
    return (
        Place(-(10**12) - number, tuple(range(first, first + 2 + number // 2 % 3)))
        if number % 2
        else Place(first, (first,))
    )


def name(user):
    return f"Игрок {user % 10 + 1}"


class Watcher:
    """Takes the place of the stand-in's call log. Waking only the player concerned keeps the stand-in cheap."""

    def __init__(self, tg):
        self._tg, self._waiting = tg, {}
        self.pictures = 0
        self.cards = {}
        self.messages = Counter()
        """Sends and edits that all could see, by method."""
        self.times = defaultdict(list)
        self.shown = Counter()

    def expect(self, key):
        """A future for the answer to this tap id, or for the next card in this chat."""
        future = self._waiting[key] = asyncio.get_running_loop().create_future()
        return future

    def append(self, call):
        params, key = call.params, None
        if call.method == "answerCallbackQuery":
            key = params["callback_query_id"]
        elif call.method in _MESSAGES and call.status == 200 and "ephemeral_message_parameters" not in params:
            chat = self._tg.chats[params["chat_id"]]
            message = chat.messages[params.get("message_id", chat.last_id)]
            self.messages[call.method] += 1
            if self._tg.flood_limits:
                self.times[chat.id].append(call.time)
            if message.file:
                self.pictures += 1
                del self._tg.files[message.file.id], chat.messages[message.id]
            elif any((button.data or "x")[0] in "amo" for row in message.buttons for button in row):
                key, self.cards[chat.id] = chat.id, message
                self.shown.update(cards=1, characters=len(message.text), buttons=sum(map(len, message.buttons)))
        if (future := self._waiting.pop(key, None)) and not future.done():
            future.set_result(None)


class Rig:
    def __init__(self, command, db, limits, tree):
        self.db, self.log, self.process, self.start_up = db, db.with_suffix(".log"), None, None
        self._command, self._tree, self.settings = command, tree, {}
        self.tg = RiggedStandIn(TOKEN, flood_limits=limits)
        self.tg.calls = self.watcher = Watcher(self.tg)
        self.tg.taps = deque(maxlen=0)

    async def launch(self):
        """Returns once the bot has replied to a first message. It paces itself if the stand-in enforces limits."""
        environment = {
            "PYTHONPATH": str(self._tree),
            "BOT_TOKEN": TOKEN,
            "BOT_API_URL": self.tg.url,
            "SILENCE_DB": str(self.db),
            "SILENCE_PACING": "on" if self.tg.flood_limits else "off",
        }
        inherited = {key: value for key, value in os.environ.items() if not key.startswith("SILENCE_")}
        replies, polls, began = self.tg.counts["sendMessage"], self.tg.counts["getUpdates"], time.perf_counter()
        self.tg.say(PASSER_BY, PASSER_BY, "/help")
        with self.log.open("ab") as output:
            self.process = await asyncio.create_subprocess_exec(
                sys.executable,
                *self._command,
                env=inherited | environment | self.settings,
                cwd=self.db.parent,
                stdout=output,
                stderr=output,
            )
        await self.tg.until(lambda: self.tg.counts["getUpdates"] > polls, PATIENCE)
        self.cpu_to_poll = self.cpu()
        await self.tg.until(lambda: self.tg.counts["sendMessage"] > replies, PATIENCE)
        self.start_up = time.perf_counter() - began

    async def restart_with_limits(self, meanwhile=lambda: None):
        self.process.terminate()
        await self.process.wait()
        meanwhile()
        self.tg.flood_limits = True
        await self.launch()

    def furnish(self, where):
        for user in where.users:
            self.tg.add_user(user, name(user))
        if where.chat < 0:
            self.tg.add_group(where.chat, "Экипаж", where.users)

    def cpu(self):
        """Seconds, of all the bot's threads."""
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def megabytes(self, kind="VmRSS"):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.partition(f"{kind}:")[2].split()[0]) / 1024


@asynccontextmanager
async def rig(command, db, *, limits=False, tree=ROOT):
    """With `limits`, the stand-in enforces Telegram's. `tree` holds the code that is run."""
    made = Rig(command, db, limits, tree)
    log = made.log
    await made.tg.start()
    made.tg.add_user(PASSER_BY, "Прохожий")
    try:
        await made.launch()
        yield made
    except Exception as error:
        error.add_note(f"The bot's log ends:\n{log.read_text()[-3000:]}")
        raise
    finally:
        if made.process:
            with suppress(ProcessLookupError):
                made.process.kill()
            await made.process.wait()
        await made.tg.stop()
    if "Traceback" in log.read_text():
        raise RuntimeError(f"The bot failed while it was measured:\n{log.read_text()[-3000:]}")
