"""What keeps a table fresh from trip to trip, and any content cheap to play."""

import pytest

from engine import actions as act
from engine import events as ev
from engine.game import WORK_LIMIT
from engine.rules import statuses
from engine.rules.effects import EFFECT_WORK
from tests.support.engine import at_doors, before_fight
from tests.support.engine_content import piece


def test_rooms_of_the_last_expedition_are_drawn_last():
    t = at_doors().enter().enter()
    met = {node.room for node in t.trip.nodes[1:]}
    t.agree("return").do(act.Depart())
    assert len(met) == 3 and not met & {t.trip.node.room, *t.trip.node.doors}


def test_a_silent_trigger_of_a_status_names_its_cause():
    t = at_doors(statuses={"sick": piece(triggers={"tick": {"at": "room_enter", "effects": {"harm": 1}}})})
    statuses.add(t.game, t.hero(), "sick")
    events = t.enter().events
    assert events[events.index(t.first(ev.Harmed)) - 1] == ev.Told("statuses.sick.name", "cause")


def test_content_built_to_be_slow_runs_out_of_work_and_the_game_goes_on():
    storm = [{"boost": 1, "to": "enemies"}, {"boost": -1, "to": "enemies"}] * 12
    triggers = {f"t{n}": {"at": "turn_start", "effects": storm} for n in range(6)}
    features = {f"f{n}": piece(triggers=triggers) for n in range(24)}
    foes = {f"x{n}": {"features": list(features), "initiative": 20} for n in range(8)}
    t = before_fight(foes, features=features).enter("arena", dice="666")
    assert 100 < len(t.all(ev.Boosted)) <= WORK_LIMIT / EFFECT_WORK
    assert t.offered(act.Attack)


@pytest.mark.parametrize(
    ("does", "told"),
    [
        ({"text": "я" * 300}, ev.Told),
        ({"effects": [{"complication": True}] * 24}, ev.Complicated),
    ],
)
def test_texts_are_charged_by_their_length(does, told):
    features = {"noisy": piece(triggers={f"t{n}": {"at": "turn_start", **does} for n in range(99)})}
    foes = {f"x{n}": {"features": ["noisy"], "initiative": 20} for n in range(8)}
    complications = dict.fromkeys(("long", "alarm"), piece(text="я" * 300, effects={"loot": 0}))
    t = before_fight(foes, features=features, complications=complications).enter("arena", dice="666")
    assert 30 < len(t.all(told)) <= 55
    assert t.offered(act.Attack)
