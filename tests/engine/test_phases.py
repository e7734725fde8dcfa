"""`apply` checks every transition against the table, so it is wide enough; this shows that it is no wider."""

from contextlib import suppress
from itertools import product

import pytest

from engine import actions as act
from engine import machine
from engine import orders as gm
from engine.phases import TRANSITIONS, Phase, check_transition
from engine.state import copy_state
from tests.support.engine import GM, Table
from tests.support.engine_content import option, piece, room, scenario

RUIN = {"wound": 9, "to": "party"}
CHOICE = {"options": {"a": option("might"), "b": option("might")}}
# Each opens in another phase.
OPENINGS = {
    "doors": {},
    "room": {"rooms": {"first": room(tier=1, **CHOICE)}},
    "check": {"beats": {"log": piece(depth=1, **CHOICE)}},
    "finale": {"start": {"sphere": 100}},
    "combat": {"start": {"spawn": "rat"}},
    "rescue": {"start": {"wound": 9}},
    "epilogue": {"start": RUIN},
}


def depart(t, opening):
    t.state.recent = []
    return t.do(act.ChooseScenario(opening), GM).do(act.Depart())


def wipe_out(t):
    for seat in (1, 1, 2, 2):
        if t.trip:
            t.order(gm.ShiftWounds, 9, seat=seat)


PLACES = [
    *(lambda t, opening=opening: depart(t, opening) for opening in ("doors", "room", "check", "finale")),
    lambda t: depart(t, "doors").do(gm.SetPassage(True)).agree("return"),
    lambda t: depart(t, "doors").do(gm.ShiftLoot(9)).do(gm.SetHold(True)).agree("return"),
]
INTERRUPTIONS = [
    lambda t: t,
    lambda t: t.order(gm.CallCheck, "might", 1),
    lambda t: t.do(gm.AddEnemy("rat")),
    lambda t: t.order(gm.ShiftWounds, 5, seat=2),
]


def carry_on(t):
    t.do(gm.SetHold(False))
    while t.game.foes:
        t.do(gm.RemoveEnemy(t.foe().uid))
    if t.game.bleeding:
        t.order(gm.ShiftWounds, -9, seat=2)
    while t.trip and t.trip.called:
        t.act(act.GiveUp)


WAYS_OUT = [
    carry_on,
    wipe_out,
    lambda t: t.do(act.Abandon(), GM),
    lambda t: t.do(gm.Push("complication", "ruin")).do(act.Join(), 1),
    lambda t: t.do(gm.Push("room", "lab")),
    lambda t: t.do(gm.ShiftLoot(9)).back(act.WalkOn()),
    lambda t: t.do(gm.ShiftSphere(100)).enter("lab"),
    lambda t: t.do(gm.ShiftLoot(9)).agree("return").time_out(),
    lambda t: t.do(gm.SetPassage(True)).agree("return"),
]


def test_every_listed_transition_can_happen(monkeypatch):
    t = Table(
        party=2,
        with_gm=True,
        tuning={"sphere_curve": [1, 0]},
        rooms={"lab": room(**CHOICE)},
        complications={"ruin": piece(effects=RUIN)},
        scenarios={key: scenario(key, **{"start": {"sphere": -9}} | fields) for key, fields in OPENINGS.items()},
    )
    lobby, met = t.state, set()
    monkeypatch.setattr(machine, "check_transition", lambda *transition: met.add(transition))
    hub = depart(t, "doors").agree("return").state
    for home, opening in product([lobby, hub, depart(t, "epilogue").state], OPENINGS):
        t.state = home
        depart(t, opening)
    for place, first, second in product(PLACES, INTERRUPTIONS, INTERRUPTIONS):
        t.state = lobby
        interrupted = second(first(place(t))).state
        for way_out in WAYS_OUT:
            t.state = copy_state(interrupted)
            # Most ways out suit only some places.
            with suppress(act.Refused):
                way_out(t)
    listed = {(before, after) for before, afters in TRANSITIONS.items() for after in afters}
    assert not {(before, after) for before, after in met ^ listed if before != after}


def test_an_unlisted_transition_is_an_error():
    with pytest.raises(AssertionError):
        check_transition(Phase.SPLIT, Phase.COMBAT)
