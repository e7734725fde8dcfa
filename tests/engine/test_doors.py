"""Doors differ, and their signs are true (S10)."""

from collections import Counter

import pytest

import scenarios
from engine import actions as act
from engine import events as ev
from engine import orders as gm
from engine.dice import Dice
from engine.expedition import doors, travel
from engine.game import Game
from engine.state import Node, copy_state
from engine.view import Signs, TableView, door_signs
from tests.support.engine import Table, at_doors, before_fight, in_fight
from tests.support.engine_content import enemy, option, piece, room
from tests.support.engine_laws import check_door
from tests.support.engine_walk import Walk

TOLL = {"label": "label", "effects": {"harm": 1}}
CHARACTERS = {"fight": {"enter": {"spawn": "rat"}}, "toll": {"bypass": TOLL}, "safe": {}, "plain": {"safety": "uneasy"}}


def signs_of(secrecy=0, attributes=(), tuning=(), **fields):
    t = at_doors(attributes=attributes, tuning=tuning, rooms={"lab": room(**{"safety": "uneasy"} | fields)})
    t.trip.door_secrecy["lab"] = secrecy
    return door_signs(t.game, "lab")


def deals(t, times):
    for number in range(times):
        game = Game(t.content, copy_state(t.state))
        game.dice, game.trip.node.doors, game.trip.furnished = Dice("seed", number, ""), [], False
        game.trip.prowled, game.state.recent = [], []
        doors.furnish(game)
        yield game.trip


@pytest.mark.rule("S10")
def test_doors_are_two_or_three_and_seldom_alike():
    rooms = {f"{kind}{n}": room(tier=1, **fields) for kind, fields in CHARACTERS.items() for n in range(12)}
    rooms |= {f"hall{n}": room() for n in range(12)}
    dealt = [trip.node.doors for trip in deals(at_doors(rooms=rooms), 200)]
    alike = [keys for keys in dealt if len({key.rstrip("0123456789") for key in keys}) < len(keys)]
    # Plain draws would be alike in about 105 deals.
    assert {len(keys) for keys in dealt} == {2, 3} and len(alike) < 20


@pytest.mark.rule("S10")
def test_a_lead_takes_any_place_among_the_doors_and_is_always_read():
    t = at_doors(rooms={"secret": room()})
    t.trip.leads, t.trip.door_secrecy["secret"] = ["secret"], 8
    dealt = list(deals(t, 40))
    assert {trip.node.doors.index("secret") for trip in dealt} == {0, 1, 2}
    assert not any("secret" in trip.door_secrecy for trip in dealt)


@pytest.mark.rule("S10")
def test_waiting_at_the_doors_changes_neither_their_order_nor_their_signs():
    t = at_doors(tuning={"prowler_chance": [50] * 3})
    before = list(TableView(t.content, t.state, 1).trip.doors.items())
    assert list(TableView(t.content, t.agree("rest").state, 1).trip.doors.items()) == before


@pytest.mark.rule("S10")
@pytest.mark.parametrize(
    ("fields", "threat", "sure"),
    [
        ({}, None, True),
        ({"enter": {"spawn": "rat"}}, "fight", True),
        ({"enter": {"ambush": "open", "chance": 50}}, "fight", False),
        ({"enter": {"spawn": "rat", "when": {"party_at_least": 2}}}, None, True),
        ({"enter": {"spawn": "rat", "when": {"depth_at_least": 2}}}, "fight", False),
        ({"moments": {"m": {"when": {"marks": {"alarm": 1}}, "effects": {"spawn": "rat"}}}}, "fight", False),
        ({"triggers": {"t": {"at": "room_enter", "effects": {"spawn": "rat"}}}}, "fight", False),
        ({"enter": {"harm": 1}}, "obstacle", True),
        ({"bypass": TOLL}, "obstacle", True),
        ({"bypass": {"label": "label", "effects": {"spawn": "rat"}}}, "obstacle", True),
        ({"options": {"a": option("might", failure={"spawn": "rat"})}}, None, True),
    ],
)
def test_a_sign_names_what_cannot_be_walked_past(fields, threat, sure):
    assert signs_of(**fields) == Signs(True, threat, sure)


@pytest.mark.rule("S10")
@pytest.mark.parametrize(
    ("options", "prizes"),
    [
        ([option(effects={"salvage": 1})], ("loot",)),
        ([option(effects=[{"salvage": 1}, {"sphere": 2}])], ("nearer",)),
        ([option(effects=[{"salvage": 2}, {"sphere": 2}])], ("loot", "nearer")),
        (
            [option(effects={"sphere": 2}), option("might", {"find": "any"}), option(effects={"heal": 1})],
            ("heal", "item"),
        ),
        ([option(effects={"heal": 1, "chance": 50}), option("psi", {"find": "any"})], ()),
        ([option(effects={"heal": 1}, when={"has_item": "relic"})], ()),
    ],
)
def test_a_sign_names_the_best_two_prizes_that_are_sure_to_be_on_offer(options, prizes):
    assert signs_of(options=dict(zip("abc", options, strict=False))).prizes == prizes


@pytest.mark.rule("S10")
@pytest.mark.parametrize(("past_plain", "mind", "read"), [(0, 0, True), (1, 0, False), (2, 2, True), (3, 2, False)])
def test_each_point_of_mind_reads_one_more_of_secrecy(past_plain, mind, read):
    signs = signs_of(doors.PLAIN_SECRECY + past_plain, {"mind": mind}, safety="safe", enter={"spawn": "rat"})
    assert signs == (Signs(True, "fight") if read else Signs(False))


@pytest.mark.rule("S10", "D3")
def test_psi_feels_the_threat_behind_a_door_that_nobody_reads_and_no_more():
    fields = {"safety": "safe", "bypass": TOLL, "options": {"a": option(effects={"heal": 1})}}
    assert signs_of(8, {"psi": 1}, **fields) == Signs(False, "obstacle", felt=True)


@pytest.mark.rule("S10")
def test_an_enemy_that_has_strayed_into_a_room_is_on_its_sign_and_in_the_room():
    t = at_doors(attributes={"mind": doors.MOST_SECRECY}, tuning={"prowler_chance": [100, 0, 0]})
    assert {door_signs(t.game, key).threat for key in t.trip.node.doors} == {"fight"}
    assert t.enter().first(ev.EnemyAppeared) == ev.EnemyAppeared("rat", 1, surprise=False, described=True)


@pytest.mark.rule("S10")
def test_no_enemy_strays_into_a_room_that_has_its_own():
    rooms = {f"hall{n}": room(tier=1, enter={"spawn": "rat"} if n else ()) for n in range(12)}
    t = Table(rooms=rooms, tuning={"prowler_chance": [100] * 3}, with_gm=True).do(gm.SetHold(True)).do(act.Depart())
    assert {key for trip in deals(t, 30) for key in trip.prowled} == {"hall0"}


@pytest.mark.rule("S10")
def test_the_sign_of_every_bundled_room_is_true(monkeypatch):
    content, threats = scenarios.bundled(), Counter()
    for number, key in enumerate(content.scenarios):
        walk = Walk(content, key, 1 + number % 3, with_gm=False)
        walk.state.next_scenario = key
        travel.depart(start := walk.game)
        start.trip.fight, start.trip.heading, start.trip.at = None, None, 1
        start.trip.nodes.append(Node(None))
        for name in content.scenarios[key].rooms if number else start.pieces.rooms:
            for lucky in (False, True):
                monkeypatch.setattr(Dice, "percent", lambda _, chance, lucky=lucky: chance >= (1 if lucky else 100))
                game = Game(content, copy_state(start.state))
                signs = door_signs(game, name)
                travel.enter_room(game, name, may_hold_sphere=False)
                check_door(game, name, signs, game.events)
                threats[signs.threat] += 1
    assert set(threats) == {None, "fight", "obstacle"}


@pytest.mark.rule("H1")
@pytest.mark.parametrize(("chance", "found"), [(0, []), (100, ["relic"])])
def test_the_enemies_that_waited_in_a_room_leave_a_trophy(chance, found):
    t = before_fight({"x": {"wounds": 1}}, tuning={"trophy_chance": chance})
    assert door_signs(t.game, "arena").prizes == ("item",) * len(found)
    assert t.enter("arena", dice="666").attack("melee", "6").pack() == found


@pytest.mark.rule("H1")
def test_an_ambush_and_a_fight_called_off_leave_no_trophy():
    how = {"tuning": {"trophy_chance": 100}, "with_gm": True}
    t = at_doors(enemies={"rat": enemy(wounds=1)}, **how).do(gm.Push("ambush", "rat")).attack("melee", "6")
    assert (t.first(ev.FightEnded).result, t.pack()) == ("won", [])
    t = in_fight(**how)
    assert t.do(gm.RemoveEnemy(t.foe().uid)).pack() == []


@pytest.mark.rule("S2")
@pytest.mark.parametrize(("depth", "chances"), [(1, [0, 0, 6, 11, 16]), (4, [0, 0, 1, 6, 11])])
def test_the_spheres_chance_grows_faster_after_the_story_but_not_near_the_airlock(depth, chances, monkeypatch):
    monkeypatch.setattr(Dice, "percent", lambda _, chance: chance >= 100)
    beats = {"log": piece(depth=depth, options={"go": option()})}
    t, seen = at_doors(story={"beats": beats}, tuning={"sphere_curve": [0, 0, 0, 1], "sphere_after_story": 5}), []
    for _ in chances:
        if t.trip.scene:
            t.act(act.Attempt, "go")
        seen.append(TableView(t.content, t.state, 1).trip.sphere_chance)
        t.enter()
    assert seen == chances


@pytest.mark.parametrize("count", [1, 2, 5])
@pytest.mark.parametrize("is_daily", [False, True])
def test_a_story_that_keeps_to_its_own_rooms_shows_no_others_and_ends_with_its_beats_and_the_sphere(count, is_daily):
    own = {f"own{n}": room(tier=1) for n in range(count)}
    beats = {key: piece(depth=depth, options={"go": option()}) for key, depth in (("a", 8), ("b", 9))}
    t = Table(0 if is_daily else 1, story={"station_rooms": False, "rooms": own, "beats": beats})
    t.do(act.BeginDaily(1, "day", True) if is_daily else act.Depart())
    for _ in range(count + 2):
        assert {it.room for it in t.offered(act.OpenDoor)} <= own.keys()
        t.all_try("go") if t.trip.scene else t.enter()
    assert sorted(node.room for node in t.trip.nodes[1:-1]) == sorted(own)
    assert (t.trip.story, t.trip.node.sphere) == ({"a": True, "b": True}, True)


def test_such_a_story_goes_on_for_as_long_as_it_leads_to_more_rooms():
    own = {"first": room(tier=1, enter={"lead": "second"}), "second": room()}
    t = Table(story={"station_rooms": False, "rooms": own}).do(act.Depart())
    assert t.enter().trip.node.room == "second" and t.enter().trip.node.sphere
