"""Players who see only the chat, and the meter that runs while they play."""

import asyncio
import time
from dataclasses import dataclass
from random import Random

from engine import actions as act
from tests.benchmarks import stock
from tests.benchmarks.rig import PATIENCE, place
from tests.support.players import called, confirmed, obvious
from tests.support.world import DOUBLE_TAP_TOASTS
from tgbot.delivery import action_codes
from tgbot.handlers.repeats import DOUBLE_TAP_SECONDS

WHIMS = 0.1
"""How often a player takes the second button, so that copies of one table part ways."""
_JOIN = f":{action_codes.encode(act.Join())}:"
_ASKED_ABOUT = [f":{action_codes.encode(action)}:" for action in (act.LetGo(), act.Propose("return"))]


class Party:
    """The people of one table. Each waits for the answer and the new card before the next tap."""

    def __init__(self, rig, number, *, confirms=True):
        """`confirms` is false for the release, which does not ask "are you sure?" on a card."""
        self.rig, self.place, self.rng = rig, place(number), Random(number)
        self.taps, self._confirms = 0, confirms
        rig.furnish(self.place)

    @property
    def card(self):
        return self.rig.watcher.cards[self.place.chat]

    async def open(self, *, seat=False):
        chat, users = self.place
        shown = self.rig.watcher.expect(chat)
        self.rig.tg.say(users[0], chat, "/play")
        await asyncio.wait_for(shown, PATIENCE)
        for user in users[1:] if seat else ():
            await self._press(user, next(b.data for row in self.card.buttons for b in row if _JOIN in (b.data or "")))

    async def tap(self, user, data):
        tap = self.rig.tg.tap(user, self.card, data)
        self.taps += 1
        await self.rig.watcher.expect(tap.id)
        return tap

    async def _press(self, user, data):
        async with asyncio.timeout(PATIENCE):
            shown = self.rig.watcher.expect(self.place.chat)
            refused = (await self.tap(user, data)).text
            if refused in DOUBLE_TAP_TOASTS:
                await asyncio.sleep(DOUBLE_TAP_SECONDS)
                refused = (await self.tap(user, data)).text
            if not refused:
                await shown
        return not refused

    def choose(self):
        buttons = [button for row in self.card.buttons for button in row if button.data]
        moves = [button.data for button in buttons if button.data[0] == "a" and _JOIN not in button.data]
        if len(moves) > 1 and self.rng.random() < WHIMS:
            return moves[1]
        label = obvious(self.card)
        return next(button.data for button in buttons if button.text == label)

    def next_tap(self):
        """Its data, and the people who try it in turn."""
        data = self.choose()
        data = confirmed(data) if self._confirms and any(code in data for code in _ASKED_ABOUT) else data
        return data, dict.fromkeys([*called(self.card, self.place.users), *self.place.users])

    async def play(self, moves):
        for _ in range(moves):
            data, users = self.next_tap()
            for user in users:
                if await self._press(user, data):
                    break


@dataclass
class Meter:
    """Adds up slices of play. Bots under comparison take turns, so that a busy machine slows them alike."""

    rig: object
    parties: list
    ours: bool = True
    seconds: float = 0
    bot_cpu: float = 0
    own_cpu: float = 0
    taps: int = 0
    counted: int = 0
    """For our bot, only the taps that its log shows as accepted game actions."""

    @classmethod
    async def seated(cls, rig, numbers, *, ours=True, seat=False):
        parties = [Party(rig, number) for number in numbers]
        await asyncio.gather(*(party.open(seat=seat) for party in parties))
        return cls(rig, parties, ours)

    def _counts(self):
        taps = sum(party.taps for party in self.parties)
        return taps, stock.actions(self.rig.db) if self.ours else taps

    async def play(self, moves):
        taps, counted = self._counts()
        began, bot, own = time.perf_counter(), self.rig.cpu(), time.process_time()
        await asyncio.gather(*(party.play(moves) for party in self.parties))
        self.seconds += time.perf_counter() - began
        self.bot_cpu += self.rig.cpu() - bot
        self.own_cpu += time.process_time() - own
        taps_now, counted_now = self._counts()
        self.taps += taps_now - taps
        self.counted += counted_now - counted

    @property
    def rate(self):
        return self.counted / self.seconds

    @property
    def cost(self):
        """Milliseconds of the bot's processor time."""
        return 1000 * self.bot_cpu / self.counted
