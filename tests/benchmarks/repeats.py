"""`python -m tests.benchmarks.repeats`: how often one table meets a room or an enemy again within four expeditions."""

import sys
from collections import Counter
from random import Random

import click

import scenarios
from engine import actions as act
from engine import events as ev
from engine import machine
from engine.game import Game
from engine.state import new_state
from scenarios.simulation import sensible

EXPEDITIONS = 8
WITHIN = 4
TARGET = 10


def meetings(content, party, seed):
    """The rooms entered and the kinds of enemy in each fight, for each expedition of a table that draws its stories."""
    state, rng, trips = new_state(seed), Random(seed), [[]]
    for seat in range(1, party + 1):
        state = machine.apply(content, state, act.Actor(seat), act.Join()).state
    while len(trips) <= EXPEDITIONS:
        game = Game(content, state, read_only=True)
        seat, action = sensible(game, rng) if state.totals.started else (1, act.Depart())
        state, events = machine.advance(game, act.Actor(seat), action)
        for event in events:
            if isinstance(event, ev.SceneOpened) and event.kind == "room":
                trips[-1].append(("rooms", event.name))
            elif isinstance(event, ev.EnemyAppeared) and event.described:
                trips[-1].append(("enemies", event.enemy))
            elif isinstance(event, ev.ExpeditionEnded):
                trips.append([])
    return trips[:-1]


def repeats(content, party, tables):
    """In per cent, by kind. Only expeditions with three before them count."""
    met, again = Counter(), Counter()
    for number in range(tables):
        trips = meetings(content, party, f"repeats {number}")
        for last in range(WITHIN - 1, len(trips)):
            seen = {it for trip in trips[last + 1 - WITHIN : last] for it in trip}
            for it in trips[last]:
                met[it[0]] += 1
                again[it[0]] += it in seen
                seen.add(it)
    return {kind: 100 * again[kind] / met[kind] for kind in met} | {"both": 100 * again.total() / met.total()}


@click.command()
@click.option("--tables", type=click.IntRange(1), default=40, show_default=True)
def main(tables):
    found = {party: repeats(scenarios.bundled(), party, tables) for party in (1, 4)}
    for party, shares in found.items():
        print(f"Party of {party}: " + ", ".join(f"{kind} {share:.1f}%" for kind, share in shares.items()))
    sys.exit(any(shares["both"] >= TARGET for shares in found.values()))


if __name__ == "__main__":
    main()
