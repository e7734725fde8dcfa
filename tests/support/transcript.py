"""Prints all that people see in a seeded game, to compare two checkouts after a change that should show nothing:

    python -m tests.support.transcript SEED STEPS > before.txt

It picks buttons by their place on the screen.
"""

import asyncio
import random
import re
import sys
import tempfile
from hashlib import sha256
from pathlib import Path

import scenarios
from tests.support.adventures import release
from tests.support.players import called
from tests.support.world import ANYA, BORIS, GLEB, GROUP, VIKA, ZOYA, labels, world

TYPED = (
    "/play", "/join", "/go", "/hero", "/rules", "/settings", "/help", "/do смотрю <b>", "/gm", "/event", "/bleed 90s",
    "/leave", "/scenarios", "/map", "/chronicle", "/unknown", "/top", "/daily", "/profile", "/next", "/name Марфа",
    "/say Привет", "/roll Ум", "/enemy Звонарь, раны 3", "/item Ломик", "/start daily",
    "слова <i> & {{ 7*7 }}", "2m", "ка",
)  # fmt: skip
_SECRET_LINK = re.compile("(?:(?<==)|(?<=%3D))[as]-[a-z]{12,}")
"""The links to results and adventures do not come from the table's seed."""


class Transcript:
    def __init__(self, w, seed, chat, people):
        self.w, self.rng, self.chat, self.people = w, random.Random(seed), chat, people
        self.shown, self.tapped = {}, []

    def print_changes(self):
        now = {}
        for chat in dict.fromkeys((self.chat, *self.people)):
            for viewer in self.people if chat < 0 else (chat,):
                for message in self.w.messages(chat, viewer):
                    rows = [[(b.text, b.style, b.url) for b in row] for row in message.buttons]
                    file = message.file and sha256(message.file.data).hexdigest()[:8]
                    now[message] = f"{chat} {message.ephemeral_for} {message.html!r} {rows} {file}"
        lines = [f"  shown {text}" for message, text in now.items() if self.shown.get(message) != text]
        lines += [f"  deleted {text}" for message, text in self.shown.items() if message not in now]
        # Messages sent side by side arrive in any order.
        print(*(_SECRET_LINK.sub("…", line) for line in sorted(lines)), sep="\n")
        self.shown = now

    async def tap(self, user, message, button):
        self.tapped.append((user, message, button))
        tap = await self.w.tap(user, message, button.data)
        print(f"{user} taps {button.text!r}: {tap.text!r}")
        return tap

    async def tap_any(self, user, chat):
        messages = [message for message in self.w.messages(chat, user) if message.buttons][-2:]
        buttons = [(m, b) for m in messages for row in m.buttons for b in row if b.data and "удалить всё" not in b.text]
        if buttons:
            await self.tap(user, *self.rng.choice(buttons))

    async def play_on(self):
        card = self.w.card(self.chat)
        button = card.buttons[self.rng.randrange(2) if len(labels(card)) > 5 else 0][0]
        for user in dict.fromkeys([*called(card, self.people), *self.people]):
            if not button.data or (await self.tap(user, card, button)).text[:1] in ("", "✔"):
                return

    async def step(self):
        rng, user, luck = self.rng, self.rng.choice(self.people), self.rng.random()
        if luck < 0.07:
            chat, text = rng.choice((self.chat, user)), rng.choice(TYPED)
            print(f"{user} types {text!r} in {chat}")
            await self.w.say(user, chat, text)
        elif luck < 0.09:
            await self.w.advance(rng.choice((5, 61, 130) * 3 + (30_000,)))
        elif luck < 0.095:
            await self.w.restart()
        elif luck < 0.13 and self.tapped:
            await self.tap(*rng.choice(self.tapped[-30:]))
        elif luck < 0.5:
            await self.play_on()
        elif luck < 0.75 and self.chat == GROUP:
            gm = self.w.table(GROUP).user_at(self.w.table(GROUP).state.master.seat)
            if gm is None:
                await self.w.say(ZOYA, GROUP, "/gm")
            elif rng.random() < 0.12:
                await self.w.say(gm, gm, rng.choice(TYPED[-3:]))
            else:
                await self.tap_any(gm, gm)
        else:
            await self.tap_any(user, self.chat)
        self.print_changes()


async def main(seed, steps):
    template = scenarios.template("ru").encode()
    for chat, people in ((ANYA, (ANYA,)), (GROUP, (ANYA, BORIS, VIKA, GLEB, ZOYA))):
        with tempfile.TemporaryDirectory() as folder:
            async with world(Path(folder), seed=seed, classic=seed.startswith("classic")) as w:
                release(w.services, people[-1], scenarios.read_scenario(template, "own.yaml").scenario)
                await (w.party() if chat == GROUP else w.solo())
                if chat == GROUP:
                    await w.say(ZOYA, ZOYA, "/start")
                transcript = Transcript(w, seed, chat, people)
                for _ in range(steps):
                    await transcript.step()


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1], int(sys.argv[2])))
