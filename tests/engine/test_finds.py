"""A better find is equipped, unless it has a drawback: then it is offered (H1)."""

import pytest

from engine import actions as act
from engine import events as ev
from engine import orders as gm
from engine.view import TableView
from tests.support.engine import at_doors
from tests.support.engine_content import item


def armed(worn=(), **fields):
    items = {"old": item("ranged", bonus=1) | dict(worn), "new": item("ranged", bonus=2) | fields}
    return at_doors(gear=["old"], items=items, with_gm=True)


def finds(t):
    return t.order(gm.GiveItem, "new").first(ev.ItemGained)


def asked(t):
    return TableView(t.content, t.state, 1).heroes[0].offered


@pytest.mark.rule("H1")
@pytest.mark.parametrize(
    ("fields", "equipped", "offered"),
    [
        ({}, True, False),
        ({"passive": {"dice": 1}}, True, False),
        ({"bonus": 1}, False, False),
        ({"bonus": 0, "ranged_only": True}, False, False),
        ({"ranged_only": True}, False, True),
        ({"passive": {"dice": -1}}, False, True),
        ({"passive": {"threshold": 6}}, False, True),
        ({"passive": {"rule": "taunts"}}, False, True),
        ({"triggers": {"kick": {"at": "miss", "effects": {"harm": 1}}}}, False, True),
        ({"triggers": {"burn": {"at": "hit", "effects": {"harm": 1, "to": "target"}}}}, True, False),
        ({"bonus": 1, "tier": 2}, True, False),
        ({"bonus": 1, "tier": 2, "worn": {"passive": {"pierce": 1}}}, False, True),
    ],
)
def test_a_better_find_is_equipped_unless_it_has_a_drawback(fields, equipped, offered):
    t = armed(**fields)
    gained = finds(t)
    assert (gained.equipped, gained.offered) == (equipped, offered)
    assert t.hero().equipped["ranged"] == t.owned("new" if equipped else "old")
    assert asked(t) == (t.owned("new"),) * offered


@pytest.mark.rule("H1")
def test_an_offer_ends_when_it_is_taken():
    t = armed(ranged_only=True)
    assert finds(t).offered
    assert (t.act(act.Equip, t.owned("new")).hero().equipped["ranged"], asked(t)) == (t.owned("new"), ())


@pytest.mark.rule("H1")
def test_an_offer_ends_in_the_next_room_and_the_find_stays_in_the_pack():
    t = armed(ranged_only=True)
    assert finds(t).offered
    assert (asked(t.enter()), [it.item for it in t.offered(act.Equip)]) == ((), [t.owned("new")])
