"""Every field of a condition, seen through the dice that a charm adds to an attack."""

import pytest

from engine import actions as act
from engine import orders as gm
from engine.content.conditions import Condition
from engine.state import Held
from tests.support.engine import Table, in_fight
from tests.support.engine_content import item

# A condition that holds in the fight below, and one that does not.
CASES = {
    "marks": ({"alarm": 2}, {"alarm": 3}),
    "passed": ("won", ["won", "later"]),
    "failed": ("lost", "later"),
    "met": (["won", "lost", "chosen"], ["won", "later"]),
    "took": ({"chosen": ["left", "right"]}, {"chosen": "right"}),
    "remembers": ("debt", ["debt", "oath"]),
    "facts": ({"bird": ["owl", "jay"]}, {"bird": "jay"}),
    "secret": ("others", "nobodys"),
    "knows": ("own", "others"),
    "companion": ("nina", "oleg"),
    "passed_at_least": (1, 2),
    "failed_at_least": (1, 2),
    "depth_at_least": (2, 3),
    "party_at_least": (2, 3),
    "loot_at_least": (5, 6),
    "round_at_least": (1, 2),
    "has_item": ("knife", "bomb"),
    "has_type": ("grunt", "sage"),
    "in_fight": (True, False),
    "status": ("marked", "sick"),
    "wounded": (True, False),
    "engaged": (True, False),
    "roll": (["ranged", "melee"], "ranged"),
    "attribute": ("might", "mind"),
    "damage": ("blade", "fire"),
    "enemy_type": ("flesh", "machine"),
    "aimed": (False, True),
    "studied": (False, True),
    "unless": ({"aimed": True}, {"in_fight": True}),
    "any_of": ([{"aimed": True}, {"roll": "melee"}], [{"aimed": True}, {"roll": "check"}]),
}


def counts(when):
    story = {"characters": {"nina": {"name": "name"}}, "memories": {"debt": {"text": "text"}, "oath": {"text": "text"}}}
    charm = item(passive={"damage": 5, "when": when})
    t = in_fight(party=2, gear=["knife", "charm"], items={"charm": charm}, story=story)
    t.trip.approaches, t.trip.companions, t.state.memories = {"beats.chosen": "left"}, ["nina"], {"story": ["debt"]}
    t.trip.marks, t.trip.story, t.trip.loot, t.hero().wounds = {"alarm": 2}, {"won": True, "lost": False}, 5, 3
    t.trip.facts, t.trip.secrets = {"bird": "owl"}, {t.hero(1).uid: ["own"], t.hero(2).uid: ["others"]}
    t.hero().statuses = [Held("marked", 1)]
    return t.others_pass().attack("melee", "6").foe().wounds == 6


@pytest.mark.parametrize("field", Condition.model_fields)
def test_every_field_tells_true_from_false(field):
    assert [counts({field: value}) for value in CASES[field]] == [True, False]


def test_all_fields_must_hold():
    assert counts({"roll": "melee", "depth_at_least": 1})
    assert not counts({"roll": "melee", "depth_at_least": 9})


def test_a_study_makes_an_enemy_studied():
    t = in_fight(gear=["notes"], items={"notes": item(passive={"dice": 2, "when": {"studied": True}})})
    assert t.act(act.Study, t.foe().uid, "type", dice="6").odds(act.Attack, t.foe().uid, "melee").dice == 5


def test_nothing_of_an_expedition_holds_in_the_hub():
    salve = item(use={"target": "ally", "effects": {"heal": 1}, "when": {"marks": {"alarm": 1}}})
    t = Table(party=2, gear=["salve"], items={"salve": salve}, with_gm=True).order(gm.StartTimer, 60, seat=2)
    assert not t.offered(act.Use)
