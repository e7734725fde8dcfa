"""`python -m tests.support.screenshots` takes the READMEs' pictures again, from real games in the sandbox's page.

The machine needs an emoji font, such as Debian's fonts-noto-color-emoji.
"""

import asyncio
import io
import tempfile
import time
from pathlib import Path
from random import Random

from PIL import Image

from engine.actions import Actor
from locales import languages
from scenarios.simulation import sensible
from tests.support.browser import PHONE, chromium, phone
from tests.support.world import ANYA, GROUP, game_of, world

IMAGES = Path(__file__).resolve().parents[2] / "docs" / "images"
NAMES = {"ru": ("Аня", "Борис", "Вика"), "en": ("Anna", "Boris", "Vika")}
SCALE, GAP = 1.25, 12


async def play_sensibly(w, chat, until):
    table, rng = w.table(chat), Random(chat)
    while not until(table.state):
        seat, action = sensible(game_of(table), rng)
        w.services.committer.commit(table, Actor(seat), action)
        await w.settle()


def shows_a_move(state):
    fight = state.expedition and state.expedition.fight
    is_small = fight and fight.round > 1 and len(fight.foes) < 3
    return is_small and any(foe.intent and foe.intent.move and foe.intent.targets for foe in fight.foes)


async def pictures(browser, language):
    shots = []
    with tempfile.TemporaryDirectory() as folder:
        async with world(Path(folder), seed="readme", names=(*NAMES[language], *"DEFG")) as w:

            async def shoot(chat, when):
                await play_sensibly(w, chat, when)
                async with phone(browser, f"{w.tg.url}/?user={ANYA}&chat={chat}", SCALE, language) as page:
                    await page.wait_for_selector(".keyboard")
                    await page.evaluate("Promise.allSettled([...document.images].map(image => image.decode()))")
                    shots.append(Image.open(io.BytesIO(await page.locator("main").screenshot())))

            # The page counts deadlines down by the real clock.
            w.clock.time = time.time()
            await w.restart()
            await w.solo(depart=False)
            await w.party(depart=False)
            for chat in (ANYA, GROUP):
                w.services.registry.set_language(w.table(chat), language)
                await w.say(ANYA, chat, "/play")
            await shoot(ANYA, lambda s: s.phase == "room" and s.expedition.depth > 2 and not s.expedition.node.fights)
            await shoot(GROUP, shows_a_move)
            await play_sensibly(w, GROUP, lambda s: s.ending == "sphere")
            w.tg.delete_message(GROUP, w.card(GROUP).id)
            await shoot(GROUP, lambda _: True)
    solo, *group = shots
    return [*group, solo]


async def main():
    IMAGES.mkdir(exist_ok=True)
    async with chromium() as browser:
        for language in languages():
            shots = await pictures(browser, language)
            step = round(PHONE["width"] * SCALE) + GAP
            strip = Image.new("RGB", (step * len(shots) - GAP, shots[0].height), "white")
            for n, shot in enumerate(shots):
                strip.paste(shot, (n * step, 0))
            strip.save(IMAGES / f"{language}.png", optimize=True)


if __name__ == "__main__":
    asyncio.run(main())
