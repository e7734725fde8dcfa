"""Every modifier field, rule flag, trigger point and span of a status."""

from typing import get_args

import pytest

from engine import actions as act
from engine import events as ev
from engine import orders as gm
from engine.content.abilities import Modifier, Rule, TriggerPoint
from engine.expedition import rest
from engine.phases import Phase
from tests.support.engine import at_doors, before_fight, in_fight, in_room
from tests.support.engine_content import enemy, item, move, option, piece

PILL = item("consumable", use={"effects": {"boost": 1}})


def charmed(passive, **how):
    return {"gear": ["charm"], "items": {"charm": item(passive=passive)}, **how}


def hit(passive, dice="661 11"):
    return in_fight({"x": {"defence": 2}}, **charmed(passive)).attack("melee", dice).foe().wounds


def rested(passive):
    t = at_doors(**charmed(passive))
    t.hero().wounds = 4
    return t.agree("rest").hero().wounds


def struck(**how):
    return in_fight(**how).act(act.Pass, dice="661").hero().wounds


MODIFIERS = {
    "when": (lambda: hit({"damage": 3, "when": {"roll": "ranged"}}), 2),
    "dice": (lambda: hit({"dice": 2}, "66666"), 5),
    "threshold": (lambda: hit({"threshold": 4}, "444"), 3),
    "damage": (lambda: (hit({"damage": 3}), hit({"damage": 3}, "111")), (5, 0)),
    "pierce": (lambda: hit({"pierce": 1}, "666 66"), 2),
    "soak": (lambda: (struck(**charmed({"soak": 1})), struck(**charmed({"soak": -1}))), (1, 3)),
    "ambush": (lambda: rest.threat_chance(at_doors(party=2, story={"passive": {"ambush": 15}}).game), 15),
    "rest": (lambda: rested({"rest": 1}), 1),
    "rule": (lambda: in_fight(scene={"passive": {"rule": "mired"}}).act(act.Pass).offered(act.Flee), []),
    "side": (
        lambda: [struck(scene={"passive": {"damage": 1, "side": side}}) for side in ("heroes", "enemies")],
        [2, 3],
    ),
}


@pytest.mark.parametrize("field", Modifier.model_fields)
def test_every_modifier_field(field):
    play, expected = MODIFIERS[field]
    assert play() == expected


def test_copies_of_gear_do_not_stack_and_a_spare_weapon_does_nothing():
    items = {"charm": item(passive={"dice": 1}), "spare": item("melee", passive={"dice": 5})}
    t = in_fight(gear=["knife", "charm", "charm", "spare"], items=items)
    assert t.odds(act.Attack, t.foe().uid, "melee").dice == 3 + 1 + 1


def _aims_for_free(flag):
    t = in_fight({"x": {"moves": {"big": move("rush")}}}, gear=[*flag, "pistol"])
    return t.act(act.Aim).trip.fight.round == 1


def _gets_up(flag):
    t = in_fight(party=2, gear=[*flag, "medkit"], with_gm=True).order(gm.ShiftWounds, 5, seat=2)
    return t.use("medkit", t.hero(2)).act(act.Pass).waiting == (2,)


def _can_aim(flag):
    t = in_fight({"x": {"features": flag}}, gear=["pistol"])
    return t.act(act.Study, t.foe().uid, "features", dice="6").act(act.BreakAway, dice="6").offered(act.Aim)


def _targets(flag, gear=(), wounds=0):
    """Whom it announces once it is in melee with seat 1. Its turn before that is lost to a stun."""
    t = in_fight({"x": {"features": flag}}, 2, with_gm=True)
    t.act(act.CloseIn, t.foe().uid).foe().stunned = 1
    for key in gear:
        t.give(key, 2)
    if wounds:
        t.order(gm.StartTimer, 60, seat=2) if wounds == 5 else t.order(gm.ShiftWounds, wounds, seat=2)
    while not t.all(ev.Attacked):
        t.act(act.Pass, seat=t.waiting[0])
    return t.first(ev.Attacked).target.seat


def _needs(flag):
    return in_fight(gear=flag, attributes={"defence": 3}).act(act.Pass).odds(act.BreakAway).needs


def _dealt(flag, gear=()):
    return in_fight({"x": {"features": flag}}, gear=gear).attack("melee", "66").foe().wounds


FLAGS = {
    "sees_invisible": lambda flag: _dealt("invisible", flag) == 2,
    "free_aim": _aims_for_free,
    "deft_melee": lambda flag: (
        len(in_fight(gear=flag, attributes={"might": 1}).attack().first(ev.Attacked).roll.faces) == 3
    ),
    "second_wind": _gets_up,
    "extra_consumable": lambda flag: any(
        use.item for use in in_fight(gear=[*flag, "pill", "pill"], items={"pill": PILL}).use("pill").offered(act.Use)
    ),
    "taunts": lambda flag: _targets([], gear=flag) == 2,
    "lookout": lambda flag: not before_fight(gear=flag, surprise=True).enter("arena", dice="666").all(ev.Attacked),
    "weak_spot": _can_aim,
    "invulnerable": lambda flag: _dealt(flag) == 0,
    "invisible": lambda flag: _dealt(flag) == 1,
    "fast": lambda flag: len(in_fight({"x": {"features": flag}}, 2).all_pass().all(ev.Attacked)) == 2,
    "finisher": lambda flag: _targets(flag, wounds=5) == 2,
    "hunts_wounded": lambda flag: _targets(flag, wounds=1) == 2,
    "stationary": lambda flag: not in_fight({"x": {"features": flag}}).act(act.Pass).foe().engaged,
    "free_break": lambda flag: _needs(flag) == 0,
    "entangled": lambda flag: _needs(flag) == 2,
    "mired": lambda flag: _needs(flag) == 3,
}


@pytest.mark.parametrize("flag", get_args(Rule))
def test_every_rule_flag_makes_its_difference(flag):
    assert FLAGS[flag]([flag])
    assert not FLAGS[flag]([])


def test_every_trigger_point_fires_when_it_says():
    watcher = item(triggers={point: {"at": point, "text": "text"} for point in get_args(TriggerPoint)})
    options = {"a": option("might", stay=True), "b": option("might"), "c": option(effects={"spawn": "rat"})}
    t = in_room(options, gear=["watcher"], items={"watcher": watcher}, with_gm=True)
    seen = set()

    def fired():
        points = [told.path.split(".")[3] for told in t.all(ev.Told) if told.style == "aside"]
        seen.update(points)
        return " ".join(points)

    assert fired() == "room_enter"
    for play, expected in [
        (lambda: t.act(act.Attempt, "a", dice="6"), "check_passed"),
        (lambda: t.act(act.Attempt, "b"), "check_botched"),
        (lambda: t.act(act.Attempt, "c", dice="666"), "fight_start round_start turn_start"),
        (lambda: t.attack(), "miss attacked round_start turn_start"),
        (lambda: t.attack("melee", "666 6"), "hit attacked hurt round_start turn_start"),
        (lambda: t.do(gm.ShiftWounds(t.foe().uid, 6)).attack("melee", "6"), "hit kill fight_won"),
        (lambda: t.agree("rest"), "rest"),
        (lambda: t.do(act.Join(), 2).order(gm.ShiftWounds, 9), "fall"),
    ]:
        play()
        assert fired() == expected
    assert seen == set(get_args(TriggerPoint))


@pytest.mark.parametrize(
    ("point", "once", "times"),
    [
        ("hit", None, 4),
        ("hit", "fight", 2),
        ("hit", "expedition", 1),
        ("fight_won", "fight", 2),
        ("fight_won", "expedition", 1),
    ],
)
def test_once_counts_by_the_fight_or_the_expedition(point, once, times):
    t = at_doors(
        with_gm=True,
        story={"triggers": {"t": {"at": point, "once": once, "effects": {"mark": "n"}}}},
        enemies={"rat": enemy(wounds=2)},
    )
    for _ in range(2):
        t.do(gm.AddEnemy("rat"), dice="666").attack("melee", "6").attack("melee", "6")
    assert t.trip.marks == {"n": times}


def test_an_enemys_last_act_and_a_weapons_own_trigger():
    bursts = piece(triggers={"t": {"at": "fall", "effects": {"harm": 1, "to": "engaged"}}})
    torch = item("melee", triggers={"t": {"at": "hit", "effects": {"mark": "torch"}}})
    foe = {"features": "bursts", "wounds": 2}
    t = in_fight({"x": foe}, gear=["torch", "pistol"], items={"torch": torch}, features={"bursts": bursts})
    assert not t.attack("ranged", "6").trip.marks
    assert (t.attack("melee", "6").trip.marks, t.hero().wounds) == ({"torch": 1}, 1)


def test_triggers_that_feed_each_other_run_dry():
    undying = piece(triggers={"t": {"at": "fall", "effects": [{"spawn": "x"}, {"wound": 20, "to": "enemies"}]}})
    t = in_fight({"x": {"features": "undying", "wounds": 1}}, features={"undying": undying})
    assert t.attack("melee", "6").phase == Phase.DOORS


@pytest.mark.parametrize(("lasts", "stages"), [("turn", 2), ("fight", 3), ("rest", 4), ("room", 7), ("expedition", 8)])
def test_a_status_lasts_as_long_as_it_says(lasts, stages):
    glow = {"glow": piece(lasts=lasts, turns=2)}
    t = in_room({}, scene={"enter": [{"status": "glow"}, {"spawn": "rat"}]}, statuses=glow, with_gm=True)
    held = [bool(t.hero().statuses)]
    pass_turn, win = lambda: t.act(act.Pass), lambda: t.do(gm.RemoveEnemy(t.foe().uid))
    for play in (
        pass_turn,
        pass_turn,
        win,
        lambda: t.agree("rest"),
        t.enter,
        t.enter,
        t.enter,
        lambda: t.agree("return"),
    ):
        play()
        held.append(bool(t.hero().statuses))
    assert held == [True] * stages + [False] * (9 - stages)


@pytest.mark.parametrize(
    ("per", "back"), [("fight", [True, True]), ("rest", [False, True]), ("expedition", [False, False])]
)
def test_charges_come_back_when_they_say(per, back):
    t = in_fight(gear=["lamp"], items={"lamp": item(use={"effects": {"boost": 1}, "per": per})}, with_gm=True)
    after_fight = t.use("lamp").do(gm.RemoveEnemy(t.foe().uid)).hero().items[0].used
    assert [not after_fight, not t.agree("rest").hero().items[0].used] == back


@pytest.mark.rule("D3")
@pytest.mark.parametrize(("psi", "dice"), [(0, 3), (1, 2)])
def test_gear_for_psi_does_nothing_to_a_hero_who_has_none(psi, dice):
    crown = item(passive=[{"dice": 2, "when": {"attribute": "psi"}}, {"dice": -1, "when": {"attribute": "might"}}])
    t = in_room({"lift": option("might")}, gear=["crown"], attributes={"psi": psi}, items={"crown": crown})
    assert len(t.act(act.Attempt, "lift", fill=6).first(ev.Checked).roll.faces) == dice
