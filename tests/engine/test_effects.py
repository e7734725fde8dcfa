"""Every verb of the vocabulary, and everyone it can be aimed at."""

from typing import get_args

import pytest

from engine import actions as act
from engine import events as ev
from engine.content.effects import VERBS, Who
from engine.rules import tallies
from tests.support.engine import in_fight, in_room
from tests.support.engine_content import item, option, piece, room


def cast(effects, dice="", target="enemy", foe=(), prepare=None, **how):
    """Seat 1 uses a wand in a fight with two enemies, and keeps the turn."""
    wand = item(use={"target": target, "effects": effects, "takes_turn": False})
    foes = {"x": {"defence": 1} | dict(foe), "y": {}}
    t = in_fight(foes, 2, ["wand", "medkit"], items={"wand": wand}, **how)
    # Seat 2 has no turn left in this round, so seat 1 picks alone and acts at once.
    t.trip.fight.done.append(t.hero(2).uid)
    if prepare:
        prepare(t)
    return t.use("wand", t.foe() if target == "enemy" else None, dice=dice)


def happen(effects, dice="", **how):
    return in_room({"a": option(effects=effects)}, **how).alone(act.Attempt, "a", dice=dice)


def statuses(fighter):
    return [held.status for held in fighter.statuses]


SICK = [{"status": "sick"}, {"status": "marked"}]
SHIELD = {"features": "invulnerable"}
WITH_NINA = {"characters": {"nina": {"name": "name"}}}
CASES = {
    "harm": [(lambda: cast({"harm": 3}, "6").foe().wounds, 2)],
    "blast": [(lambda: cast({"blast": 4}, "6661 6").foe().wounds, 2)],
    "wound": [
        (lambda: cast({"wound": 3}, foe={"defence": 9}).foe().wounds, 3),
        (lambda: cast({"wound": 3}, foe=SHIELD).foe().wounds, 0),
    ],
    "heal": [
        (lambda: happen([{"wound": 3}, {"heal": 2}]).hero().wounds, 1),
        (lambda: happen([{"wound": 5}, {"heal": 9, "to": "party"}]).hero().health, "standing"),
    ],
    "status": [(lambda: statuses(cast([{"status": "sick"}] * 2).foe()), ["sick"])],
    "cure": [
        (lambda: statuses(happen([*SICK, {"cure": "marked"}]).hero()), ["sick"]),
        (lambda: statuses(happen([*SICK, {"cure": "harmful"}]).hero()), ["marked"]),
    ],
    "boost": [(lambda: len(cast({"boost": -1}, target="self").attack().first(ev.Attacked).roll.faces), 2)],
    "stun": [
        (lambda: [e.who.key for e in cast({"stun": 1}).act(act.Pass).all(ev.Attacked)], ["y"]),
        (lambda: [e.who.seat for e in cast({"stun": 1, "to": "party"}).act(act.Pass).all(ev.Acted)], [1, 1, 2]),
    ],
    "move": [
        (lambda: len(cast({"move": "close"}).foe().engaged), 1),
        (lambda: cast([{"move": "close"}, {"move": "away"}]).foe().engaged, []),
    ],
    "reveal": [
        (lambda: cast({"reveal": "type"}).state.known, {"x": ["type"]}),
        (lambda: len(cast({"reveal": "all"}).state.known["x"]), 4),
    ],
    "expose": [(lambda: cast([{"expose": True}, {"wound": 1}], foe=SHIELD).foe().wounds, 1)],
    "dismiss": [
        (lambda: cast({"dismiss": True, "to": "enemies"}).trip.loot, 0),
        (lambda: [foe.enemy for foe in cast({"dismiss": True, "to": "enemies"}, foe={"boss": True}).game.foes], ["x"]),
    ],
    "recharge": [
        (lambda: cast({"recharge": True}, target="self", prepare=lambda t: t.use(None)).hero().active_used, 0)
    ],
    "give": [(lambda: happen({"give": "knife"}).pack(), ["knife"])],
    "find": [(lambda: happen({"find": "melee"}, items={"axe": item("melee", tier=1)}).pack(), ["axe"])],
    "lose": [(lambda: happen({"lose": "consumable"}, gear=["medkit", "relic"]).pack(), ["relic"])],
    "take": [(lambda: happen({"take": "relic"}, gear=["relic"] * 2).pack(), ["relic"])],
    "loot": [(lambda: happen([{"loot": 2}, {"loot": -5}, {"loot": 4}]).trip.loot, 4)],
    "salvage": [(lambda: happen({"salvage": 2}, tuning={"tier_depths": [1, 2, 9]}).trip.loot, 6)],
    "sphere": [
        (lambda: tallies.sphere_chance(happen({"sphere": 7}, tuning={"sphere_curve": [0, 0, 1]}).game), 8),
        (lambda: tallies.sphere_chance(happen({"sphere": 7}).game), 0),
    ],
    "mark": [
        (lambda: happen([{"mark": "a", "by": -3}, {"mark": "a"}]).trip.marks, {"a": 1}),
        (
            lambda: happen({"mark": "a", "by": 9}, story={"meters": {"a": {"name": "a", "limit": 4}}}).trip.marks,
            {"a": 4},
        ),
    ],
    "spawn": [
        (
            lambda: [statuses(foe) for foe in happen({"spawn": "rat", "count": 2, "statuses": "sick"}).game.foes],
            [["sick"]] * 2,
        ),
        (lambda: len(cast({"spawn": "rat", "count": 8}).game.foes), 8),
    ],
    "ambush": [
        (lambda: happen({"ambush": "surprise"}).first(ev.EnemyAppeared), ev.EnemyAppeared("rat", 1, True, True))
    ],
    "complication": [(lambda: happen({"complication": True}).trip.marks, {"alarm": 1})],
    "passage": [
        (lambda: happen({"passage": "block"}).trip.node.blocked, True),
        (lambda: happen([{"passage": "block"}, {"passage": "clear"}]).trip.node.blocked, False),
    ],
    "lead": [(lambda: happen({"lead": "secret"}, rooms={"secret": room()}).trip.node.doors.count("secret"), 1)],
    "join": [
        (lambda: happen([{"join": "nina"}, {"join": "nina"}], story=WITH_NINA).trip.companions, ["nina"]),
        (lambda: happen({"join": "stranger"}, story=WITH_NINA).trip.companions, []),
    ],
    "secret": [
        (
            lambda: [*happen([{"secret": "code"}] * 2, story={"secrets": {"code": piece()}}).trip.secrets.values()],
            [["code"]],
        )
    ],
    "leave": [(lambda: happen([{"join": "nina"}, {"leave": "nina"}], story=WITH_NINA).trip.companions, [])],
}


@pytest.mark.parametrize("verb", VERBS)
def test_every_verb_does_what_it_says(verb):
    for play, expected in CASES[verb]:
        assert play() == expected


VICTIMS = {
    "self": [[1]],
    "target": [["x"]],
    "party": [[1, 2]],
    "random_hero": [[1], [2]],
    "other_hero": [[2]],
    "weakest_hero": [[2]],
    "enemies": [["x", "y"]],
    "random_enemy": [["x"], ["y"]],
    "engaged": [["y"]],
}


@pytest.mark.parametrize("to", get_args(Who))
def test_every_target_picks_whom_it_says(to):
    def prepare(t):
        t.act(act.CloseIn, t.foe(1).uid).hero(2).wounds = 1

    t = cast({"status": "marked", "to": to}, prepare=prepare)
    assert [event.who.seat or event.who.key for event in t.all(ev.StatusChanged)] in VICTIMS[to]


def test_an_effect_obeys_its_condition_and_its_chance():
    effects = [
        {"loot": 1, "chance": 0},
        {"loot": 2, "when": {"in_fight": True}},
        {"wound": 1, "chance": 0},
        {"loot": 4},
    ]
    t = happen(effects)
    assert (t.trip.loot, t.hero().wounds) == (4, 0)


def test_a_scenes_blast_is_no_attack_by_one_hero_on_another():
    assert all(e.who == e.target for e in happen({"blast": 2, "to": "party"}, party=2).all(ev.Attacked))


def test_a_scenes_harm_does_not_finish_the_fallen():
    assert happen([{"wound": 5}, {"wound": 5}, {"harm": 5}], party=2).hero().health == "bleeding"
