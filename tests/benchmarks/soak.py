"""Kills the real bot at random moments under load, and checks that nothing is lost or doubled.

python -m tests.benchmarks.soak --kills 100
"""

import argparse
import asyncio
import random
import tempfile
from contextlib import closing
from pathlib import Path

import scenarios
from engine import codec
from engine.state import load_state
from engine.view import SPECTATOR, TableView
from tests.support.chat_record import check_story, live_cards
from tests.support.offline import Offline
from tests.support.players import confirmed
from tests.support.process import PATIENCE, bot, reading, silence
from tests.support.rigged import RiggedStandIn
from tgbot.delivery import action_codes
from tgbot.delivery.callbacks import CardAction, CardMenu
from tgbot.handlers.repeats import DOUBLE_TAP_SECONDS
from tgbot.runtime.clock import Clock
from tgbot.storage import Store

DOUBLE_TAPS = 0.3


class Party:
    """Taps its card as fast as it is answered. It reads the database only to know who owes a move, so that each
    move is certain to be legal and must appear in the log exactly once."""

    def __init__(self, tg, folder, chat, users, rng):
        self.tg, self.folder, self.chat, self.users, self.rng = tg, folder, chat, users, rng
        self.moves, self.taps, self.answered, self.playing = [], [], 0, True

    @classmethod
    def gather(cls, tg, folder, number, size, rng):
        users = [1000 + 10 * number + n for n in range(size)]
        for user in users:
            tg.add_user(user, f"Player {user}")
        chat = users[0] if size == 1 else tg.add_group(-1000 - number, "Crew", members=users).id
        for user in users:
            tg.say(user, chat, "/play")
        return cls(tg, folder, chat, users, rng)

    def logged(self, store):
        """The moves in the log, after the seating that /play does in a group."""
        rows = [row for row in store.history.since(store.tables.at(self.chat, 0), 0) if row.seat]
        seating = len(self.users) * (self.chat < 0)
        return [(row.seat, action_codes.encode(codec.load_action(row.action))) for row in rows[seating:]]

    def is_in_mid_round(self, store):
        """Some of its players have picked their move in a fight, and some have not."""
        state = load_state(store.tables.get(store.tables.at(self.chat, 0)).state)
        return bool(state.picks and state.expedition.fight)

    def _is_logged(self):
        with reading(self.folder) as store:
            return self.logged(store) == self.moves

    def _legal(self):
        with reading(self.folder) as store:
            state = load_state(store.tables.get(store.tables.at(self.chat, 0)).state)
        allowed, waiting = {}, TableView(scenarios.bundled(), state, SPECTATOR).waiting_for
        # Whoever has picked might change their mind for ever, so only those who are waited for tap.
        for seat in reversed(waiting or range(1, len(self.users) + 1)):
            view = TableView(scenarios.bundled(), state, seat)
            codes = {action_codes.encode(action): action for action in view.own_actions}
            codes |= {action_codes.encode_shared(it): by[seat] for it, by in view.shared_moves.items() if seat in by}
            for code, action in codes.items():
                allowed[view.stamp(action), code] = seat, action_codes.encode(action), view.is_irreversible(action)
        return allowed, state.decision

    def _on_screen(self, allowed, decision):
        card = next(reversed(self.tg.chats[self.chat].messages.values()))
        presses = [
            kind.unpack(button.data)
            for row in card.buttons
            for button in row
            for kind in (CardAction, CardMenu)
            if button.data.startswith(f"{kind.__prefix__}:")
        ]
        # A hero's own buttons outlive a decision, so they do not show that the card is up to date.
        if any(press.stamp == decision for press in presses) or not decision:
            for press in presses:
                if isinstance(press, CardAction) and (found := allowed.get((press.stamp, press.action))):
                    return card, press, *found
        return None

    async def _next_move(self):
        """Only a card that is up to date has one, so this also waits for what the chat is owed."""
        async with asyncio.timeout(PATIENCE):
            while True:
                allowed, decision = self._legal()
                # A timer may change the table meanwhile, so the database is read again now and then.
                if await self.tg.changed.within(2, lambda: self._on_screen(allowed, decision)):  # noqa: B023
                    return self._on_screen(allowed, decision)

    async def play(self, most=None):
        while self.playing and self.answered != most:
            card, press, seat, code, irreversible = await self._next_move()
            if irreversible:
                await asyncio.sleep(DOUBLE_TAP_SECONDS)  # The bot's clock is the real one here.
            data = confirmed(press.pack()) if irreversible else press.pack()
            times = 1 + (self.rng.random() < DOUBLE_TAPS)
            taps = [self.tg.tap(self.users[seat - 1], card, data) for _ in range(times)]
            self.moves.append((seat, code))
            self.taps += taps
            await self._taken(taps[0])
            assert not taps[0].text or self._is_logged(), f"{press} is refused: {taps[0].text}"
            self.answered += 1
            await self._taken(taps[-1])
        await self._next_move()

    async def _taken(self, tap):
        """Answered, or else confirmed and not put off: a kill can fall between the confirmation and the answer."""

        def is_taken():
            if tap.answered or tap.id in [
                it.body.get("callback_query", {}).get("id") for it in self.tg.updates.pending
            ]:
                return tap.answered
            with reading(self.folder) as store:
                return not any(tap.id in json for _, json in store.waiting_updates.all())

        async with asyncio.timeout(PATIENCE):
            # No call announces a confirmation until its long poll ends.
            while not await self.tg.changed.within(1, is_taken):
                pass


def check_chats(folder, tg, parties, *, classic=False, check=check_story):
    """With the bot stopped. Returns how many messages came twice."""
    repeats = 0
    with closing(Store.for_writing(folder / "silence.db")) as store:
        assert store.tables.behind() == []
        services = Offline(store, scenarios.bundled(), Clock(), silence_classic=classic)
        for party in parties:
            assert party.logged(store) == party.moves
            repeats += check(services, tg, services.registry.at(party.chat))
            repeats += len(live_cards(tg, party.chat)) - 1
    return repeats


async def soak(folder, kills, tables=12, seed=0, most_calls=300):
    tg, rng, mid_round = RiggedStandIn(), random.Random(seed), 0
    tg.record = False
    await tg.start()
    try:
        parties = [Party.gather(tg, folder, n, 1 + 2 * (n % 2), rng) for n in range(tables)]
        async with bot(folder, tg) as first:
            await tg.drained(PATIENCE)
            await first.stop()
        async with asyncio.TaskGroup() as group:
            players = [group.create_task(party.play()) for party in parties]
            for _ in range(kills):
                async with bot(folder, tg) as process:
                    # By calls rather than by time, so that a slow machine is no less busy when it dies.
                    fatal = tg.counts.total() + rng.randrange(most_calls)
                    await tg.until(lambda: tg.counts.total() >= fatal, PATIENCE)  # noqa: B023
                    await asyncio.sleep(rng.uniform(0, 0.02))
                assert " ERROR " not in process.output, process.output
                with reading(folder) as store:
                    mid_round += any(party.is_in_mid_round(store) for party in parties)
                    for party in parties:
                        kept = party.logged(store)
                        assert len(kept) >= party.answered, "an answered tap is lost"
                        assert kept == party.moves[: len(kept)], "the log holds a move that nobody made"
            for party in parties:
                party.playing = False
            async with bot(folder, tg) as last:
                await asyncio.gather(*players)
                assert await last.stop() == 0
        repeats = check_chats(folder, tg, parties)
    finally:
        await tg.stop()
    status, verdict = await silence(folder, "verify")
    assert status == 0, verdict
    return {
        "kills": kills,
        "kills with a group in mid-round": mid_round,
        "tables": tables,
        "moves, each logged once": sum(len(party.moves) for party in parties),
        "taps": sum(len(party.taps) for party in parties),
        "taps whose answer a kill cut off": sum(not tap.answered for party in parties for tap in party.taps),
        "messages sent": tg.counts["sendMessage"] + tg.counts["sendPhoto"],
        "messages left doubled by a kill": repeats,
        "silence verify": verdict.strip(),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--tables", type=int, default=12)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        report = asyncio.run(soak(Path(folder), options.kills, options.tables, options.seed))
    for name, value in report.items():
        print(f"{name:<34}{value}")


if __name__ == "__main__":
    main()
