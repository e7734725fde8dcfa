"""Enemies announce their turns (E9), and a move can be answered (E10)."""

from typing import get_args

import pytest

from engine import actions as act
from engine import events as ev
from engine import orders as gm
from engine import view
from engine.content.base import MoveKind
from engine.state import Held
from engine.view.moves import attack_view
from tests.support import engine_content as make
from tests.support.engine import GM, before_fight, in_fight
from tests.support.engine_content import move

KINDS = get_args(MoveKind)
STRIKE_EACH = {"boss_strikes": [1, 2, 3, 4, 5, 6]}


def facing(kind, party=1, *, enemy=(), gear=("pistol",), effects=(), **how):
    """Seat 1 is to act, and the move has been announced. Against a party it is a boss's."""
    foe = {"boss": party > 1, "moves": {"big": move(kind, effects=effects)}} | dict(enemy)
    t = in_fight({"x": foe}, party, gear, tuning=STRIKE_EACH, **how)
    for seat in t.state.seats if kind == "swing" else ():
        t.act(act.CloseIn, t.foe().uid, seat=seat).act(act.Pass, seat=seat)
    return t


def shown(t, index=0):
    return view.foes(t.game)[index].intent


def seats(t, uids):
    return sorted(t.game.hero(uid).seat for uid in uids)


def blows(t):
    return [(event.target.seat, event.mode, event.move) for event in t.all(ev.Attacked) if not event.who.seat]


def answer(t, kind, seat=1):
    """The hero's whole move. It is to close the wait, so that it gets the dice."""
    foe = t.foe().uid
    match kind:
        case "swing" if t.state.is_party:
            return t.act(act.BreakAway, True, seat=seat, dice="66")
        case "swing":
            return t.act(act.BreakAway, dice="66").act(act.Pass)
        case "volley":
            return t.act(act.CloseIn, foe, seat=seat).act(act.Pass, seat=seat)
        case "rush":
            return t.act(act.Aim, seat=seat)
        case "gather":
            return t.attack("melee", "66", seat=seat)
        case "trick":
            return t.act(act.Study, foe, "attack", seat=seat, dice="6")
    return t.act(act.Pass, seat=seat)


def ignore(t, kind, seat=1, **how):
    return t.attack(seat=seat, **how) if kind == "guard" else t.act(act.Pass, seat=seat, **how)


# Plain intents


@pytest.mark.rule("E9")
@pytest.mark.parametrize(("ranged", "mode"), [(0, "melee"), (3, "ranged")])
def test_an_enemy_strikes_whom_and_how_it_announced(ranged, mode):
    t = in_fight({"x": {"ranged": ranged}}, party=3)
    for _ in range(4):
        intent = shown(t)
        assert (intent.ranged, intent.move, intent.dice) == (bool(ranged), None, None)
        assert blows(t.all_pass()) == [(*seats(t, intent.targets), mode, None)]


@pytest.mark.rule("E9")
def test_it_keeps_its_target_when_another_hero_closes_in():
    t = in_fight(party=2)
    (target,) = seats(t, shown(t).targets)
    for seat in (1, 2):
        t.act(act.Pass, seat=seat) if seat == target else t.attack(seat=seat)
    assert blows(t) == [(target, "melee", None)]


@pytest.mark.rule("E9")
def test_it_announces_anew_when_its_target_has_fallen():
    t = in_fight(party=2, with_gm=True)
    (target,) = seats(t, shown(t).targets)
    assert seats(t.order(gm.StartTimer, 60, seat=target), shown(t).targets) == [3 - target]
    assert blows(t.act(act.Pass, seat=3 - target)) == [(3 - target, "melee", None)]


@pytest.mark.rule("E9")
@pytest.mark.parametrize(("escape", "mode"), [("6", "ranged"), ("1", "melee")])
def test_a_shooter_held_in_melee_breaks_away_or_strikes_there(escape, mode):
    t = in_fight({"x": {"ranged": 4, "defence": 1}})
    assert not shown(t).pinned and shown(t.act(act.CloseIn, t.foe().uid)).pinned
    assert blows(t.act(act.Pass, dice=escape)) == [(1, mode, None)]


@pytest.mark.rule("E9")
def test_a_boss_announces_each_strike_and_a_stun_takes_the_last():
    t = in_fight({"x": {"boss": True}}, party=3, tuning=STRIKE_EACH)
    announced = shown(t).targets
    t.foe().stunned = 1
    assert (len(announced), shown(t).targets, shown(t).stunned) == (3, announced[:2], True)
    assert [event.target.uid for event in t.all_pass().all(ev.Attacked)] == list(announced[:2])


@pytest.mark.rule("E9")
def test_the_gm_who_picks_targets_overrides_a_plain_intent():
    t = in_fight(party=2, with_gm=True).do(gm.SetTargeting(True))
    other = 3 - seats(t, shown(t).targets)[0]
    assert shown(t).gm_picks and not blows(t.all_pass())
    assert blows(t.order(gm.PickTarget, seat=other)) == [(other, "melee", None)]


@pytest.mark.rule("E9", "F16")
def test_only_a_study_of_its_attack_shows_a_moves_dice_and_effects():
    t = facing("volley", enemy={"ranged": 3}, effects={"status": "sick"}, with_gm=True)
    assert (shown(t).kind, shown(t).dice, shown(t).effects) == ("volley", None, ())
    t.do(gm.RevealStat(t.foe().uid, "attack"))
    assert (shown(t).dice, shown(t).effects) == (5, (view.Stake("ill"),))
    assert len(t.act(act.Pass).first(ev.Attacked).roll.faces) == 5


# Moves


@pytest.mark.rule("E10")
@pytest.mark.parametrize("kind", KINDS)
def test_a_move_that_is_ignored_lands_with_its_effects(kind):
    t = facing(kind, effects={"status": "sick"})
    assert (shown(t).kind, shown(t).targets) == (kind, (t.hero().uid,))
    assert blows(ignore(t, kind)) == [(1, "ranged" if kind == "volley" else "melee", "big")]
    assert ([held.status for held in t.hero().statuses], t.all(ev.MoveFoiled), t.foe().open_to) == (["sick"], [], [])


@pytest.mark.rule("E10", "D2")
@pytest.mark.parametrize("kind", KINDS)
def test_a_move_that_is_answered_does_nothing_and_opens_the_enemy_for_a_turn(kind):
    t = answer(facing(kind, effects={"status": "sick"}), kind)
    assert ([who.seat for who in t.first(ev.MoveFoiled).by], blows(t), t.hero().statuses) == ([1], [], [])
    assert (shown(t).move, t.odds(act.Attack, t.foe().uid, "melee").threshold) == (None, 4)
    assert t.attack("melee", "443").first(ev.Attacked).roll.successes == 2
    assert t.odds(act.Attack, t.foe().uid, "melee").threshold == 5


@pytest.mark.rule("E10")
@pytest.mark.parametrize("kind", ["swing", "volley", "rush"])
def test_each_target_of_a_boss_answers_for_themselves(kind):
    t = facing(kind, party=2)
    assert seats(t, shown(t).targets) == [1, 2]
    answer(ignore(t, kind, seat=2), kind)
    assert ([who.seat for who in t.first(ev.MoveFoiled).by], [seat for seat, _, _ in blows(t)]) == ([1], [2])
    assert seats(t, t.foe().open_to) == [1]


@pytest.mark.rule("E10")
@pytest.mark.parametrize(
    ("kind", "needs", "dice", "broken"),
    [("gather", 6, "661 661 661", True), ("gather", 6, "661 661 611", False), ("trick", 2, "61 61 11", True)],
)
def test_a_party_breaks_a_gather_or_a_trick_together(kind, needs, dice, broken):
    t = facing(kind, party=3)
    assert shown(t).needs == needs
    if kind == "gather":
        t.back(act.Attack(0, t.foe().uid, "melee"), dice)
    else:
        t.back(act.Study(0, t.foe().uid, "attack"), dice)
    assert (len(blows(t)), seats(t, t.foe().open_to)) == ((0, [1, 2, 3]) if broken else (3, []))


@pytest.mark.rule("E10")
@pytest.mark.parametrize("kind", ["gather", "trick"])
def test_half_an_answer_spares_nobody_and_what_is_not_for_the_victim_happens_once(kind):
    t = answer(facing(kind, party=3, effects=[{"status": "sick"}, {"loot": 1}]).others_pass(), kind)
    assert (sorted(seat for seat, _, _ in blows(t)), len(t.all(ev.StatusChanged)), t.trip.loot) == ([1, 2, 3], 3, 1)


@pytest.mark.rule("E10")
def test_a_bosss_guard_waits_for_half_of_the_party():
    t = facing("guard", party=2)
    (watched,) = seats(t, shown(t).targets)
    for seat in (1, 2):
        assert attack_view(t.game, act.Attack(t.hero(seat).uid, t.foe().uid, "ranged")).futile == (seat == watched)
    t.back(act.Attack(0, t.foe().uid, "ranged"), fill=6)
    assert blows(t) == [(watched, "ranged", "big")]
    assert ([event.who.seat for event in t.all(ev.Attacked) if event.who.seat], t.foe().wounds) == ([3 - watched], 5)


@pytest.mark.rule("E10", "F4")
def test_a_rush_is_met_with_the_aimed_shot_which_may_end_it():
    assert not in_fight(gear=["pistol"]).offered(act.Aim)
    t = facing("rush", enemy={"wounds": 2}).act(act.Aim, dice="66")
    assert (t.first(ev.Attacked).aimed, t.first(ev.FightEnded).result) == (True, "won")


@pytest.mark.rule("E10", "F16")
def test_a_trick_can_be_seen_through_when_there_is_nothing_left_to_study():
    t = facing("trick")
    t.state.known["x"] = ["wounds", "type", "attack", "features"]
    (study,) = t.offered(act.Study)
    assert t.do(study, dice="6").all(ev.MoveFoiled) and not t.offered(act.Study)


@pytest.mark.rule("E10")
@pytest.mark.parametrize("kind", KINDS)
def test_a_stun_cancels_a_lone_move(kind):
    t = facing(kind)
    t.foe().stunned = 1
    assert shown(t).targets == ()
    assert (blows(ignore(t, kind)), t.all(ev.MoveFoiled)) == ([], [])


@pytest.mark.rule("E10")
def test_the_gm_does_not_pick_the_targets_of_a_move():
    t = facing("volley", party=2, with_gm=True).do(gm.SetTargeting(True))
    assert not shown(t).gm_picks and len(blows(t.all_pass())) == 2
    assert t.refusal(gm.PickTarget(t.hero().uid), GM) == "gone"


@pytest.mark.rule("E10")
@pytest.mark.parametrize(("wounds", "falls"), [(0, False), (1, True)])
def test_a_move_fells_only_a_hero_who_was_wounded(wounds, falls):
    t = facing("volley", enemy={"ranged": 9})
    t.hero().wounds = wounds
    t.act(act.Pass, dice="6" * 11)
    assert (bool(t.all(ev.Fell)), t.first(ev.Harmed).spared) == (falls, not falls)
    assert falls or t.hero().wounds == 4


@pytest.mark.rule("E10")
def test_a_wound_taken_since_the_heros_turn_does_not_let_the_move_fell_them():
    t = in_fight({"first": {"initiative": 2}, "x": {"ranged": 9, "moves": {"big": move("volley")}}})
    t.act(act.Pass, dice="66 11" + "6" * 11)
    assert ([event.wounds for event in t.all(ev.Harmed)], t.hero().health) == ([2, 2], "standing")


@pytest.mark.rule("E10")
@pytest.mark.parametrize("effect", [{"harm": 9}, {"wound": 9}])
@pytest.mark.parametrize("to", ["target", "party"])
def test_a_moves_effects_fell_no_unwounded_hero_either(effect, to):
    t = facing("volley", party=2, effects=effect | {"to": to}).all_pass()
    assert [(hero.health, hero.wounds) for hero in t.game.heroes] == [("standing", 4)] * 2


@pytest.mark.rule("E10", "G2")
def test_a_move_lets_its_targets_go_first():
    t = before_fight({"x": {"boss": True, "initiative": 4, "moves": {"big": move("volley")}}}, 2, tuning=STRIKE_EACH)
    t.enter("arena", dice="666 111")
    assert (t.turn_order(), seats(t, shown(t).targets)) == ([1, "x", 2], [1, 2])
    answer(t.act(act.Pass), "volley", seat=2)
    assert ([who.seat for who in t.first(ev.MoveFoiled).by], blows(t)) == ([2], [(1, "ranged", "big")])


@pytest.mark.rule("E10")
def test_a_hero_has_one_move_to_answer_at_a_time():
    t = in_fight({key: {"moves": {"big": move("volley")}} for key in "xyz"}, party=2)
    assert [shown(t, index).move for index in range(3)] == ["big", "big", None]
    assert shown(t, 0).targets != shown(t, 1).targets


@pytest.mark.rule("E10")
def test_no_move_is_announced_that_the_hero_could_not_answer():
    assert shown(facing("rush", gear=())).move is None
    assert shown(facing("swing", gear=["mired"])).move is None


@pytest.mark.rule("E10")
def test_an_enemy_with_two_moves_takes_them_in_turn():
    t, used = in_fight({"x": {"moves": {"a": move("gather"), "b": move("trick")}}}), []
    for _ in range(4):
        used.append(shown(t).move)
        t.act(act.Pass)
    assert "".join(used) in ("abab", "baba")


def test_the_autopilot_never_attacks_into_a_guard():
    t = facing("guard", party=2)
    (watched,) = seats(t, shown(t).targets)
    t.act(act.Pass, seat=3 - watched).time_out()
    assert (t.all(ev.Attacked), [who.seat for who in t.first(ev.MoveFoiled).by]) == ([], [watched])


def test_the_autopilot_turns_from_an_enemy_that_has_shrugged_off_a_blow():
    t = in_fight({"x": {"features": "invulnerable"}, "y": {}}, party=2)
    assert view.foes(t.game)[0].invulnerable is None
    t.attack().time_out(dice="6")
    assert view.foes(t.game)[0].invulnerable
    assert [event.target.key for event in t.all(ev.Attacked) if event.who.seat] == ["x", "y"]


@pytest.mark.rule("E9")
def test_the_dice_of_an_intent_count_a_visible_status_and_only_a_studied_feature():
    pieces = {
        "statuses": {"angry": make.piece(passive={"dice": 1})},
        "features": {"big": make.piece(passive={"dice": 2})},
    }
    t = in_fight({"x": {"melee": 3, "features": "big"}}, with_gm=True, **pieces)
    t.foe().statuses.append(Held("angry", 1))
    assert shown(t.do(gm.RevealStat(t.foe().uid, "attack"))).dice == 4
    assert shown(t.do(gm.RevealStat(t.foe().uid, "features"))).dice == 6
    assert len(t.act(act.Pass).first(ev.Attacked).roll.faces) == 6


@pytest.mark.rule("E10")
def test_an_opening_lasts_until_the_heros_next_turn_though_the_enemy_is_fast():
    t = answer(facing("volley", enemy={"features": "fast"}), "volley")
    assert t.odds(act.Attack, t.foe().uid, "melee").threshold == 4


@pytest.mark.rule("E10", "G2")
@pytest.mark.parametrize(("kind", "mode"), [("volley", "pointblank"), ("swing", "ranged")])
def test_an_automatic_attack_takes_the_distance_that_foils_the_move(kind, mode):
    t = facing(kind, party=2, enemy={"wounds": 60}).act(act.Pass, seat=2).act(act.FightOn, fill=6)
    assert [it.mode for it in t.all(ev.Attacked) if it.who.seat == 1] == [mode]
