"""How many live cards fit a phone: the simulator chooses the moves, and the real bot tells them in a chat.

`python -m tests.benchmarks.cards` prints the shares, and with `--show` every card that is too tall.
"""

import asyncio
import tempfile
from pathlib import Path
from random import Random

import click

from engine.actions import Actor
from scenarios.simulation import sensible
from tests.support.world import ANYA, GROUP, USERS, game_of, labels, world
from tgbot.ui import height

PARTIES = {"solo": 1, "three": 3}


async def cards_of_a_trip(party, seed, language="ru"):
    """From setting out to the end, at a new table, so with every tip. Each is its height, text and labels."""
    cards, rng, chat = [], Random(seed), ANYA if party == 1 else GROUP
    with tempfile.TemporaryDirectory() as folder:
        async with world(Path(folder), seed=seed) as w:
            await (w.solo(depart=False) if party == 1 else w.party(USERS[:party], depart=False))
            table = w.table(chat)
            w.services.registry.set_language(table, language)
            while not table.state.totals.started or table.state.expedition:
                seat, action = sensible(game_of(table), rng)
                w.services.committer.commit(table, Actor(seat), action)
                await w.settle()
                card = w.card(chat)
                cards.append((height.lines(card.html, len(card.buttons)), card.html, labels(card)))
            w.assert_sound()
    return cards


def measure(party, trips, language="ru"):
    return [card for n in range(trips) for card in asyncio.run(cards_of_a_trip(party, f"cards{n}", language))]


def fitting_share(cards):
    return sum(lines <= height.PHONE_LINES for lines, _, _ in cards) / len(cards)


@click.command()
@click.option("--trips", type=click.IntRange(1), default=30, show_default=True, help="For each party.")
@click.option("--language", default="ru", show_default=True)
@click.option("--show", is_flag=True)
def main(trips, language, show):
    for name, party in PARTIES.items():
        cards = measure(party, trips, language)
        for lines, html, buttons in cards if show else ():
            if lines > height.PHONE_LINES:
                print(f"--- {lines} lines", html, *buttons, sep="\n")
        tallest = max(lines for lines, _, _ in cards)
        print(f"{name}: {fitting_share(cards):.1%} of {len(cards)} cards fit; the tallest has {tallest} lines.")


if __name__ == "__main__":
    main()
