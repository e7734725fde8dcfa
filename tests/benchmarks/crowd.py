"""Players who see only the chat, and the meter that runs while they play."""

import asyncio
import time
from dataclasses import dataclass
from random import Random

from engine import actions as act
from tests.benchmarks import stock
from tests.benchmarks.rig import PATIENCE, name, place
from tests.support.players import confirmed, obvious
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
            toast = (await self.tap(user, data)).text
            if toast in DOUBLE_TAP_TOASTS:
                await asyncio.sleep(DOUBLE_TAP_SECONDS)
                toast = (await self.tap(user, data)).text
            if is_taken := not toast or toast.startswith("✔"):
                await shown
        return is_taken

    def called(self):
        """Those whom the card's last line names, or else everyone."""
        last = self.card.text.rpartition("\n")[2]
        return [user for user in self.place.users if name(user) in last] or self.place.users

    def _moves(self):
        found = (button.data or "" for row in self.card.buttons for button in row)
        return [data for data in found if data.startswith("a") and _JOIN not in data]

    def choose(self):
        if len(moves := self._moves()) > 1 and self.rng.random() < WHIMS:
            return moves[1]
        label = obvious(self.card)
        return next(button.data for row in self.card.buttons for button in row if button.text == label)

    def tries(self):
        """Yields who taps what, until a tap counts. If none of those who are called can press the chosen button, they
        try the others. Only then is it taken for the button of someone who is not called."""
        chosen, called = self.choose(), self.called()
        taps = [(user, data) for data in (chosen, *self._moves()) for user in called]
        for user, data in dict.fromkeys([*taps, *((user, chosen) for user in self.place.users)]):
            yield user, confirmed(data) if self._confirms and any(code in data for code in _ASKED_ABOUT) else data

    async def play(self, moves):
        for _ in range(moves):
            for user, data in self.tries():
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
