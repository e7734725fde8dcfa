import pytest

from engine import actions as act
from engine import events as ev
from engine import legal, view
from tests.support.engine import Table, before_fight, in_fight
from tests.support.engine_content import hero_type, item, piece


def modes(t):
    return {attack.mode for attack in t.offered(act.Attack)}


@pytest.mark.rule("F1")
@pytest.mark.parametrize(("dice", "wounds"), [("6552 51", 2), ("6111 66", 0), ("1111", 0)])
def test_wounds_are_attack_minus_defence(dice, wounds):
    t = in_fight({"x": {"defence": 2}}, gear=["knife"]).attack("melee", dice)
    assert t.foe().wounds == wounds
    assert not t.all(ev.Complicated)


@pytest.mark.rule("F1")
def test_a_hero_defends_with_armour_and_no_tap():
    t = in_fight({"x": {"melee": 4}}, gear=["vest"]).act(act.Pass, dice="6666 5551")
    assert (len(t.first(ev.Harmed).defence.faces), t.hero().wounds) == (4, 1)


@pytest.mark.rule("F2", "F3")
@pytest.mark.parametrize(("mode", "dice"), [("melee", 1 + 1), ("pointblank", 1 + 2), ("ranged", 3 + 2), ("psi", 6 + 1)])
def test_each_attack_has_its_attribute_and_weapon(mode, dice):
    t = in_fight(gear=["knife", "pistol", "whisper"], attributes={"might": 1, "psi": 6})
    assert t.odds(act.Attack, t.foe().uid, mode).dice == dice
    assert len(t.attack(mode).first(ev.Attacked).roll.faces) == dice


@pytest.mark.rule("F3")
def test_a_ranged_only_weapon_never_strikes_in_melee():
    t = in_fight(gear=["rifle"])
    assert modes(t) == {"melee", "ranged"}
    t.act(act.CloseIn, t.foe().uid).act(act.BreakAway)
    assert modes(t) == {"melee"}


def sniper(**how):
    scope = item(passive={"dice": 3, "when": {"any_of": [{"aimed": True}]}})
    return in_fight(gear=["pistol", "scope"], items={"scope": scope}, **how)


@pytest.mark.rule("F4")
def test_aiming_costs_a_turn_and_lasts_one_shot():
    t = sniper(foes={"x": {"melee": 0, "ranged": 1}}).act(act.Aim)
    assert t.trip.fight.round == 2
    shots = [t.attack("ranged").first(ev.Attacked) for _ in range(2)]
    assert [(shot.aimed, len(shot.roll.faces)) for shot in shots] == [(True, 8), (False, 5)]


@pytest.mark.rule("F4")
def test_aim_is_lost_in_melee_and_offered_only_where_it_pays():
    t = sniper().act(act.Aim)
    assert not t.hero().aiming
    assert not t.offered(act.Aim)
    assert not in_fight(gear=["pistol"]).offered(act.Aim)


@pytest.mark.rule("F5", "F6", "F7")
def test_the_worked_example_of_initiative():
    t = before_fight({"x": {"initiative": 4}, "y": {"initiative": 1}}, party=2, attributes={"control": 4})
    t.act(act.SetInitiative, "mind").enter("arena", dice="56 1234")
    assert t.turn_order() == [1, "x", "y", 2]
    assert [(event.attribute, event.total) for event in t.all(ev.InitiativeRolled)] == [("mind", 4), ("control", 4)]


@pytest.mark.rule("F5")
def test_initiative_is_a_standing_choice_of_three_rolled_once():
    t = before_fight()
    assert {choice.attribute for choice in t.offered(act.SetInitiative)} == {"defence", "mind"}
    assert not t.enter("arena").act(act.Pass).all(ev.InitiativeRolled)
    sage = hero_type(attributes={"might": 6, "control": 1, "mind": 4, "defence": 1})
    assert Table(party=0, types={"sage": sage}).do(act.Join(), 1).hero().initiative == "mind"


@pytest.mark.rule("F6")
def test_heroes_with_no_success_go_last_by_attribute():
    t = before_fight({"x": {"initiative": 0}}, party=2).act(act.SetInitiative, "mind")
    assert t.enter("arena").turn_order() == ["x", 2, 1]


@pytest.mark.rule("F7")
def test_tied_heroes_go_in_marching_order_and_before_an_enemy():
    t = before_fight({"x": {"initiative": 6}}, party=2).act(act.StepUp, seat=2)
    assert t.enter("arena", dice="666 666").turn_order() == [2, 1, "x"]


def test_the_order_survives_a_death_an_escape_and_a_newcomer_in_mid_round():
    t = in_fight({"x": {"initiative": 6, "wounds": 1}, "y": {}}, party=3)
    t.act(act.Flee, "back").attack(seat=2).do(act.Join(), 4)
    t.hero(4).attributes["control"], t.hero(4).initiative = 4, "control"
    t.act(act.Pass, seat=4).act(act.Pass, seat=3, dice="61 6666 611")
    assert (t.turn_order(), t.waiting, t.trip.fight.round) == ([4, 1, 2, 3, "y"], (2, 3, 4), 2)
    assert [(event.who.seat, event.act) for event in t.all(ev.Acted)] == [(4, "pass"), (0, "slain"), (3, "pass")]
    assert [event.who.seat for event in t.all_pass().all(ev.Acted)] == [4, 2, 3]


@pytest.mark.rule("D5")
def test_a_turn_holds_a_move_an_active_and_one_action():
    t = in_fight({"x": {"defence": 1}}, party=2)
    t.act(act.CloseIn, t.foe().uid).use(None).act(act.Pass, seat=2)
    assert (t.waiting, t.offered(act.Use), t.offered(act.CloseIn)) == ((1,), [], [])
    t.attack("melee", "6666 6")
    assert (t.foe().wounds, t.trip.fight.round) == (3, 2)


@pytest.mark.rule("D5", "D6")
def test_an_active_takes_the_turn_if_its_text_says_so():
    slow = hero_type(active=piece(effects={"boost": 1}, takes_turn=True))
    assert in_fight(party=2, types={"slow": slow}).use(None).waiting == (2,)


@pytest.mark.rule("D6")
def test_the_text_of_a_weapon_or_a_type_overrides_the_rules():
    drill = item("melee", passive={"threshold": 4, "pierce": 9, "when": {"roll": "melee"}})
    dancer = hero_type(passive={"rule": "free_break"})
    t = in_fight({"x": {"defence": 5}}, gear=["drill", "pistol"], items={"drill": drill}, types={"dancer": dancer})
    assert t.attack("melee", "444").foe().wounds == 3
    assert t.attack("pointblank", "44444").foe().wounds == 3
    assert not t.act(act.BreakAway).all(ev.BrokeAway)
    assert not t.foe().engaged


@pytest.mark.rule("F14")
def test_one_consumable_a_turn_is_free():
    pill, gadget = (
        item("consumable", use={"effects": {"boost": 1}}),
        item(use={"effects": {"boost": 1}, "takes_turn": False}),
    )
    t = in_fight(gear=["pill", "pill", "gadget"], items={"pill": pill, "gadget": gadget}).use("pill")
    assert (t.trip.fight.round, t.pack()) == (1, ["pill", "gadget"])
    assert t.refusal(t.using("pill")) == t.refusal(t.using("gadget")) == "stale"
    t.act(act.Pass).use("gadget")
    assert (t.trip.fight.round, t.refusal(t.using("pill"))) == (2, "stale")


@pytest.mark.rule("F15")
def test_gear_takes_the_turn_and_its_bonus_lasts_one_roll():
    t = in_fight(gear=["scanner"]).use("scanner", dice="66 11")
    assert (t.trip.fight.round, len(t.first(ev.Harmed).defence.faces)) == (2, 2)
    assert [len(t.attack().first(ev.Attacked).roll.faces) for _ in range(2)] == [5, 3]
    assert t.use("scanner").refusal(t.using("scanner")) == "stale"


@pytest.mark.rule("F15")
def test_a_shot_from_melee_shows_its_dice_without_the_bonus_that_the_break_will_spend():
    t = in_fight(gear=["scanner", "pistol"]).use("scanner")
    shown = t.odds(act.Attack, t.foe().uid, "ranged").dice
    assert len(t.attack("ranged", "6111").first(ev.Attacked).roll.faces) == shown == 5


@pytest.mark.rule("F16")
@pytest.mark.parametrize(("dice", "known"), [("111", []), ("511", ["attack"]), ("556", ["attack", "wounds", "type"])])
def test_each_success_of_a_study_reveals_one_stat(dice, known):
    lens = item(passive={"dice": 1, "when": {"roll": "study"}})
    t = in_fight(party=2, gear=["lens"], items={"lens": lens})
    t.alone(act.Study, t.foe().uid, "attack", dice=dice)
    card = view.foes(t.game)[0].card
    shown = {"attack": card.melee, "wounds": card.wounds, "type": card.type, "features": card.features}
    assert [stat for stat, value in shown.items() if value is not None] == known
    assert {study.first for study in t.offered(act.Study, 2)} == set(shown) - set(known)


@pytest.mark.rule("F16")
def test_enemies_that_differ_only_in_hidden_stats_look_alike():
    def story(**stats):
        t = in_fight({"x": stats}, gear=["pistol"])
        seen = [legal.shared(t.game), [view.odds(t.game, offer.action) for offer in legal.shared(t.game)]]
        return [*seen, t.attack("ranged", "66").events, view.foes(t.game)]

    assert story() == story(wounds=30, melee=9, ranged=1, defence=4, type="other", damage="fire", features="weak_spot")


@pytest.mark.rule("F16")
def test_what_is_studied_stays_known_to_the_table():
    t = in_fight({"x": {"wounds": 1}})
    t.act(act.Study, t.foe().uid, "wounds", dice="6").attack("melee", "6").agree("return")
    assert view.foes(t.do(act.Depart()).enter("arena").game)[0].max_wounds == 1
