"""Authors who upload the worst files that pass and ask for records without a pause, beside one ordinary table."""

import asyncio
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

from tests.benchmarks.crowd import Party
from tests.benchmarks.report import Row
from tests.benchmarks.rig import OURS, Watcher, rig
from tests.support.heavy_tales import filled, long_walk
from tests.support.world import button, labels
from tests.tgbot.authors.tales import as_file, plain_tale

ROOMS = 32
"""Enough for the largest picture, and for a chronicle at its limit."""
PAUSE = 0.05
QUEUE_PATIENCE = 600
_VERDICTS = (
    "ошибок нет", "Ошибок в сценарии", "у вас уже хранится", "не смогла закончиться", "слишком тяжёлый",
    "Файл больше", "это текстовый файл", "Удалите лишний", "ещё проверяется", "Проверить сценарий не удалось",
    "несколько раз обрывалась", "лёг в черновик", "режет на части",
)  # fmt: skip


def is_verdict(text):
    """Refusals count too, so that a refused author fails at once and does not wait out the queue."""
    return any(words in text for words in _VERDICTS)


class _Watcher(Watcher):
    """Also announces files, and the answers to uploads."""

    def append(self, call):
        super().append(call)
        chat, text = call.params.get("chat_id"), call.params.get("text") or ""
        kind = "verdict" if call.method == "sendMessage" and is_verdict(text) else call.method
        if (future := self._waiting.pop((chat, kind), None)) and not future.done():
            future.set_result(self._tg.messages(chat)[-1] if kind == "verdict" else None)


class _Bystander(Party):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.waits = []

    async def tap(self, user, data):
        began = time.perf_counter()
        tap = await super().tap(user, data)
        self.waits.append(time.perf_counter() - began)
        return tap

    async def play_on(self):
        while True:
            await self.play(1)
            await asyncio.sleep(PAUSE)


class _Author(Party):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.user, self.uploads, self.records = self.place.chat, 0, 0
        # Made beforehand: this process also times the taps.
        self.walk = as_file(filled(long_walk(str(self.user), ROOMS)))
        self.spare = as_file(filled(plain_tale(str(self.user), id="spare", intro="Редакция-000.")))

    async def upload(self, data):
        answered = self.rig.watcher.expect((self.user, "verdict"))
        self.rig.tg.send_document(self.user, self.user, "tale.yaml", data)
        answer = await asyncio.wait_for(answered, QUEUE_PATIENCE)
        assert "ошибок нет" in answer.text, answer.text
        self.uploads += 1
        return answer

    async def prepare(self):
        await self.open()
        await self.upload(self.spare)
        answer = self.verdict = await self.upload(self.walk)
        self.rig.tg.tap(self.user, answer, button(answer, "Играть").data)
        for _ in range(ROOMS - 1):
            while not any("Дверь" in label for label in labels(self.card)):
                await asyncio.wait_for(self.rig.watcher.expect(self.user), QUEUE_PATIENCE)
            assert await self._press(self.user, button(self.card, "Дверь").data)

    async def keep_uploading(self):
        for edition in count(1):
            await self.upload(self.spare.replace(b"-000", b"-%03d" % edition))

    async def keep_asking_for_story_maps(self):
        while True:
            self.rig.tg.tap(self.user, self.verdict, button(self.verdict, "Схема сюжета").data)
            await asyncio.sleep(2)

    async def keep_asking(self, command, method):
        while True:
            arrived = self.rig.watcher.expect((self.user, method))
            self.rig.tg.say(self.user, self.user, command)
            await arrived
            self.records += 1


def _children_megabytes(made):
    """The peaks so far of the child processes that are running now, together."""
    total = 0
    for child in Path(f"/proc/{made.process.pid}/task/{made.process.pid}/children").read_text().split():
        with suppress(OSError):
            # Until it has started its own program, a child shows its parent's memory.
            if b"tgbot.runtime.child" in Path(f"/proc/{child}/cmdline").read_bytes():
                found = Path(f"/proc/{child}/status").read_text().partition("VmHWM:")[2].split()
                total += int(found[0]) / 1024 if found else 0
    return total


async def measure(folder, size, wanted):
    async with rig(OURS, folder / "hostile.db") as made:
        made.tg.calls = made.watcher = _Watcher(made.tg)
        bystander, authors = _Bystander(made, 0), [_Author(made, 2 * n) for n in range(1, size.authors + 1)]
        await bystander.open()
        before, children = made.megabytes(), [0]

        async def watch_children():
            while True:
                children.append(_children_megabytes(made))
                await asyncio.sleep(0.1)

        async with asyncio.TaskGroup() as group:
            endless = [group.create_task(work) for work in (bystander.play_on(), watch_children())]
            await asyncio.gather(*(author.prepare() for author in authors))
            prepared = len(bystander.waits)
            for author in authors:
                asking = author.keep_asking("/map", "sendPhoto"), author.keep_asking("/chronicle", "sendDocument")
                in_children = author.keep_uploading(), author.keep_asking_for_story_maps()
                endless += [group.create_task(work) for work in (*asking, *in_children)]
            await asyncio.sleep(size.asking_seconds)
            for task in endless:
                task.cancel()
        peak, after = made.megabytes("VmHWM"), made.megabytes()
    waits, grown, records = sorted(bystander.waits), peak - before, [author.records for author in authors]
    who = f"{size.authors} hostile authors"
    return [
        Row(
            f"Slowest answer to another table's tap, {who}",
            "≤ 0.3 s",
            f"{waits[-1]:.2f} s",
            waits[-1] <= 0.3,
            f"{len(waits):,} taps, median {1000 * waits[len(waits) // 2]:.0f} ms, "
            f"{sum(it > 0.3 for it in waits)} over; "
            f"{max(bystander.waits[prepared:]):.2f} s while records were asked for. "
            f"{sum(author.uploads for author in authors)} uploads; "
            f"{sum(records)} records, {min(records)} to {max(records)} a person",
        ),
        Row(
            f"Growth of the bot's memory at its peak, {who}",
            "< 100 MB",
            f"+{grown:.0f} MB",
            grown < 100,
            f"{before:.0f} MB before, peak {peak:.0f}, {after:.0f} at the end",
        ),
        Row(
            "The same, with every child process",
            "< 100 MB",
            f"+{grown + max(children):.0f} MB",
            grown + max(children) < 100,
            f"their peak is {max(children):.0f} MB, libraries shared with the bot included",
        ),
    ]
