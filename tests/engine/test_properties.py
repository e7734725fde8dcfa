"""Laws that hold after any mix of players' actions, joins, orders, undo, timeouts and ticks."""

import random
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import scenarios
from engine import actions as act
from engine import codec, legal, machine
from engine import orders as gm
from engine.state import SnapshotError, dump_state, load_state, new_state
from tests.support.engine_content import mayhem
from tests.support.engine_laws import LAWS
from tests.support.engine_walk import MOVES, PEOPLE, Walk, any_order


def walks(length):
    moves = st.lists(st.tuples(st.sampled_from(MOVES), st.integers(0, 255)), min_size=length // 2, max_size=length)
    return given(seed=st.integers(0, 10**6), party=st.integers(1, 6), with_gm=st.booleans(), moves=moves)


@pytest.fixture(scope="module", params=[scenarios.bundled, mayhem])
def content(request):
    return request.param()


@settings(max_examples=25)
@walks(300)
def test_the_laws_hold_after_every_step(content, seed, party, with_gm, moves):
    for step in Walk(content, seed, party, with_gm).steps(moves):
        for law in LAWS:
            law(content, step)


@settings(max_examples=8)
@walks(120)
def test_what_is_offered_is_accepted_and_nothing_else(content, seed, party, with_gm, moves):
    walk, rng, met = Walk(content, seed, party, with_gm), random.Random(seed), {}
    for _ in walk.steps(moves):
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


@settings(max_examples=10)
@walks(240)
def test_a_reloaded_twin_replays_the_log_to_the_same_snapshot(content, seed, party, with_gm, moves):
    walk = Walk(content, seed, party, with_gm)
    list(walk.steps(moves))
    twin = new_state(str(seed))
    for step in walk.log:
        action = codec.load_action(codec.dump(step.action))
        twin, events = machine.apply(content, load_state(dump_state(twin)), step.actor, action, step.elapsed)
        assert dump_state(twin) == dump_state(step.after) == dump_state(load_state(dump_state(twin)))
        assert codec.load_events(codec.dump(events)) == step.events


@settings(max_examples=10)
@walks(160)
def test_any_undone_action_comes_out_the_same_again(content, seed, party, with_gm, moves):
    def dice(events):
        return [(event.who, event.roll) for event in events if hasattr(event, "roll")]

    for step in Walk(content, seed, party).steps(moves):
        master = step.before.master.seat
        present = not step.before.asleep and not any(player.misses for player in step.before.players.values())
        if master and present and machine.is_undoable(step.action) and step.actor != act.SYSTEM:
            undone = machine.apply(content, step.after, act.Actor(master), gm.Undo(step.before)).state
            assert dice(machine.apply(content, undone, step.actor, step.action).events) == dice(step.events)


@pytest.mark.parametrize("data", [b"", b"{}", b'{"version": 99, "seed": "s"}'])
def test_a_damaged_or_newer_snapshot_is_refused(data):
    with pytest.raises(SnapshotError):
        load_state(data)
