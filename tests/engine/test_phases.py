"""`apply` checks every transition against the table, so it is wide enough; these show that it is no wider."""

import random

import pytest

from engine import orders as gm
from engine.phases import TRANSITIONS, Phase, check_transition
from engine.state import copy_state
from tests.support.engine_content import mayhem
from tests.support.engine_walk import Walk, random_moves


def test_every_listed_transition_can_happen():
    content, samples = mayhem(), {phase: [] for phase in Phase}
    missing = {(before, after) for before, afters in TRANSITIONS.items() for after in afters if before != after}

    def explore(walk, moves):
        for step in walk.steps(moves):
            if not isinstance(step.action, gm.Undo):
                missing.discard((step.before.phase, step.after.phase))
                samples[step.after.phase].append(step.after)

    for seed in range(4):
        walk = Walk(content, seed, 2)
        samples[Phase.LOBBY].append(walk.state)
        explore(walk, random_moves(seed, 300))
    # Short walks, with new dice, from the phases that still have something to show.
    rng = random.Random(0)
    for seed in range(6000):
        if not missing:
            break
        walk = Walk(content, seed, 0, with_gm=False)
        walk.state = copy_state(rng.choice(samples[rng.choice(sorted(missing))[0]]))
        walk.state.seed = str(seed)
        explore(walk, random_moves(seed, 6))
    assert not missing


def test_an_unlisted_transition_is_an_error():
    with pytest.raises(AssertionError):
        check_transition(Phase.SPLIT, Phase.COMBAT)
