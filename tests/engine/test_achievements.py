"""Each bundled achievement is earned by playing its deed, and an ordinary move earns none."""

import pytest

import scenarios
from engine import actions as act
from engine import deeds, keepsakes
from engine import orders as gm
from engine.terms import Remains
from tests.support import engine
from tests.support import engine_content as make
from tests.support.engine import at_doors, in_fight, in_room

ACHIEVEMENTS = scenarios.bundled().station.achievements
SPHERE_NEXT = {"sphere_curve": [0, 100]}
JUMP = {"jump": make.option(effects={"wound": 9})}
BOSS = {"wounds": 1, "boss": True}
TOLL = {"label": "label", "effects": {"harm": 1}}
REMEDY = {"clue": "clue", "label": "label", "attribute": "mind", "text": "text"}


@pytest.fixture
def earned(monkeypatch):
    """By seat 1, in the last action of any table."""
    last, do = set(), engine.Table._apply

    def watched(table, *arguments, **how):
        before = table.state
        do(table, *arguments, **how)
        found = deeds.earned(ACHIEVEMENTS, table.content, before, table.state, table.events)
        last.clear()
        last.update(key for key, seats in found.items() if 1 in seats)

    monkeypatch.setattr(engine.Table, "_apply", watched)
    return last


def changed(table, seat=1, **fields):
    for name, value in fields.items():
        setattr(table.hero(seat), name, value)
    return table


def with_loot(table, loot):
    table.trip.loot = loot
    return table


def check(dice, might, **terms):
    return in_room({"go": make.option("might", **terms)}, attributes={"might": might}).act(act.Attempt, "go", dice=dice)


def walked(rooms, *arguments, **how):
    table = at_doors(*arguments, **how)
    for _ in range(rooms - 1):
        table.enter()
    return table


def finale(party=1, stage=None, **how):
    story = {"finale": {"vault": stage or make.piece(options={"take": make.option()})}}
    return at_doors(party, tuning=SPHERE_NEXT, story=story, **how).enter(
        dice="666" * party * bool(stage and "enter" in stage)
    )


def guarded(party=1, foe=(), **how):
    return finale(party, make.piece(enter={"spawn": "x"}), enemies={"x": make.enemy(**dict(foe))}, **how)


def take(table, **trip):
    for name, value in trip.items():
        setattr(table.trip, name, value)
    return table.all_try("take")


def struck(dice, foe=(), **how):
    """The hero waits, and is attacked."""
    return in_fight({"x": dict(foe)}, **how).act(act.Pass, dice=dice)


def announcing(kind):
    return {"moves": {"move": make.move(kind)}}


def bleeding(table, seat=1):
    return changed(table, seat, health="bleeding", wounds=5)


def after_fights(table, count):
    table.trip.node.fights = count
    return table


def remains_of(seat):
    table = engine.Table(tuning={"remains_chance": 100}).do(act.PlaceRemains(Remains(1, "sign0", "grunt", None, seat)))
    table.do(act.Depart())
    while table.state.remains:
        table.enter()


def in_round(table, number):
    table.trip.fight.round = number
    return table


def rescue():
    table = bleeding(in_fight(None, 2, ["medkit"]), 2)
    table.use("medkit", table.hero(2))


def blast(table):
    return table.act(act.Sacrifice, table.owned("bomb"), fill=6)


def killed(table, seat):
    return changed(table, seat, health="dead")


def arrival():
    solo, group = engine.Table(), engine.Table(2)
    group.do(act.ReceiveHero(1, keepsakes.traveller((solo.content, solo.state), 1, (group.content, group.state)), True))


def second_visit():
    table = finale()
    table.trip.nodes[1].sphere = True
    take(table)


def left_behind():
    table = in_fight(None, 2, with_gm=True).order(gm.StartTimer, 600)
    table.act(act.Flee, "back", seat=2, fill=6)


def sold(price):
    table = engine.Table(gear=["gem"], items={"gem": make.item(price=price)})
    table.act(act.Sell, table.owned("gem"))


def retired(points):
    return changed(at_doors(extra={"heirlooms": ["knife"]}).agree("return"), points=points).act(act.Retire)


def gave(points):
    table = changed(engine.Table(2), points=points)
    table.act(act.Gift, table.hero(2).uid, points)


def dug_out():
    table = at_doors()
    table.trip.node.blocked = True
    table.agree("return").act(act.Attempt, "dig", fill=6)


def on_foe(table, kind, *arguments, **how):
    return table.act(kind, table.foe().uid, *arguments, **how)


def disturbed():
    tuning = {"ambush_chance": {"safe": 100, "uneasy": 0, "dangerous": 0}}
    at_doors(tuning=tuning).agree("rest", dice="666")


PLAYS = {
    "last_die": lambda: check("6", 1),
    "incredible": lambda: check("666", 3, needs=3),
    "second_try": lambda: check("6111", 4, needs=2, retry=True).act(act.Attempt, "go", dice="6661"),
    "own_idea": lambda: in_room({"go": make.option("psi")}, scene={"bypass": TOLL})
    .act(act.Declare, "might", "through", dice="661"),
    "clean_sweep": lambda: check("5566", 4),
    "expert_botch": lambda: check("123412", 6),
    "all_ones": lambda: check("111", 3),
    "heard_out": lambda: finale(1, make.piece(options={"go": make.option("psi")}), attributes={"psi": 2})
    .act(act.Attempt, "go", dice="61"),
    "heavy_blow": lambda: in_fight(attributes={"might": 6}).attack(dice="666666"),
    "aimed_boss": lambda: changed(in_fight({"x": BOSS}, gear=["pistol"]), aiming=True).attack("ranged", "61111"),
    "point_blank": lambda: in_fight({"x": {"wounds": 1}}, gear=["pistol"]).attack("pointblank", "61111"),
    "talked_down": lambda: in_fight({"x": BOSS | {"type": "machine"}}, 1, ["whisper"], {"psi": 2}).attack("psi", "611"),
    "wholesale": lambda: blast(bleeding(in_fight({"x": {"wounds": 1}, "y": {"wounds": 1}}, 2, ["bomb"]))),
    "laid_hands": lambda: in_fight({"x": BOSS | {"type": "other"}}).attack(dice="611"),
    "wide_miss": lambda: in_fight(attributes={"might": 8}).attack(),
    "unscathed": lambda: struck("66666 66666", {"melee": 5}, attributes={"defence": 5}),
    "hairs_breadth": lambda: struck("6" * 9, announcing("gather") | {"melee": 7}),
    "met_the_rush": lambda: guarded(foe=announcing("rush"), gear=["pistol"]).act(act.Aim),
    "saw_through": lambda: on_foe(in_fight({"x": announcing("trick")}), act.Study, "type", dice="66"),
    "interrupted": lambda: changed(in_fight({"x": announcing("gather")}), wounds=4).attack(dice="666"),
    "whole_file": lambda: on_foe(in_fight(attributes={"mind": 3}), act.Study, "type", dice="666"),
    "root_cause": lambda: on_foe(
        on_foe(in_fight({"x": {"features": "invulnerable", "remedy": REMEDY}}), act.Study, "features", dice="61"),
        act.TryRemedy, dice="61",
    ),
    "short_meeting": lambda: in_fight({key: {"wounds": 1} for key in "xyz"}, 3)
    .attack().attack(foe=1, seat=2).attack(foe=2, dice="611 611 611", seat=3),
    "last_heart": lambda: changed(guarded(foe={"wounds": 1}), wounds=4).attack(dice="6"),
    "long_shift": lambda: in_round(in_fight({"x": {"wounds": 1}}), 12).attack(dice="6"),
    "last_standing": lambda: killed(killed(in_fight({"x": {"wounds": 1}}, 3), 2), 3).attack(dice="6"),
    "wrong_way": lambda: in_fight().act(act.Flee, "onward", dice="6"),
    "just_looking": lambda: guarded().act(act.Flee, "back", dice="6"),
    "under_fire": rescue,
    "dead_air": lambda: killed(finale(2), 1).do(act.Radio(), 1),
    "last_word": lambda: changed(in_fight(), wounds=4).do(act.Say(1), 1),
    "blaze": lambda: blast(bleeding(in_fight(None, 2, ["bomb"]))),
    "induction": lambda: in_room(JUMP).act(act.Attempt, "jump"),
    "arms_length": lambda: finale(1, make.piece(options=JUMP)).act(act.Attempt, "jump"),
    "left_behind": left_behind,
    "quiet_corner": disturbed,
    "predecessor": lambda: remains_of(1),
    "gravedigger": lambda: remains_of(2),
    "full_sack": lambda: with_loot(at_doors(), 150).agree("return"),
    "empty_sack": lambda: walked(4).agree("return"),
    "crawled_home": lambda: changed(at_doors(), wounds=4).agree("return"),
    "dug_out": dug_out,
    "tiptoe": lambda: walked(7).agree("return"),
    "off_the_map": lambda: walked(15).agree("return"),
    "sphere": lambda: take(finale()),
    "no_breaks": lambda: take(after_fights(finale(), 8)),
    "top_marks": lambda: take(finale(), story=dict.fromkeys("abcde", True)),
    "in_spite": lambda: take(finale(), story=dict.fromkeys("abc", False)),
    "second_visit": second_visit,
    "all_present": lambda: take(finale(4)),
    "sole_heir": lambda: take(killed(killed(finale(3), 2), 3)),
    "hazard_pay": lambda: take(finale(), hazard=5),
    "front_page": lambda: take(engine.Table(0, tuning=SPHERE_NEXT).do(act.BeginDaily(1, "day", True)).enter()),
    "enough": lambda: retired(0),
    "honest_money": lambda: retired(200),
    "ceiling": lambda: changed(engine.Table(1, (), {"might": 6}, tuning={"attribute_limit": 7}), points=35)
    .act(act.Invest, "might", 35),
    "patron": lambda: gave(20),
    "good_price": lambda: sold(9),
    "business_trip": arrival,
    "next_of_kin": lambda: retired(10).do(act.Join(), 1),
}  # fmt: skip

NEAR_MISSES = {
    "last_die": lambda: check("1", 1),
    "clean_sweep": lambda: check("6661", 4),
    "second_try": lambda: check("6611", 4, needs=2, retry=True),
    "laid_hands": lambda: in_fight({"x": BOSS}).attack(dice="611"),
    "aimed_boss": lambda: changed(in_fight({"x": {"boss": True}}, gear=["pistol"]), aiming=True).attack("ranged", "6"),
    "wrong_way": lambda: in_fight().act(act.Flee, "onward"),
    "full_sack": lambda: take(finale(), loot=150),
    "front_page": lambda: take(engine.Table(0, tuning=SPHERE_NEXT).do(act.BeginDaily(1, "day", False)).enter()),
    "hazard_pay": lambda: take(finale(with_gm=True).order(gm.GiveItem, "relic"), hazard=5),
    "honest_money": lambda: take(finale()),
    "sphere": lambda: take(killed(finale(2), 1)),
}


def test_there_are_sixty_different_deeds_and_some_are_secret():
    asked = {repr(it.model_dump(exclude={"name", "goal", "text", "secret"})) for it in ACHIEVEMENTS.values()}
    assert len(asked) == 60 and PLAYS.keys() == ACHIEVEMENTS.keys()
    assert 5 <= sum(it.secret for it in ACHIEVEMENTS.values()) <= 20


@pytest.mark.parametrize("key", PLAYS)
def test_it_is_earned(key, earned):
    PLAYS[key]()
    assert key in earned


@pytest.mark.parametrize("key", NEAR_MISSES)
def test_a_near_miss_is_not(key, earned):
    NEAR_MISSES[key]()
    assert key not in earned


def test_ordinary_play_earns_nothing(earned):
    for play in (lambda: check("651", 3), lambda: in_fight().attack(dice="651"), lambda: at_doors().agree("return")):
        play()
        assert earned == set()
