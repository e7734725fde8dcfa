"""Players and strangers join, leave, sleep, take the GM's seat and tap at random, and nobody loses by it.

The test keeps its own record of who is away and who set out, from what each person has done and when.
"""

import random
from collections import Counter

import pytest

from engine import actions as act
from engine import events as ev
from engine import legal, machine, view
from engine import orders as gm
from engine.game import Game
from engine.state import new_state
from engine.table import pace
from tests.support.effort import scaled
from tests.support.engine_content import mayhem
from tests.support.engine_walk import any_order

pytestmark = pytest.mark.slow

PEOPLE = range(1, 9)
DAY = 24 * 3600
GONE_AFTER = {"live": 600, "slow": 2 * DAY, "untimed": 2 * DAY}
PAUSES = {"live": [40, 700, 2 * DAY], "slow": [DAY / 2, 4 * DAY], "untimed": [400, DAY, 4 * DAY]}


class Crowd:
    def __init__(self, content, seed, setting):
        self.content, self.state, self.rng = content, new_state(seed), random.Random(seed)
        self.state.pace, self.history, self.met = setting, [], Counter()
        self.state.seating = self.rng.choice(["open", "usual"])
        self.awake = set(self.rng.sample(PEOPLE, 4))
        self.now = self.acted_at = self.asked_at = 0.0
        self.seen_at, self.away = {}, set()
        self.invited, self.company = {}, {}
        """By expedition: who sat at the table as it set out, and for each who went on it, those they went with."""

    @property
    def game(self):
        return Game(self.content, self.state)

    def step(self):
        rng = self.rng
        if rng.random() < 0.08:
            self.awake = set(rng.sample(PEOPLE, rng.choice([1, 2, 4, 6])))
        self._wait(rng.choice(PAUSES[self.state.pace]) if rng.random() < 0.06 else 3)
        awaited = [seat for seat in legal.waiting_for(self.game) if seat in self.awake]
        actor = act.Actor(rng.choice(awaited * 6 + sorted(self.awake)), admin=rng.random() < 0.2)
        self._do(actor, self._choose(actor))

    def _choose(self, actor):
        rng, game = self.rng, self.game
        if actor.seat == self.state.master.seat and rng.random() < 0.5:
            harm = gm.ShiftWounds(rng.choice([hero.uid for hero in game.heroes] or [0]), 9)
            undo = [gm.Undo(self.history[-1])] if self.history else []
            return rng.choice([any_order(game, rng), any_order(game, rng), harm, gm.HandSeat(None), *undo])
        moves = [offer.action for offer in legal.shared(game) if actor.seat in offer.seats]
        if moves and rng.random() < 0.8:
            kind = rng.choice([*dict.fromkeys(map(type, moves))])
            return rng.choice([action for action in moves if type(action) is kind])
        usual = [act.Join(), act.Join(), act.Knock(), act.Leave(), act.Wake(), act.Skip(), act.TakeSeat()]
        usual += [act.AnswerKnock(seat, True) for seat in self.state.knocking]
        return rng.choice([*usual, *rng.sample(rest := legal.legal_actions(game, actor), min(2, len(rest)))])

    def _wait(self, seconds):
        """The bot's clocks fire on the way, as they do."""
        end = self.now + seconds
        for _ in range(20):
            turn, tick = pace.turn_seconds(self.game), pace.seconds_to_tick(self.state)
            due = [(self.asked_at + turn, act.Timeout(self.state.decision))] if turn else []
            due += [(self.acted_at + tick + 0.001, act.Tick())] if tick is not None else []
            moment, action = min(due, key=lambda it: it[0], default=(end, None))
            if moment >= end:
                break
            self.now = max(self.now, moment)
            self._do(act.SYSTEM, action)
        self.now = end

    def _do(self, actor, action):
        before = self.game
        try:
            self.state, events = machine.apply(self.content, self.state, actor, action, self.now - self.acted_at)
        except act.Refused:
            # The bot takes these for someone who has left the chat, at any moment.
            assert action != act.Leave() or actor.seat not in self.state.seats
            assert action != gm.HandSeat(None)
            return
        self.acted_at = self.now
        if self.state.decision != before.state.decision or isinstance(action, act.Timeout | act.Wake):
            self.asked_at = self.now
        if self.state.master.seat != before.state.master.seat:
            self.history = []
        elif isinstance(action, gm.Undo):
            self.history.pop()
        elif machine.is_undoable(action, events):
            self.history.append(before.state)
        self._note_people(before, actor.seat, action, events)
        self._check_deaths(before.state, events)
        if isinstance(action, act.AnswerKnock) and action.granted:
            self._note_people(before, action.seat, act.Join(), [])
        if action.changes_seats:
            self._check_seating(before, events)

    def _note_people(self, before, seat, action, events):
        self.away |= {it for it, at in self.seen_at.items() if self.now - at >= GONE_AFTER[before.state.pace]}
        if isinstance(action, act.Timeout):
            self.away |= set(legal.waiting_for(before))
        elif isinstance(action, act.Leave):
            self.away.add(seat)
        elif seat in self.state.seats and not isinstance(action, gm.HandSeat):
            self.seen_at[seat] = self.now
            self.away.discard(seat)
        trip = self.state.totals.started
        if any(isinstance(event, ev.SceneOpened) and event.kind == "intro" for event in events):
            self.invited[trip], crew = set(before.state.seats), set(before.state.seats) - self.away
            self.company[trip] = dict.fromkeys(crew, self.invited[trip])
            self.met["someone stays"] += crew != self.invited[trip]
        elif isinstance(action, act.Join) and before.state.expedition:
            company, invited = self.company[trip], self.invited[trip]
            company.setdefault(seat, invited if seat in invited else invited | set(company))

    def _check_deaths(self, before, events):
        company = self.company.get(self.state.totals.started, {})
        for event in events:
            if isinstance(event, ev.Died) and (seat := event.who.seat) in self.away:
                self.met["an absent player's hero dies"] += 1
                assert before.expedition or self.state.totals.started > before.totals.started, "died in the Hub"
                assert seat in company, "the player never set out"
                assert company[seat].intersection(company) - self.away, "nobody who set out is playing"

    def _check_seating(self, before, events):
        after = self.game
        assert not any(isinstance(event, ev.Died | ev.LootSplit) for event in events), "a death or a split"
        if before.state.expedition and before.living:
            assert after.state.expedition, "the expedition has ended"
        if before.state.vote and before.state.vote.splits:
            self.met["seats change in a split"] += 1
            assert _split(after) == _split(before), "the split has changed"
        if any(isinstance(offer.action, act.Pass) for offer in legal.shared(before)):
            self.met["seats change in a fight"] += 1
            assert _blows(after) == _blows(before), "a blow has shifted"


def _blows(game):
    return [(foe.who, foe.intent, foe.engaged) for foe in view.foes(game)]


def _split(game):
    return view.TableView(game.content, game.state).vote


@pytest.mark.rule("H2", "H10")
@pytest.mark.parametrize("setting", ["live", "slow", "untimed"])
def test_no_hero_or_loot_is_lost_by_somebody_elses_coming_and_going(setting):
    content, met = mayhem(), Counter()
    for seed in range(scaled(4)):
        crowd = Crowd(content, f"{setting}/{seed}", setting)
        for _ in range(400):
            crowd.step()
        met += crowd.met
    assert len(met) == 4, met
