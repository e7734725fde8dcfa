"""What one expedition leaves for the next: hazard levels, remains, heirlooms and the score."""

import pytest

from engine import actions as act
from engine import events as ev
from engine import orders as gm
from engine.state import Score
from engine.terms import Remains
from tests.support import engine_content as make
from tests.support.engine import GM, Table, at_doors, in_room

HAZARDS = {
    "toll": make.piece(start={"loot": 4}),
    "heavy": make.piece(passive={"dice": -1, "when": {"roll": "check"}}),
}
NEAR = {"tuning": {"sphere_curve": [0, 100], "remains_chance": 100}}
HEIRLOOMS = ["knife", "pistol", "rifle", "vest", "scanner", "medkit"]


def take_sphere(table):
    table.enter().all_try("take")
    assert table.state.ending == "sphere"
    return table


def levels(table, seat=1):
    return [action.level for action in table.offered(act.SetHazard, seat)]


@pytest.mark.rule("R2")
def test_each_sphere_opens_one_level_and_each_level_adds_its_rule():
    table = Table(extra={"hazards": HAZARDS}, rooms={"lab": make.room(options={"go": make.option("might")})}, **NEAR)
    assert levels(table) == [] and table.refusal(act.SetHazard(1)) == "stale"
    assert take_sphere(table.do(act.Depart())).first(ev.HazardOpened).level == 1
    assert not take_sphere(table.do(act.Depart())).all(ev.HazardOpened) and levels(table) == [1]

    table.do(act.SetHazard(1)).do(act.Depart())
    assert (table.trip.loot, table.first(ev.Twisted).paths) == (4, ("hazards.toll",))
    assert levels(take_sphere(table)) == [0, 2]

    table.do(act.SetHazard(2)).do(act.Depart())
    table.trip.sphere_override = -100
    assert table.trip.loot == 4
    assert table.enter("lab").odds(act.Attempt, "go").dice == table.hero().attributes["might"] - 1


@pytest.mark.rule("R2")
def test_a_group_plays_what_its_present_host_has_opened():
    table = Table(2, extra={"hazards": HAZARDS}).do(act.OpenHazards(1, 2)).do(act.OpenHazards(2, 1))
    assert (levels(table, 1), levels(table, 2)) == ([1, 2], [])
    table.do(act.SetHazard(2)).do(act.Leave(), 1).do(act.Depart())
    assert table.trip.hazard == 1 and levels(table, 2) == []


@pytest.mark.rule("R3")
def test_remains_wait_until_an_expedition_reaches_them_and_are_found_once():
    remains = Remains(7, "sign0", "grunt", "relic", seat=2)
    table = Table(2, tuning={"remains_chance": 100}).do(act.PlaceRemains(remains))
    assert table.refusal(act.PlaceRemains(remains)) == "stale"
    assert table.do(act.Depart()).agree("return").state.remains == remains
    table.do(act.Depart())
    found = [event for _ in range(9) for event in table.enter().all(ev.RemainsFound)]
    assert [(it.who.seat, it.remains) for it in found] == [(2, remains)]
    assert table.pack(2) == ["relic"] and table.state.remains is None


@pytest.mark.rule("R3")
@pytest.mark.parametrize(("gift", "left"), [(False, "relic"), (True, "knife")])
def test_the_body_holds_the_dearest_find_unless_the_hero_was_unranked(gift, left):
    table = in_room({"jump": make.option(effects={"wound": 9})}, with_gm=True).give("knife", starting=True)
    table.order(gm.GiveItem, "relic") if gift else table.give("relic")
    assert table.act(act.Attempt, "jump").first(ev.Died).item == left


@pytest.mark.rule("R4")
@pytest.mark.parametrize(("points", "heirloom"), [(0, "knife"), (50, "rifle"), (200, "scanner")])
def test_a_retired_hero_leaves_the_next_one_an_heirloom_by_wealth(points, heirloom):
    table = at_doors(extra={"heirlooms": HEIRLOOMS}).agree("return")
    table.hero().points, giver = points, table.hero().uid
    inherited = table.act(act.Retire).do(act.Join(), 1).first(ev.Inherited)
    assert (inherited.item, inherited.giver.uid, table.hero().items[-1].starting) == (heirloom, giver, True)
    assert table.state.players[1].heirloom is None


@pytest.mark.rule("R4")
def test_the_sphere_leaves_the_best_heirloom_and_a_death_none():
    table = take_sphere(at_doors(extra={"heirlooms": HEIRLOOMS}, **NEAR))
    assert table.do(act.Depart()).first(ev.Inherited).item == "medkit"
    table = in_room({"jump": make.option(effects={"wound": 9})}, extra={"heirlooms": HEIRLOOMS})
    assert not table.act(act.Attempt, "jump").do(act.Depart()).all(ev.Inherited)


@pytest.mark.rule("R4")
def test_an_unranked_expedition_or_hero_leaves_the_lowest_heirloom():
    table = at_doors(with_gm=True, extra={"heirlooms": HEIRLOOMS}).do(gm.AwardSphere())
    assert table.do(act.Depart()).first(ev.Inherited).item == "knife"
    table.agree("return").do(gm.ShiftLoot(200, table.hero().uid))
    assert table.act(act.Retire).do(act.Join(), 1).first(ev.Inherited).item == "knife"


@pytest.mark.rule("R5")
def test_the_score_counts_the_way_and_only_what_comes_home():
    options = {"dig": make.option(effects=[{"loot": 20}, {"give": "relic"}], stay=True)}
    options["jump"] = make.option(effects={"wound": 9})

    def dug():
        return (
            Table(gear=["relic"], rooms={"lab": make.room(options=options)})
            .do(act.Depart())
            .enter("lab")
            .act(act.Attempt, "dig")
        )

    assert dug().agree("return").first(ev.ExpeditionEnded).score == Score(way=4, haul=27)
    assert dug().act(act.Attempt, "jump").first(ev.ExpeditionEnded).score == Score(way=4)


@pytest.mark.rule("R5")
def test_the_sphere_and_the_hazard_level_add_and_a_latecomer_gets_a_part():
    table = Table(extra={"hazards": HAZARDS}, tuning={"sphere_curve": [0, 0, 0, 100]})
    table.do(act.OpenHazards(1, 2)).do(act.SetHazard(1)).do(act.Depart()).enter().enter().do(act.Join(), 2)
    ended = take_sphere(table).first(ev.ExpeditionEnded)
    assert (ended.score, ended.points) == (Score(8, 4, 150, 32), {1: 194, 2: 48})


def test_an_abandoned_expedition_has_no_score():
    ended = at_doors(with_gm=True).do(act.Abandon(), GM).first(ev.ExpeditionEnded)
    assert (ended.score, ended.points) == (None, {})
