"""How the live cards read on a phone: the simulator chooses the moves, and the real bot tells them in a chat.

`python -m tests.benchmarks.cards` prints the figures, and with `--show` every card that is too tall.
"""

import asyncio
import tempfile
from pathlib import Path
from random import Random
from typing import NamedTuple

import click

import scenarios
from engine.actions import Actor, ChooseScenario
from scenarios.simulation import sensible
from tests.support.phone import cut_labels, pictographs
from tests.support.world import ANYA, GROUP, USERS, game_of, labels, world
from tgbot.ui import height

PARTIES = {"solo": 1, "three": 3}
FIRST_TAPS = 12


class Card(NamedTuple):
    lines: int
    html: str
    rows: list[list[str]]
    signs_so_far: set[str]
    """In every message of the chat, up to this card."""
    opens: bool
    """It is the first card of the first room, or of a stage of the finale."""


def _place(state):
    trip = state.expedition
    return (
        trip.place
        if trip and (trip.stage is not None or (trip.depth == 1 and "rooms." in (trip.place or "")))
        else None
    )


async def cards_of_a_trip(party, seed, language="ru", scenario=None):
    """From the lobby to the end, at a new table, so with every tip and every legend."""
    cards, rng, chat, signs = [], Random(seed), ANYA if party == 1 else GROUP, set()
    with tempfile.TemporaryDirectory() as folder:
        async with world(Path(folder), content=scenarios.bundled(), seed=seed) as w:
            await (w.solo(depart=False) if party == 1 else w.party(USERS[:party], depart=False))
            table, opens = w.table(chat), False
            w.services.registry.set_language(table, language)
            if scenario:
                w.services.committer.commit(table, Actor(1), ChooseScenario(scenario))
            w.services.cards.refresh(table)
            while True:
                await w.settle()
                card = w.card(chat)
                signs = signs | pictographs(*(it.text for it in w.messages(chat)[-4:]), *labels(card))
                rows = [[button.text for button in row] for row in card.buttons]
                cards.append(Card(height.lines(card.html, len(rows)), card.html, rows, signs, opens))
                if table.state.totals.started and not table.state.expedition:
                    break
                before = _place(table.state)
                seat, action = sensible(game_of(table), rng)
                w.services.committer.commit(table, Actor(seat), action)
                opens = _place(table.state) not in (None, before)
            w.assert_sound()
    return cards


def measure(party, trips, language="ru"):
    """The scenarios come in turn, after one trip on what a newcomer is given."""
    content = scenarios.bundled()
    keys = [None, *(key for key in content.drawable if content.scenarios[key].party_at_least <= party), "copy_one"]
    return [asyncio.run(cards_of_a_trip(party, f"cards{n}", language, keys[n % len(keys)])) for n in range(trips)]


def fitting_share(cards):
    return sum(card.lines <= height.PHONE_LINES for card in cards) / len(cards)


@click.command()
@click.option("--trips", type=click.IntRange(1), default=22, show_default=True, help="For each party.")
@click.option("--language", default="ru", show_default=True)
@click.option("--show", is_flag=True)
def main(trips, language, show):
    for name, party in PARTIES.items():
        played = measure(party, trips, language)
        cards = [card for trip in played for card in trip]
        for card in cards if show else ():
            if card.lines > height.PHONE_LINES:
                print(f"--- {card.lines} lines", card.html, *card.rows, sep="\n")
        openings, cut = [card for card in cards if card.opens], cut_labels(row for card in cards for row in card.rows)
        print(
            f"{name}: {fitting_share(cards):.1%} of {len(cards)} cards fit, and {fitting_share(openings):.0%} of"
            f" {len(openings)} openings; the tallest has {max(card.lines for card in cards)} lines."
            f" At most {max(len(trip[FIRST_TAPS].signs_so_far) for trip in played)} pictographs in {FIRST_TAPS} taps,"
            f" and {max(len(trip[-1].signs_so_far) for trip in played)} in a trip. Labels cut off: {len(cut)}.",
            *cut,
            sep="\n",
        )


if __name__ == "__main__":
    main()
