"""The way to the Sphere, as the card's row of cells."""

import pytest

from engine import actions as act
from engine.view import TableView
from tests.support.engine import at_doors, in_room
from tests.support.engine_content import option, piece

TUNING = {
    "sphere_curve": [0, 0, 0, 0, 1],
    "sphere_step": 1,
    "ambush_chance": dict.fromkeys(("safe", "uneasy", "dangerous"), 0),
    "ambush_step": 0,
}
"""The track has seven cells, and the chance is small enough for a walk to its end."""
CHECK = {"options": {"push": option("might")}}


@pytest.fixture(autouse=True)
def no_luck(monkeypatch):
    monkeypatch.setattr("engine.dice.Dice.percent", lambda _, chance: chance >= 100)


def track(t):
    return TableView(t.content, t.state).trip.track


def filled(t):
    return track(t).count("behind")


def with_luck(points, rooms=1):
    t = at_doors(tuning=TUNING)
    for _ in range(rooms - 1):
        t.enter()
    t.trip.sphere_bonus = points
    return t


@pytest.mark.rule("S2")
def test_a_room_fills_a_cell_and_so_does_luck_worth_a_rest():
    t = at_doors(tuning=TUNING)
    assert track(t) == ["behind", *["ahead"] * 6]
    assert [filled(t.enter()) for _ in range(3)] == [2, 3, 4]
    lucky = (in_room({}, scene={"enter": {"sphere": by}}, tuning=TUNING) for by in (2, 3, 6, -3))
    assert [*map(filled, lucky)] == [2, 3, 4, 1]


@pytest.mark.rule("S9")
@pytest.mark.parametrize("luck", [-6, 0, 2, 4, 30])
def test_every_rest_empties_a_cell_when_there_is_one_to_empty(luck):
    t = with_luck(luck, rooms=2)
    for _ in range(8):
        before = filled(t)
        assert filled(t.agree("rest")) < before or before == 0
        t.enter()


@pytest.mark.rule("S2")
@pytest.mark.parametrize(("luck", "rooms", "cells"), [(200, 3, 5), (98, 4, 6), (99, 4, 7), (0, 10, 6)])
def test_it_is_full_only_when_the_sphere_is_certain(luck, rooms, cells):
    t = with_luck(luck, rooms)
    assert filled(t) == cells
    assert ("ahead" not in track(t)) == (TableView(t.content, t.state).trip.sphere_chance == 100)


@pytest.mark.rule("S4")
@pytest.mark.parametrize("luck", [-9, 0, 9])
def test_the_checks_keep_their_order_and_their_side_of_the_party(luck):
    beats = {f"beat{depth}": piece(depth=depth, **CHECK) for depth in (1, 2, 4)}
    t = at_doors(tuning=TUNING, story={"beats": beats})
    t.act(act.Attempt, "push", dice="6").enter().do(act.WalkOn())
    t.trip.sphere_bonus = luck
    cells = track(t)
    assert [it for it in cells if it not in ("behind", "ahead")] == ["passed", "failed", "check"]
    assert "ahead" not in cells[: cells.index("failed")] and "behind" not in cells[cells.index("check") :]
