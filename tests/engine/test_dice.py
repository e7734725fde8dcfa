from collections import Counter
from itertools import pairwise

import icepool
import pytest

from engine import actions as act
from engine import codec, view
from engine import events as ev
from engine import orders as gm
from engine.dice import Dice, botch_chance, chance_of
from tests.support.engine import at_doors, before_fight, in_fight, in_room
from tests.support.engine_content import item, option, room


def successes(dice, threshold=5):
    return dice @ icepool.d6.map(lambda face: int(face >= threshold))


def chi_square(counts, cells):
    expected = counts.total() / cells
    assert len(counts) == cells
    return sum((count - expected) ** 2 / expected for count in counts.values())


@pytest.mark.rule("D1")
def test_a_roll_is_attribute_plus_bonus_and_fives_and_sixes_succeed():
    t = in_fight(gear=["pistol"]).attack("ranged", "6 5 4 3 1")
    assert t.first(ev.Attacked).roll == (ev.Roll(2, (6, 5, 4, 3, 1)))


@pytest.mark.rule("D2")
@pytest.mark.parametrize(
    ("situation", "own", "dice", "hits"),
    [
        (4, None, "124", 1),
        (5, None, "124", 0),
        (6, None, "556", 1),
        (5, 4, "443", 2),
        (5, 6, "655", 1),
        (6, 4, "654", 2),
    ],
)
def test_a_situation_or_a_hero_moves_the_threshold(situation, own, dice, hits):
    charm = item(passive={"threshold": own})
    t = in_room({"lift": option("might", threshold=situation)}, gear=["charm"], items={"charm": charm})
    t.act(act.Attempt, "lift", dice=dice)
    assert t.first(ev.Checked).roll.successes == hits
    assert bool(t.all(ev.Complicated)) == (not hits)


@pytest.mark.rule("D3")
def test_each_attribute_rolls_its_own_dice_and_can_be_zero():
    values = {"might": 1, "control": 2, "mind": 3, "defence": 4, "psi": 0}
    t = in_room({name: option(name) for name in values}, attributes=values)
    assert {a.option: view.odds(t.game, a).dice for a in t.offered(act.Attempt)} == {
        k: v for k, v in values.items() if v
    }


@pytest.mark.rule("D3")
@pytest.mark.parametrize("psi", [0, 1])
def test_psi_senses_what_others_cannot(psi):
    t = in_room({"a": option()}, attributes={"psi": psi}, scene={"sense": "cold"})
    assert [told.style for told in t.all(ev.Told)] == ["scene", "sense"][: 1 + psi]
    t = before_fight(attributes={"psi": psi})
    t.trip.door_secrecy["arena"] = 8
    assert view.door_signs(t.game, "arena") == view.Signs(False, "fight" if psi else None, felt=bool(psi))


@pytest.mark.rule("D4")
def test_an_enemys_numbers_are_dice():
    t = in_fight({"x": {"melee": 4, "defence": 3}})
    t.attack("melee", "666 541 6554 11")
    assert (t.foe().wounds, t.hero().wounds) == (2, 3)


@pytest.mark.parametrize("threshold", [4, 5, 6])
def test_odds_agree_with_icepool(threshold):
    for dice in range(21):
        die = successes(dice, threshold)
        assert botch_chance(dice, threshold) == pytest.approx(float(die.probability(0)))
        for needs in (1, 2, 3):
            assert chance_of(dice, needs, threshold) == pytest.approx(float(die.probability(">=", needs)))


@pytest.mark.parametrize(
    ("dice", "needs", "threshold", "success", "botch"),
    [
        (3, 1, 5, 0.70370, 0.29630),
        (4, 2, 5, 0.40741, 0.19753),
        (5, 3, 5, 0.20988, 0.13169),
        (4, 1, 6, 0.51775, 0.48225),
        (3, 2, 4, 0.50000, 0.12500),
    ],
)
def test_buttons_show_exact_odds(dice, needs, threshold, success, botch):
    t = in_room({"lift": option("might", needs=needs, threshold=threshold)}, attributes={"might": dice})
    odds = t.odds(act.Attempt, "lift")
    assert (round(odds.success, 5), round(odds.botch, 5)) == (success, botch)


def test_five_dice_against_two_deal_what_icepool_says():
    start, mean, harmless = in_fight({"x": {"defence": 2}}, gear=["pistol"]), 0, 0
    before = start.state
    for hits in range(6):
        for saves in range(3):
            start.state = before
            start.attack("ranged", "6" * hits + "1" * (5 - hits) + "6" * saves * bool(hits))
            chance = successes(5).probability(hits) * successes(2).probability(saves)
            mean += chance * start.foe().wounds
            harmless += chance * (not start.foe().wounds)
    assert (round(float(mean), 5), round(float(harmless), 5)) == (1.12437, 0.35117)


@pytest.mark.parametrize("threshold", [4, 5, 6])
@pytest.mark.parametrize("needs", [0, 1, 2, 3])
def test_flee_odds_agree_with_icepool(needs, threshold):
    t = in_fight({key: {} for key in "xyz"}, gear=["charm"], items={"charm": item(passive={"threshold": threshold})})
    for index in range(needs):
        t.act(act.CloseIn, t.foe(index).uid)
    for dice in range(max(1, needs), 19):
        for boost in (0, 2):
            t.hero().attributes["defence"], t.hero().boost = dice, boost
            first, second = successes(dice + boost, threshold), successes(dice, threshold)
            away = first.probability(">", needs) + bool(needs) * first.probability(needs) * second.probability(">", 0)
            assert t.odds(act.Flee, "back").success == pytest.approx(float(away))


def test_dice_pass_a_chi_square_test():
    rolls = [[dice.d6() for _ in range(6)] for dice in (Dice("seed", position, "act") for position in range(6000))]
    # The critical values at p = 0.001, for 5 and 35 degrees of freedom.
    assert chi_square(Counter(face for roll in rolls for face in roll), 6) < 20.52
    assert chi_square(Counter((roll[0], roll[1]) for roll in rolls), 36) < 66.62
    assert chi_square(Counter(list(pairwise(roll[0] for roll in rolls))[::2]), 36) < 66.62


def faces(t):
    return t.first(ev.Checked).roll.faces


def big_checks(**how):
    options = {key: option("might", stay=True, threshold=4) for key in "ab"}
    return in_room(options, attributes={"might": 20}, with_gm=True, **how)


def test_dice_depend_on_a_seed_that_no_event_shows():
    tables = [big_checks(seed=f"secret{n}").act(act.Attempt, "a", fill=None) for n in range(4)]
    assert len({faces(t) for t in tables}) == 4
    assert not any(b"secret" in codec.dump(t.events) for t in tables)


def test_the_same_action_later_rolls_anew():
    t = in_fight({"x": {"wounds": 60, "melee": 0}}, attributes={"might": 20})
    assert len({t.attack(fill=None).first(ev.Attacked).roll.faces for _ in range(3)}) == 3


def test_an_undone_action_repeats_its_roll_and_gives_away_no_other():
    t = big_checks(party=3)
    before = t.state
    rolled = faces(t.all_try("a", fill=None))
    other = faces(t.do(gm.Undo(before)).all_try("b", fill=None))
    t.do(gm.Undo(before)).do(gm.Narrate(1)).do(gm.SetPause(True)).do(gm.SetPause(False)).do(act.Describe(1), 2)
    t.do(act.Propose("return"), 1).do(act.Remind(t.state.decision)).time_out()
    assert (t.all(ev.Undecided), t.state.position) == ([ev.Undecided()], before.position)
    assert faces(t.all_try("a", fill=None)) == rolled != other


def test_a_timeout_rolls_what_the_player_would_have():
    a, b = (in_fight(party=2, attributes={"might": 20}) for _ in range(2))
    assert a.others_pass().time_out(fill=None).first(ev.Attacked) == b.others_pass().attack(fill=None).first(
        ev.Attacked
    )


def test_under_a_hold_each_door_still_has_its_own_dice():
    rooms = {key: room(enter={"blast": 20}) for key in "ab"}

    def blast(key, held):
        t = at_doors(with_gm=True, rooms=rooms).do(gm.SetHold(held)).enter(key, fill=None)
        return (t.do(gm.Continue(), fill=None) if held else t).first(ev.Attacked).roll

    assert blast("a", True) == blast("a", False) != blast("b", True)
