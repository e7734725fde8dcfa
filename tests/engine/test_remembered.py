"""What the engine remembers gives the same answers as working them out, for the same work, and is not kept for long."""

import gc
import weakref
from random import Random
from typing import get_args

import pytest

import scenarios
from engine import game as game_module
from engine import legal, machine, view
from engine.content.base import ATTRIBUTES, RollKind
from engine.game import WORK_LIMIT, Game
from engine.rules import abilities, carried, modifiers
from engine.rules.conditions import holds
from engine.situation import Situation
from engine.state import copy_state, dump_state
from tests.support.effort import scaled
from tests.support.engine import Table, in_fight
from tests.support.engine_content import mayhem, piece
from tests.support.engine_walk import MOVES, Walk

pytestmark = pytest.mark.slow

TIGHT_LIMIT = 300
"""Many actions run out of so little, and there a difference in the charge changes what happens."""


@pytest.fixture(scope="module", params=[scenarios.bundled, mayhem])
def content(request):
    return request.param()


@pytest.fixture(params=[WORK_LIMIT, TIGHT_LIMIT])
def limit(request, monkeypatch):
    monkeypatch.setattr(game_module, "WORK_LIMIT", request.param)


def steps(content):
    """Of several tables on one body of content, as in the bot."""
    for seed, party in enumerate((1, 2, 4, 4)):
        rng = Random(seed)
        moves = [(rng.choice(MOVES), rng.randrange(256)) for _ in range(scaled(80))]
        yield from Walk(content, seed, party, with_gm=seed % 2).steps(moves)


def answers(game):
    """Everything is asked twice, so that the second answer can be a remembered one."""
    found = []
    for _ in range(2):
        offers = legal.shared(game)
        found += [offers, [view.odds(game, offer.action) for offer in offers], view.foes(game), game.work_left]
    return found


def test_remembered_abilities_are_those_that_would_be_gathered(content, limit, monkeypatch):
    taken = [(step, answers(Game(content, step.after))) for step in steps(content)]
    forgetful = content.model_copy()
    monkeypatch.setattr(abilities, "_remember", lambda *_, **__: None)
    for step, remembered in taken:
        again = machine.apply(forgetful, step.before, step.actor, step.action, step.elapsed)
        assert again == (step.after, step.events)
        assert answers(Game(forgetful, step.after)) == remembered
    assert content.memo and not forgetful.memo


def test_a_read_only_game_answers_as_any_other(content, limit):
    for step in steps(content):
        snapshot = dump_state(step.after)
        assert answers(Game(content, step.after, read_only=True)) == answers(Game(content, step.after))
        assert dump_state(step.after) == snapshot


def test_advancing_a_seen_game_is_applying_to_its_state(content, limit):
    for step in steps(content):
        if step.actor.seat:
            seen = Game(content, copy_state(step.before), read_only=True)
            legal.shared(seen)
            assert machine.advance(seen, step.actor, step.action) == machine.apply(
                content, step.before, step.actor, step.action
            )


def test_the_quick_test_of_a_modifier_agrees_with_its_condition(content):
    rng = Random(0)
    for step in steps(content):
        quick, plain = Game(content, step.after), Game(content, step.after)
        for fighter in (*quick.heroes, *quick.foes):
            rolls = tuple(rng.sample(get_args(RollKind), rng.randrange(3)))
            damage = rng.choice([None, *content.station.damage_kinds])
            at = Situation(fighter, rng.choice([None, *quick.foes]), rolls, rng.choice([None, *ATTRIBUTES]), damage)
            every = [candidate.modifier for candidate in modifiers.carried(plain, fighter)]
            assert modifiers.in_force(quick, at) == [it for it in every if holds(plain, it.when, at)]
        assert quick.work_left == plain.work_left


def test_the_content_remembers_only_so_many_sets(content, monkeypatch):
    monkeypatch.setattr(abilities, "MAX_REMEMBERED", 5)
    fresh = content.model_copy()
    assert max(len(fresh.memo) for _ in steps(fresh)) == 5


def test_a_very_large_set_is_not_left_with_the_content():
    features = {f"f{n}": piece(passive=[{"dice": 0}] * 24) for n in range(8)}
    t = in_fight({"x": {"features": list(features)}}, features=features).attack()
    assert len(modifiers.carried(t.game, t.foe())) > abilities.LARGEST_REMEMBERED
    assert all(len(kept.modifiers) <= abilities.LARGEST_REMEMBERED for kept in t.content.memo.values())


def test_a_keepsake_is_read_afresh_and_is_not_left_with_the_content():
    t = Table()
    for dice in (1, 2):
        charm = Table(items={"charm": piece(kind="gear", passive={"dice": dice})}).game.item("charm")
        t.state.keepsakes = carried.dump({("items", "charm"): charm})
        t.content.memo.clear()
        game = t.give("charm").game
        assert modifiers.pool(game, Situation(t.hero(), rolls=("check",)), 0).dice == dice
        assert not t.content.memo


def test_dropped_content_goes_with_what_was_gathered_from_it():
    t = in_fight().attack()
    assert t.content.memo
    gone = [weakref.ref(it) for it in (t.content, t.game.scenario, t.game.hero_type(t.hero()))]
    del t
    gc.collect()
    assert [ref() for ref in gone] == [None] * 3


def test_a_changed_copy_of_a_piece_works_its_properties_out_again():
    item = Table(items={"charm": piece(kind="gear", passive={"dice": 1})}).game.item("charm")
    assert item.candidates and not item.model_copy(update={"passive": ()}).candidates
