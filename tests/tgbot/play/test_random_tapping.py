"""Anyone taps anything that is or ever was on screen, and nothing breaks."""

import random

import pytest

from engine.legal import is_halted
from tests.support.effort import scaled
from tests.support.players import step
from tests.support.world import ANYA, BORIS, GLEB, GROUP, VIKA, ZOYA, labels, world

pytestmark = pytest.mark.slow

PEOPLE = (ANYA, BORIS, VIKA, GLEB, ZOYA)
COMMANDS = (
    "/play", "/join", "/go", "/hero", "/rules", "/settings", "/help", "/do look <b>", "/gm", "/event", "/bleed 90s",
    "/leave", "/start", "/scenarios", "some <i> words & {{ 7*7 }}", "2m",
)  # fmt: skip
# Pictures are slow, and the rest would end the very game under test.
RARE = ("x:", "X:")


class Monkey:
    def __init__(self, w, seed, chat, people):
        self.w, self.rng, self.chat, self.people = w, random.Random(seed), chat, people
        self.ever_seen = []

    def on_screen(self, user):
        chats = dict.fromkeys((self.chat, user))
        shown = [m for chat in chats for m in [m for m in self.w.messages(chat, user) if m.buttons][-2:]]
        return [(m, b.data) for m in shown for row in m.buttons for b in row if b.data]

    async def act(self):
        w, rng = self.w, self.rng
        user, luck = rng.choice(self.people), rng.random()
        if luck < 0.05:
            await w.say(user, rng.choice((self.chat, user)), rng.choice(COMMANDS))
        elif luck < 0.07:
            await w.advance(rng.choice((5, 61, 130)))
        elif luck < 0.15 and self.ever_seen:
            await w.tap(*rng.choice(self.ever_seen))
        elif luck < 0.40 and self.can_move_on():
            await step(w, self.chat, self.people)
        elif choices := self.on_screen(user):
            message, data = rng.choice(choices)
            if not data.startswith(RARE) or (rng.random() < 0.05 and not data.endswith(("forget", "close"))):
                self.ever_seen.append((user, message, data))
                await w.tap(user, message, data)

    def can_move_on(self):
        table = self.w.table(self.chat)
        first = self.w.card(self.chat).buttons[0][0]
        return (
            table.language == "ru"
            and first.data.startswith("a:")
            and not self.w.feed(table).menu
            and table.state.seats
            and table.state.expedition
        )


async def assert_not_stranded(w, chat, people):
    """Some button on the card moves the game for somebody, unless a GM has stopped it or is being asked."""
    table = w.table(chat)
    if is_halted(table.state) or table.state.master.picks_targets:
        return
    for _ in range(2):
        card, before = w.card(chat), table.state.serial
        moves = [b.data for row in card.buttons for b in row if (b.data or "").startswith("a:")]
        for data in moves:
            for user in people:
                await w.tap(user, card, data)
                if table.state.serial != before:
                    return
        if not w.feed(table).menu:
            break
        await w.say(people[0], chat, "/play")
    assert table.due_at() is not None, f"{labels(card)} under:\n{card.text}"


@pytest.mark.parametrize("classic", [False, True], ids=["modern", "classic"])
@pytest.mark.parametrize(("chat", "people"), [(ANYA, (ANYA,)), (GROUP, PEOPLE)], ids=["solo", "group"])
async def test_random_tapping_breaks_nothing(tmp_path, chat, people, classic, seed=0):
    taps = scaled(250)
    async with world(tmp_path, classic=classic, seed=f"monkey-{seed}-{classic}") as w:
        await (w.party() if chat == GROUP else w.solo())
        monkey = Monkey(w, f"{seed}-{classic}", chat, people)
        for n in range(taps):
            await monkey.act()
            assert w.errors == []
            if n % 25 == 0:
                await assert_not_stranded(w, chat, people)
        w.assert_sound()
        assert w.table(chat).state.serial > taps / 6
