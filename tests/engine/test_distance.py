import pytest

from engine import actions as act
from engine import events as ev
from engine import orders as gm
from engine.phases import Phase
from tests.support.engine import at_doors, in_fight
from tests.support.engine_content import item


def held_by(count, gear=(), party=1, defence=4, **how):
    t = in_fight({key: {} for key in "xyzw"}, party, gear, {"defence": defence}, **how)
    for index in range(count):
        t.act(act.CloseIn, t.foe(index).uid)
    return t


@pytest.mark.rule("F8")
def test_closing_in_is_free_and_distance_is_kept_for_each_pair():
    t = held_by(1, gear=["pistol"])
    assert [foe.engaged for foe in t.game.foes] == [[t.hero().uid], [], [], []]
    assert (t.waiting, [type(event) for event in t.events]) == ((1,), [ev.Moved])
    t = held_by(1, party=2, gear=["pistol"]).attack("ranged", foe=1).attack("ranged", "6111", seat=2)
    assert [event.who.seat for event in t.all(ev.BrokeAway)] == [1]
    assert [event.who.seat for event in t.all(ev.Attacked) if event.mode == "ranged"] == [1, 2]


@pytest.mark.rule("F9")
@pytest.mark.parametrize(
    ("count", "gear", "needs"),
    [(1, [], 1), (2, [], 2), (3, [], 3), (4, [], 3), (1, ["entangled"], 2), (3, ["entangled"], 3), (1, ["mired"], 3)],
)
def test_leaving_melee_needs_more_when_outnumbered_or_held(count, gear, needs):
    assert held_by(count, gear).act(act.BreakAway, dice="6" * (needs - 1)).foe().engaged
    t = held_by(count, gear).act(act.BreakAway, dice="6" * needs)
    assert (t.game.engaged_with(t.hero()), t.trip.fight.round) == ([], 1)


@pytest.mark.rule("F9")
def test_armour_does_not_help_to_leave_melee_but_suitable_gear_does():
    boots = item(passive={"dice": 1, "when": {"roll": "escape"}})
    t = held_by(1, ["vest", "boots"], items={"boots": boots}).act(act.BreakAway)
    assert len(t.first(ev.BrokeAway).roll.faces) == 5
    assert not held_by(3, defence=2).offered(act.BreakAway | act.Flee)


@pytest.mark.rule("F10", "F13")
@pytest.mark.parametrize("way", ["step", "shoot", "flee"])
def test_after_a_failed_break_the_hero_still_acts_in_melee(way):
    t = held_by(1, ["pistol"])
    uid = t.hero().uid
    t.do(
        {"step": act.BreakAway(uid), "shoot": act.Attack(uid, t.foe().uid, "ranged"), "flee": act.Flee(uid, "back")}[
            way
        ]
    )
    assert (t.trip.fight.round, t.offered(act.BreakAway | act.Flee)) == (1, [])
    assert {attack.mode for attack in t.offered(act.Attack)} == {"melee", "pointblank"}
    assert t.attack().offered(act.BreakAway)


@pytest.mark.rule("F11")
@pytest.mark.parametrize(("dice", "mode"), [("61", "ranged"), ("11", "melee")])
def test_an_enemy_rolls_to_leave_melee_and_fights_on_if_it_fails(dice, mode):
    t = in_fight({"x": {"melee": 1, "ranged": 3, "defence": 2}}).attack("melee", "111" + dice)
    assert (t.first(ev.BrokeAway).needs, t.all(ev.Attacked)[1].mode) == (1, mode)


@pytest.mark.rule("F11")
def test_an_enemy_closes_in_freely_and_is_held_harder_by_two():
    assert in_fight().act(act.Pass).foe().engaged
    t = in_fight({"x": {"melee": 1, "ranged": 3, "defence": 2}}, party=2).attack().attack("melee", "111 61", seat=2)
    assert (t.first(ev.BrokeAway).needs, len(t.foe().engaged)) == (2, 2)


@pytest.mark.rule("F12")
def test_fleeing_from_range_needs_one_success_and_takes_the_turn():
    t = held_by(0, ["vest"], party=2).act(act.Flee, "back").act(act.Flee, "back", seat=2, dice="1111 5")
    assert (len(t.first(ev.Fled).roll.faces), t.trip.fight.fled) == (4, [t.hero(2).uid])
    assert not any(event.who.seat for event in t.all(ev.Attacked))


@pytest.mark.rule("F13")
def test_surplus_successes_carry_the_escape():
    t = held_by(2).act(act.Flee, "back", dice="5 5 6 1")
    assert (t.first(ev.Fled).roll, t.first(ev.FightEnded).result) == (None, "fled")


@pytest.mark.rule("F13")
@pytest.mark.parametrize(("second", "escapes"), [("5111", True), ("1111", False)])
def test_with_no_surplus_the_hero_is_at_range_and_rolls_again(second, escapes):
    t = held_by(2, party=2)
    for foe in t.game.foes:
        foe.stunned = 1
    t.alone(act.Flee, "back", dice="5 5 2 1" + second)
    assert (bool(t.trip.fight.fled), t.game.engaged_with(t.hero()), t.all(ev.Attacked)) == (escapes, [], [])


@pytest.mark.rule("F13")
def test_the_rest_follow_the_first_to_flee_and_the_enemies_keep_the_room():
    t = held_by(0, party=2).alone(act.Flee, "back", dice="6")
    assert [flee.direction for flee in t.offered(act.Flee, 2)] == ["back"]
    assert {event.target.seat for event in t.all(ev.Attacked)} == {2}
    t.act(act.Flee, "back", seat=2, dice="6666")
    assert (t.phase, t.trip.at, t.trip.loot) == (Phase.DOORS, 1, 0)
    assert "arena" not in t.trip.node.doors


@pytest.mark.rule("F13")
def test_fleeing_onward_leaves_the_way_back_blocked():
    t = held_by(0).act(act.Flee, "onward", dice="6")
    assert (t.trip.at, t.trip.node.blocked) == (3, True)


@pytest.mark.rule("F13")
def test_a_downed_hero_left_behind_dies():
    t = held_by(0, party=2, with_gm=True).order(gm.StartTimer, 90, seat=2).act(act.Flee, "back", dice="6")
    assert (t.first(ev.Died).cause, t.first(ev.FightEnded).result) == ("left", "fled")


def test_fleeing_back_gives_up_the_door_that_was_chosen():
    t = at_doors(with_gm=True).enter().do(gm.SetHold(True)).enter().do(gm.AddEnemy("rat"), dice="666")
    t.act(act.Flee, "back", dice="6")
    assert (t.trip.at, t.trip.heading, t.state.held) == (1, None, False)
