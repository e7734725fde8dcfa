"""How long four simulated players take to end a finale, live and by post. It prints a line of JSON for each trip.

`party` runs this file in the working tree and in the release, so it uses only what both have.
"""

import json
import sys
from collections import Counter
from heapq import merge
from itertools import count
from random import Random

import scenarios
from engine import actions as act
from engine import events as ev
from engine import legal, machine
from engine.game import Game
from engine.table import pace
from scenarios.simulation import POLICIES, Plan
from scenarios.simulation.plan import content_for, muster

SEATS = (1, 2, 3, 4)
HOUR, DAY = 3600, 24 * 3600
PICKS_AT_ONCE = "by-post" in POLICIES


class Trip:
    """A table under way, with the turn clock that the bot would run."""

    def __init__(self, content, scenario, number, tempo):
        plan, seed = Plan(scenario, len(SEATS)), f"timing/{scenario}/{number}"
        self.content, self.rng, self.tempo = content_for(content, plan), Random(seed), tempo
        self.state = muster(self.content, plan, seed)
        self.state.next_scenario, self.state.pace = scenario, tempo
        self.now = self._acted_at = 0.0
        self.due, self._seconds, self.reached_finale, self.counts = None, None, False, Counter()
        self._scene, self._chose = None, set()
        self.apply(act.Actor(1), act.Depart())

    @property
    def waiting(self):
        return legal.waiting_for(Game(self.content, self.state, read_only=True))

    def apply(self, actor, action):
        before = self.state
        self.state, events = machine.apply(self.content, before, actor, action, self.now - self._acted_at)
        self._acted_at = self.now
        self.reached_finale |= any(isinstance(event, ev.SphereFound) for event in events)
        game = Game(self.content, self.state, read_only=True)
        seconds, is_new = pace.turn_seconds(game), self.state.decision != before.decision
        if is_new or seconds != self._seconds or actor == act.SYSTEM:
            self.due = seconds and min(self.now + seconds, (not is_new and self.due) or self.now + seconds)
        self._seconds = seconds
        if type(action).__name__ in ("Attempt", "Improvise", "WalkOn"):
            self._chose.add(actor.seat)
        if is_new and self.state.expedition:
            standing = {hero.seat for hero in game.standing}
            self.counts.update(standing=len(standing), asked=len(standing.intersection(legal.waiting_for(game))))
        trip = self.state.expedition
        if (scene := trip and trip.scene and (trip.depth, trip.scene.path)) != self._scene:
            self.counts.update([f"chose {seat}" for seat in self._chose] + ["scenes"] * bool(self._chose))
            self._scene, self._chose = scene, set()

    def move(self, seat):
        """This player's tap, or a friend's own business that the policy puts first."""
        game = Game(self.content, self.state, read_only=True)
        if PICKS_AT_ONCE:
            mover, action = POLICIES["sensible" if self.tempo == "live" else "by-post"](game, self.rng, seat=seat)
        else:
            mover, action = POLICIES["sensible"](game, self.rng)
        try:
            self.apply(act.Actor(seat if isinstance(action, act.Ballot) else mover), action)
        except act.Refused:
            # The hours since the last action have changed what is on offer. An idle roll brings the table up to date.
            self.apply(act.Actor(seat), act.RollOpenly(1))

    def run_clocks_until(self, moment):
        """Tells whether a deadline came first."""
        left = pace.seconds_to_tick(self.state)
        clocks = [(self.due, act.Timeout(self.state.decision)), (left and self._acted_at + left + 0.001, act.Tick())]
        due, action = min((it for it in clocks if it[0]), key=lambda it: it[0], default=(moment, None))
        self.now = max(self.now, min(due, moment))
        if due < moment:
            self.apply(act.SYSTEM, action)
        return due < moment

    def needs(self, seat):
        """Whether the card has something for this player. When it calls nobody, anyone may say farewell."""
        game = Game(self.content, self.state, read_only=True)
        farewell = any(it.action == act.LetGo() and seat in it.seats for it in legal.shared(game) if not self.waiting)
        return seat in self.waiting or farewell


def live(trip):
    """Everyone who is asked thinks at the same time, for 5 to 15 seconds."""
    ready = {}
    while trip.state.expedition:
        asked = [(seat, trip.state.decision) for seat in SEATS if trip.needs(seat)]
        ready = {it: ready.get(it) or trip.now + trip.rng.uniform(5, 15) for it in asked}
        first = min(ready, key=ready.get, default=None)
        if not trip.run_clocks_until(ready[first] if first else trip.now + HOUR):
            trip.move(first[0])
            del ready[first]


def _looks(seat, rng):
    for day in count():
        yield from ((day * DAY + hour * HOUR, seat) for hour in sorted(rng.uniform(8, 24) for _ in range(3)))


def by_post(trip):
    """Each player looks three times a day, and answers for as long as the card asks them, at 10 seconds a tap."""
    trip.now = trip._acted_at = trip.rng.uniform(8, 24) * HOUR
    began, trip.due = trip.now, trip.due and trip.due + trip.now
    for moment, seat in merge(*(_looks(seat, Random(trip.rng.random())) for seat in SEATS)):
        while trip.state.expedition and moment > began and trip.run_clocks_until(moment):
            pass
        if trip.state.expedition and trip.state.players[seat].misses >= 2:
            trip.apply(act.Actor(seat), act.Wake())
        while trip.state.expedition and moment >= began and trip.needs(seat):
            trip.now += 10
            trip.move(seat)
        if not trip.state.expedition:
            trip.now -= began
            return


def main(runs):
    content = scenarios.bundled()
    for scenario in content.scenarios:
        for number in range(runs):
            for tempo, play in (("live", live), ("slow", by_post)):
                play(trip := Trip(content, scenario, number, tempo))
                print(json.dumps({"pace": tempo, "finale": trip.reached_finale, "seconds": trip.now, **trip.counts}))


if __name__ == "__main__":
    main(int(sys.argv[1]))
