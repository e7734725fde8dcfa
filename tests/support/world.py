"""The real bot, the stand-in and a test's hands, joined over HTTP on loopback."""

import asyncio
import gc
import itertools
import logging
from contextlib import AsyncExitStack, asynccontextmanager
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import scenarios
from engine.game import Game
from locales import languages, locale
from tests.support.clock import FakeClock
from tests.support.rigged import RiggedStandIn
from tgbot import app
from tgbot.settings import Settings
from tgbot.storage import Store
from tgbot.tables.audit import audit
from tgbot.tables.library import Library

TOKEN = "1:sandbox"
ANYA, BORIS, VIKA, GLEB, DINA, EGOR, ZOYA = USERS = range(101, 108)
NAMES = ("Аня", "Борис", "Вика", "Глеб", "Дина", "Егор", "Зоя")
GROUP = -1001000000001
"""Everyone is in it, and Зоя is its admin."""
DOUBLE_TAP_TOASTS = {locale(code).plain("toast.double_tap") for code in languages()}


def labels(message):
    return [button.text for row in message.buttons for button in row]


def button(message, label):
    found = [button for row in message.buttons for button in row if label in button.text]
    assert found, f"no {label!r} among {labels(message)} under:\n{message.text}"
    return found[0]


def game_of(table):
    """For reading what no view shows."""
    return Game(table.content, table.state)


@cache
def station_stories():
    """The bundled content without its linked stories, where a player who presses the top button walks in circles."""
    whole = scenarios.bundled()
    return whole.model_copy(update={"scenarios": {key: it for key, it in whole.scenarios.items() if not it.scenes}})


@cache
def _empty_database():
    """Migrating a new one takes longer than many a test."""
    with TemporaryDirectory() as folder:
        Store.for_writing(path := Path(folder) / "empty.db").close()
        return path.read_bytes()


def _is_parked(task):
    """Whether the task waits for the fake clock, or for a lock or a turn that depends on it."""
    coroutine, name = task.get_coro(), ""
    while coroutine is not None and hasattr(coroutine, "cr_code"):
        name, coroutine = coroutine.cr_code.co_qualname, coroutine.cr_await
        if type(coroutine).__name__ == "async_generator_asend":  # The way into an `asynccontextmanager`.
            coroutine = gc.get_referents(coroutine)[0].ag_await
    waiter = task._fut_waiter
    return (
        name in ("FakeClock.sleep", "Lock.acquire", "Pacer._wait_in_line") and waiter is not None and not waiter.done()
    )


class _Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.lines = []

    def emit(self, record):
        self.lines.append(self.format(record))


class World:
    def __init__(
        self,
        folder,
        *,
        classic=False,
        pacing=False,
        content=None,
        seed="seed",
        names=NAMES,
        title="Crew",
        chats=None,
        clock=None,
        settings=None,
    ):
        self.clock, self.content, self.db = clock or FakeClock(), content or station_stories(), folder / "silence.db"
        self.classic, self.pacing, self._settings = classic, pacing, settings or {}
        self.tg = RiggedStandIn(TOKEN, clock=self.clock.now, flood_limits=pacing, classic=classic)
        for user, name in zip(USERS, names, strict=False):
            self.tg.add_user(user, name)
        self.tg.add_group(GROUP, title, members=list(USERS), admins=[ZOYA])
        if chats:
            self.tg.restore(chats)
        self._seeds = (f"{seed}-{n}" for n in itertools.count())
        self._errors, self._stack, self.bot = _Errors(), AsyncExitStack(), None

    @property
    def errors(self):
        """What the bot has logged as errors. A test that expects some clears the list."""
        return self._errors.lines

    @property
    def services(self):
        return self.bot.services

    async def start(self, **options):
        self._has_reopened = self.db.exists()
        if self.db.parent.is_dir() and not self.db.exists():
            self.db.write_bytes(_empty_database())
        settings = Settings(
            bot_token=TOKEN,
            bot_api_url=self.tg.url,
            silence_db=self.db,
            silence_pacing=self.pacing,
            silence_classic=self.classic,
            # Waiting for the disk would only slow the tests down, and one of them turns it on.
            **{"silence_sync": "normal"} | self._settings,
        )
        running = app.running(
            settings, self.content, clock=self.clock, seeds=lambda: next(self._seeds), finish_seconds=0, **options
        )
        self.bot = await self._stack.enter_async_context(running)
        await self.settle()

    async def stop(self):
        await self._stack.aclose()

    async def restart(self, down_for=0):
        await self.stop()
        self.clock.move_to(self.clock.now() + down_for)
        await self.start()

    async def settle(self):
        """Until the bot has taken every update, and has nothing to do but wait for the clock."""
        await self.tg.drained()
        async with asyncio.timeout(120):
            while busy := [task for task in self.services.tasks.running if not _is_parked(task)]:
                # A task can park without ending, which nothing announces; so look again soon.
                await asyncio.wait(busy, timeout=0.01)

    async def until(self, predicate):
        """For a change within the bot, which nothing announces, while `settle` would wait for a call that hangs."""
        async with asyncio.timeout(120):
            while not await self.tg.changed.within(0.01, predicate):
                pass

    async def advance(self, seconds):
        """Move the clock, stopping at every deadline and at the end of every wait on the way."""
        end, uptime = self.clock.now() + seconds, self.services.uptime
        while True:
            self.services.heartbeat.save_progress()
            self.services.deadlines.fire_due()
            await self.settle()
            self.services.registry.pending.flush()
            now, due = self.clock.now(), self.services.store.tables.next_due()
            if now >= end:
                return
            stops = [*self.clock.sleepers.values(), now + due - uptime.now() + 1e-6 if due and uptime.running else end]
            self.clock.move_to(min(end, *(stop for stop in stops if stop > now), end))

    def table(self, chat, thread=0):
        return self.services.registry.at(chat, thread)

    def feed(self, table):
        return self.services.feeds.of(table)

    def messages(self, chat, viewer=None, thread=None):
        return [message for message in self.tg.messages(chat, viewer, thread) if message.from_bot]

    def last(self, chat, viewer=None, thread=None):
        return self.messages(chat, viewer, thread)[-1]

    def card(self, chat, thread=None):
        """The newest message that everyone sees with the card's buttons on it."""
        for message in reversed(self.messages(chat, None, thread)):
            if any(
                (b.data or "")[:1] in ("a", "m") or b.text in ("Меню", "Menu") for row in message.buttons for b in row
            ):
                return message
        raise AssertionError(f"no card in {chat}")

    def story(self, chat, viewer=None, thread=None):
        return "\n\n".join(message.text for message in self.messages(chat, viewer, thread))

    async def say(self, user, chat, text, **options):
        message = self.tg.say(user, chat, text, **options)
        await self.settle()
        return message

    async def tap(self, user, message, data):
        """A tap that is meant. The clock stands still between a test's taps, so if the bot takes it for half of a
        double tap, it is repeated a moment later."""
        tap = self.tg.tap(user, message, data)
        await self.settle()
        if tap.text in DOUBLE_TAP_TOASTS:
            await self.advance(1)
            tap = self.tg.tap(user, message, data)
            await self.settle()
        assert tap.answered
        if tap.url:
            self.tg.open_link(user, tap.url)
            await self.settle()
        return tap

    async def press(self, user, message, label):
        """Tap the first button whose label holds this text, and follow its link if it gives one."""
        return await self.tap(user, message, button(message, label).data)

    async def open(self, user, message, *path):
        """Press one label after another, wherever each screen appears. Returns the message that shows the last."""
        for label in path:
            before = len(self.messages(message.chat_id, user))
            tap = await self.press(user, message, label)
            if tap.url:
                message = self.last(user)
            elif len(self.messages(message.chat_id, user)) > before:
                message = self.last(message.chat_id, user)
        return message

    async def solo(self, user=ANYA, *, depart=True):
        await self.say(user, user, "/start")
        await self.press(user, self.card(user), "Создать героя")
        if depart:
            await self.press(user, self.card(user), "На станцию")

    async def party(self, users=(ANYA, BORIS, VIKA), chat=GROUP, thread=None, *, depart=True):
        await self.say(users[0], chat, "/play", thread_id=thread)
        for user in users[1:]:
            await self.press(user, self.card(chat, thread), "Сесть за стол")
        if depart:
            await self.press(users[0], self.card(chat, thread), "На станцию")

    async def let_in(self, user, chat=GROUP, thread=None, by=ANYA):
        """Seats a newcomer during an expedition."""
        await self.say(user, chat, "/join", thread_id=thread)
        await self.press(by, self.card(chat, thread), "Пустить")

    def assert_sound(self):
        """No error was logged, Telegram refused nothing, every tap was answered, and every log replays."""
        assert not self.errors, self.errors
        refused = [(call.method, call.description) for call in self.tg.refusals if call.status != 403]
        assert not refused, refused
        assert all(tap.answered for tap in self.tg.taps)
        # Content is decoded as `silence verify` does it only once the bot has started on a database with a past.
        known = {} if self._has_reopened else {self.services.library.base_key: self.content}
        with patch("tgbot.tables.audit.Library", partial(Library, known=known)):
            assert audit(self.services.store).faults == []


@asynccontextmanager
async def world(folder, **options):
    made = World(folder, **options)
    logging.getLogger().addHandler(made._errors)
    await made.tg.start()
    try:
        await made.start()
        yield made
        assert made.errors == []
    finally:
        await made.stop()
        await made.tg.stop()
        logging.getLogger().removeHandler(made._errors)
