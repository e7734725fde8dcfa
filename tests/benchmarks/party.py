"""What a trip is like for four players: how often each has a move, how long it takes, and what it costs the chat."""

import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random
from statistics import mean

from engine.actions import Actor
from scenarios.simulation import sensible
from tests.benchmarks import release, timing
from tests.benchmarks.report import Row
from tests.support.world import GROUP, USERS, game_of, world

COMMIT = "935525f"


def _trips(tree, runs):
    command, env = [sys.executable, "-P", timing.__file__, str(runs)], os.environ | {"PYTHONPATH": str(tree)}
    printed = subprocess.run(command, cwd=tree, env=env, stdout=subprocess.PIPE, check=True).stdout
    trips = [json.loads(line) for line in printed.splitlines()]
    return {pace: [trip for trip in trips if trip["pace"] == pace] for pace in ("live", "slow")}


def _share(trips, part, whole):
    return sum(trip.get(part, 0) for trip in trips) / sum(trip.get(whole, 0) for trip in trips)


def _time_row(title, ours, theirs, target, unit, seconds):
    now, then = ([trip["seconds"] / seconds for trip in trips if trip["finale"]] for trips in (ours, theirs))
    ratio = mean(now) / mean(then)
    detail = f"{mean(now):.1f} {unit} over {len(now)} trips, against {mean(then):.1f} over {len(then)}"
    return Row(f"{title}, against {COMMIT}", f"≤ {target}×", f"{ratio:.2f}×", ratio <= target, detail)


async def _calls_and_moves(folder, seed):
    """One live trip through the real bot and its pacing."""
    rng, ready, moves = Random(seed), {}, 0
    async with world(folder, pacing=True, seed=seed) as w:
        await w.say(USERS[0], GROUP, "/play")
        for user in USERS[1:4]:
            await w.advance(5)
            await w.say(user, GROUP, "/join")
        await w.advance(60)
        await w.say(USERS[0], GROUP, "/go")
        table, before = w.table(GROUP), len(w.tg.calls)
        while table.state.expedition:
            asked = [(seat, table.decision) for seat in table.view().waiting_for or (0,)]
            ready = {it: ready.get(it) or w.clock.now() + rng.uniform(5, 15) for it in asked}
            first = min(ready, key=ready.get)
            await w.advance(max(0, ready.pop(first) - w.clock.now()))
            if first[1] == table.decision:
                seat, action = sensible(game_of(table), rng, seat=first[0])
                w.services.committer.commit(table, Actor(seat), action)
                moves += 1
        await w.advance(30)
        return Counter(moves=moves, calls=sum(it.method.startswith(("send", "edit")) for it in w.tg.calls[before:]))


async def measure(folder, size, wanted):
    ours = _trips(release.ROOT, 2 * size.runs)
    theirs = _trips(release.extract(folder / "release", COMMIT), 2 * size.runs)
    asked, asked_then = (_share(it["live"], "asked", "standing") for it in (ours, theirs))
    chose = min(_share(ours["slow"], f"chose {seat}", "scenes") for seat in timing.SEATS)
    chat = Counter()
    for number in range(size.runs):
        (home := Path(folder, f"trip{number}")).mkdir()
        chat += await _calls_and_moves(home, f"party{number}")
    calls = chat["calls"] / chat["moves"]
    return [
        Row("Waits in which a standing hero's player has a move", "≥ 85%", f"{asked:.0%}", asked >= 0.85,
            f"{asked_then:.0%} in {COMMIT}"),
        _time_row("Time to a finale's end, live", ours["live"], theirs["live"], 0.7, "minutes", 60),
        _time_row("The same by post", ours["slow"], theirs["slow"], 0.67, "days", timing.DAY),
        Row("Scenes in which a player chooses, by post", "≥ 70%", f"{chose:.0%}", chose >= 0.7, "the least of four"),
        Row("Sends and edits for a player's move", "≤ 0.7", f"{calls:.2f}", calls <= 0.7,
            f"{chat['calls']:,} for {chat['moves']:,} moves"),
    ]  # fmt: skip
