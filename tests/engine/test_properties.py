"""Laws that hold after any mix of players' actions, joins, orders, undo, timeouts and ticks."""

import random
from contextlib import suppress
from itertools import chain, product
from typing import get_args

import pytest

import scenarios
from engine import actions as act
from engine import codec, legal, machine
from engine import events as ev
from engine import orders as gm
from engine.content.base import MoveKind
from engine.game import Game
from engine.migrations import StoredDataError
from engine.state import dump_state, load_state, new_state
from tests.support.effort import scaled
from tests.support.engine_content import carnage, mayhem
from tests.support.engine_laws import LAWS, PROMISES
from tests.support.engine_walk import MOVES, PEOPLE, any_order, walks

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=[scenarios.bundled, mayhem])
def content(request):
    return request.param()


def test_the_laws_hold_after_every_step(content):
    unmet = {act.Cover, act.FightOn, act.Pocket, act.BreakAway, ev.Voted, ev.Undecided, ev.Covered, ev.Pocketed}
    for number, (_, steps) in enumerate(walks(content, scaled(30), 300), 1):
        for step in steps:
            for law in LAWS:
                law(content, step)
            unmet -= {type(step.action), *map(type, step.events)}
        if number >= scaled(6) and not unmet:
            break
    assert not unmet


def test_the_laws_hold_in_waits_that_a_fall_has_reopened():
    content, reopened = carnage(), 0
    for _, steps in walks(content, 5, 250, [*MOVES, *["play"] * 20], least=2):
        for step in steps:
            for law in LAWS:
                law(content, step)
            reopened += bool((fight := Game(content, step.before).fight) and fight.rescuers)
    assert reopened >= 20


@pytest.mark.rule("E9", "E10", "S10")
def test_intents_and_signs_are_true_in_walks_that_meet_every_kind_of_move():
    content, kinds = mayhem(), ["play", "answer"] * 10 + ["timeout", "seats"]
    # Its moves are named after their kinds.
    unmet = {*product([ev.Attacked, ev.MoveFoiled], get_args(MoveKind)), "a plain shot"}
    for number, (_, steps) in enumerate(walks(content, 100, 300, kinds, with_gm=False), 1):
        for step in steps:
            for law in PROMISES:
                law(content, step)
            for event in step.events:
                unmet.discard((type(event), getattr(event, "move", None)))
                if isinstance(event, ev.Attacked) and (event.who.key, event.mode) == ("sniper", "ranged"):
                    unmet.discard("a plain shot")
        if number >= scaled(6) and not unmet:
            break
    assert not unmet


def test_what_is_offered_is_accepted_and_nothing_else(content):
    for walk, steps in walks(content, scaled(6), 50):
        rng, met = random.Random(walk.state.seed), {}
        for _ in steps:
            game, snapshot = walk.game, dump_state(walk.state)
            # Whoever the table waits for has the most to choose from.
            actor = act.Actor(rng.choice([*legal.waiting_for(game) * 8, *PEOPLE]), admin=rng.random() < 0.2)
            offered = legal.legal_actions(game, actor)
            met |= dict.fromkeys([*offered, *(offer.action for offer in legal.shared(game))])
            for action in rng.sample(offered, min(6, len(offered))):
                assert machine.apply(content, walk.state, actor, action).state.serial == walk.state.serial + 1
            others = [action for action in met if action not in offered]
            for action in [*others[-3:], *rng.sample(others, min(3, len(others)))]:
                with pytest.raises(act.Refused):
                    machine.apply(content, walk.state, actor, action)
            with suppress(act.Refused):
                machine.apply(content, walk.state, actor, any_order(game, rng))
                assert actor.seat == walk.state.master.seat
            assert dump_state(walk.state) == snapshot


def test_a_reloaded_twin_replays_the_log_to_the_same_snapshot(content):
    for walk, steps in walks(content, scaled(6), 120):
        list(steps)
        twin = new_state(walk.state.seed)
        for step in walk.log:
            action = codec.load_action(codec.dump(step.action))
            twin, events = machine.apply(content, load_state(dump_state(twin)), step.actor, action, step.elapsed)
            assert dump_state(twin) == dump_state(step.after) == dump_state(load_state(dump_state(twin)))
            assert codec.load_events(codec.dump(events)) == step.events


def test_any_undone_action_comes_out_the_same_again(content):
    def dice(events):
        return [(event.who, event.roll) for event in events if hasattr(event, "roll")]

    for step in chain.from_iterable(steps for _, steps in walks(content, 6, 160, with_gm=True)):
        master = step.before.master.seat
        present = not step.before.asleep and not any(player.misses for player in step.before.players.values())
        if master and present and machine.is_undoable(step.action, step.events) and step.actor != act.SYSTEM:
            undone = machine.apply(content, step.after, act.Actor(master), gm.Undo(step.before)).state
            assert dice(machine.apply(content, undone, step.actor, step.action).events) == dice(step.events)


@pytest.mark.parametrize("data", [b"", b"{}", b'{"version": 99, "seed": "s"}'])
def test_a_damaged_or_newer_snapshot_is_refused(data):
    with pytest.raises(StoredDataError):
        load_state(data)
