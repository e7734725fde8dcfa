"""Enemies for a party: few, of mixed kinds, and tougher where there is no room for more (E1)."""

from collections import Counter

import pytest

import scenarios
from engine import actions as act
from engine import events as ev
from engine import orders as gm
from engine.game import Game
from engine.rules import spawning
from engine.state import Expedition, Node, copy_state
from tests.support.engine import Table, at_doors, in_room
from tests.support.engine_content import enemy, option, piece, room, scenario
from tests.support.engine_walk import Walk

BY_SIZE = {"enemy_copies": [1, 2, 3, 4, 5, 6]}
PARTIES = pytest.mark.parametrize("party", range(1, 7))


def meet(party, *spawns, tuning=BY_SIZE, enemies=(), **how):
    """The plain station's one roaming enemy is the rat."""
    return in_room({}, party, scene={"enter": spawns}, tuning=tuning, enemies={"x": enemy(), **dict(enemies)}, **how)


def kinds(t):
    return Counter(foe.enemy for foe in t.game.foes)


@pytest.mark.rule("E1")
@PARTIES
@pytest.mark.parametrize("count", [1, 2])
def test_scaling_gives_at_most_one_more_enemy_than_heroes_and_never_over_six(party, count):
    t = meet(party, {"spawn": "x", "count": count}, tuning={"enemy_copies": [1, 4, 4, 6, 6, 6]})
    assert len(t.game.foes) == (min(party + 1, 6) if party > 1 else count)
    assert kinds(t) == sum((Counter({it.enemy: it.count}) for it in t.all(ev.EnemyAppeared)), Counter())


@pytest.mark.rule("E1")
@pytest.mark.parametrize(("party", "expected"), [(1, (1, 0)), (2, (1, 1)), (3, (2, 1)), (4, (2, 2)), (6, (3, 3))])
def test_half_of_those_who_are_added_are_of_another_kind(party, expected):
    t = meet(party, {"spawn": "x"})
    assert ((kinds(t)["x"], kinds(t)["rat"]), {foe.max_wounds for foe in t.game.foes}) == (expected, {10})


@pytest.mark.rule("E1")
def test_an_escort_is_of_the_same_type_and_is_no_boss_and_neither_fast_nor_invulnerable():
    unfit = {"fast": {"features": "fast"}, "shielded": {"features": "invulnerable"}, "boss": {"boss": True}}
    roaming = {key: enemy(tier=1, type="machine", **fields) for key, fields in (unfit | {"drone": {}}).items()}
    for seed in "abc":
        t = meet(2, {"spawn": "x"}, enemies=roaming | {"x": enemy(type="machine")}, seed=seed)
        assert [*kinds(t)] == ["x", "drone"]


@pytest.mark.rule("E1")
def test_an_authors_own_mix_gets_no_escort_and_is_tougher_where_there_is_no_room():
    t = meet(3, {"spawn": "x"}, {"spawn": "y"}, enemies={"y": enemy()})
    assert (kinds(t), {foe.max_wounds for foe in t.game.foes}) == ({"x": 2, "y": 2}, {15})


@pytest.mark.rule("E1")
@pytest.mark.parametrize(("party", "count"), [(2, 8), (6, 1)])
def test_an_exact_count_stands(party, count):
    t = meet(party, {"spawn": "x", "count": count, "scale": False})
    assert [(foe.enemy, foe.max_wounds) for foe in t.game.foes] == [("x", 10)] * count


@pytest.mark.rule("E1")
def test_a_gms_count_stands_and_so_does_one_that_comes_in_mid_fight():
    t = at_doors(2, with_gm=True, tuning=BY_SIZE, complications={"alarm": piece(effects={"spawn": "rat"})})
    assert [len(t.do(gm.AddEnemy("rat")).game.foes) for _ in range(7)] == [1, 2, 3, 4, 5, 6, 7]
    horn = {"triggers": {"call": {"at": "round_start", "when": {"round_at_least": 2}, "effects": {"spawn": "x"}}}}
    t = meet(4, {"spawn": "x", "scale": False}, story=horn).all_pass()
    assert [(foe.enemy, foe.max_wounds) for foe in t.game.foes] == [("x", 10)] * 2


@pytest.mark.rule("E1")
@PARTIES
def test_a_boss_never_multiplies(party):
    t = meet(party, {"spawn": "x"}, enemies={"x": enemy(boss=True, wounds_per_hero=3)})
    assert [foe.max_wounds for foe in t.game.foes] == [10 + 3 * (party - 1)]


@pytest.mark.rule("E1")
@pytest.mark.parametrize("party", [1, 2, 6])
def test_a_finales_enemies_grow_tougher_and_never_multiply(party):
    finale = {"guard": piece(enter={"spawn": "rat", "count": 2}), "vault": piece(options={"take": option()})}
    t = at_doors(party, tuning=BY_SIZE | {"sphere_curve": [100]}, story={"finale": finale})
    assert [(foe.enemy, foe.max_wounds) for foe in t.game.foes] == [("rat", 10 * party)] * 2


@pytest.mark.rule("E1", "H1")
def test_an_escort_leaves_no_salvage():
    def loot(tuning):
        weak = {key: enemy(wounds=1, salvage=2, tier=int(key == "rat")) for key in ("x", "rat")}
        t = meet(2, {"spawn": "x"}, tuning=tuning, enemies=weak).back(act.FightOn(0), fill=6)
        return t.first(ev.FightEnded).result, t.trip.loot

    assert loot(BY_SIZE) == loot({}) == ("won", 2)


@pytest.mark.rule("E1")
def test_an_uploaded_scenario_is_scaled_with_no_word_about_it():
    own = scenario("own", enemies={"mite": enemy()}, rooms={"nest": room(enter={"spawn": "mite", "count": 3})})
    t = Table(4, tuning=BY_SIZE, scenarios={"story": scenario(), "own": own})
    t.content = t.content.model_copy(update={"uploaded": frozenset({"own"})})
    t.do(act.ChooseScenario("own"), 1).do(act.Depart()).enter("nest")
    assert (t.state.standing.trip, kinds(t)) == ("upload", {"mite": 4, "rat": 1})


@pytest.mark.rule("E1")
@pytest.mark.parametrize("party", [3, 4, 6])
def test_most_of_the_bundled_stations_roaming_enemies_come_with_another_kind(party):
    content, mixed = scenarios.bundled(), []
    state = Walk(content, "seed", party, with_gm=False).state
    for key, kind in content.station.enemies.items():
        if kind.tier and not kind.boss:
            game, depth = Game(content, copy_state(state)), content.station.tuning.tier_depths[kind.tier - 1]
            game.state.expedition = Expedition(content.drawable[0], [Node(None)] * (depth + 1))
            spawning.spawn(game, key)
            spawning.scale_to_party(game)
            assert len(game.foes) <= min(party + 1, 6)
            mixed.append(len({foe.enemy for foe in game.foes}) > 1)
    assert 2 * sum(mixed) >= len(mixed) > 0
