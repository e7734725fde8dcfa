import pytest

from engine import actions as act
from engine import events as ev
from engine import orders as gm
from tests.support.engine import at_doors, before_fight, in_fight
from tests.support.engine_content import enemy, item, piece, room

ACID = piece(triggers={"splash": {"at": "attacked", "when": {"roll": "melee"}, "effects": {"harm": 2, "to": "target"}}})
REMEDY = {"clue": "clue", "label": "label", "attribute": "mind", "successes": 2, "text": "text"}


def study(t, stat="features", **how):
    return t.act(act.Study, t.foe().uid, stat, dice="6", **how)


@pytest.mark.rule("E1")
@pytest.mark.parametrize(("melee", "ranged", "mode"), [(4, 2, "melee"), (2, 4, "ranged")])
def test_an_enemy_is_five_numbers_and_no_items(melee, ranged, mode):
    t = before_fight({"x": {"wounds": 2, "melee": melee, "ranged": ranged, "initiative": 7, "defence": 1}})
    t.state.known["x"] = ["wounds", "attack"]
    attack = t.enter("arena", dice="666").first(ev.Attacked)
    assert (attack.mode, len(attack.roll.faces)) == (mode, 4)
    t.attack("melee", "666 6")
    assert (len(t.first(ev.Harmed).defence.faces), t.first(ev.FightEnded).result, t.pack()) == (1, "won", [])


@pytest.mark.rule("E2")
@pytest.mark.parametrize(("kind", "dice", "known"), [("machine", 5, ["type"]), ("flesh", 3, None)])
def test_a_bonus_against_a_type_works_unstudied_and_then_names_the_type(kind, dice, known):
    prod = item("melee", passive={"dice": 2, "when": {"enemy_type": "machine"}})
    t = in_fight({"x": {"type": kind}}, gear=["prod"], items={"prod": prod})
    assert t.odds(act.Attack, t.foe().uid, "melee").dice == 3
    assert (len(t.attack().first(ev.Attacked).roll.faces), t.state.known.get("x")) == (dice, known)


@pytest.mark.rule("E2")
def test_armour_against_a_type_names_the_type_too():
    ward = item("armour", passive={"dice": 2, "when": {"enemy_type": "other", "roll": "defence"}})
    t = in_fight({"x": {"type": "other"}}, gear=["ward"], items={"ward": ward}).act(act.Pass, dice="6")
    assert (len(t.first(ev.Harmed).defence.faces), t.first(ev.Learned).stat) == (4, "type")


@pytest.mark.rule("E2")
@pytest.mark.parametrize(("melee", "ranged", "wounds"), [(2, 0, 2), (0, 2, 1)])
def test_damage_kinds_matter(melee, ranged, wounds):
    suit = item("armour", passive={"soak": 1, "when": {"damage": "fire"}})
    foe = {"melee": melee, "ranged": ranged, "damage": ["blade", "fire"]}
    assert in_fight({"x": foe}, gear=["suit"], items={"suit": suit}).act(act.Pass, dice="66").hero().wounds == wounds


def armoured(**how):
    return in_fight({"x": {"features": "weak_spot", "defence": 4, "melee": 0, "ranged": 1}}, **how)


@pytest.mark.rule("E3")
def test_a_studied_weak_spot_allows_no_defence_against_an_aimed_shot():
    t = armoured(gear=["pistol"])
    assert not t.offered(act.Aim)
    assert study(t).attack("ranged", "65111 66").foe().wounds == 0
    t.act(act.Aim).attack("ranged", "6 5 1")
    assert (t.foe().wounds, t.first(ev.Harmed).defence) == (2, None)


@pytest.mark.rule("E3")
def test_an_unstudied_weak_spot_gives_nothing():
    t = armoured(gear=["pistol", "scope"], items={"scope": item(passive={"dice": 1, "when": {"aimed": True}})})
    assert t.act(act.Aim).attack("ranged", "661111 66").foe().wounds == 0


@pytest.mark.rule("E4")
def test_invulnerability_lasts_until_its_cause_is_found_and_removed():
    t = in_fight({"x": {"features": "invulnerable", "remedy": REMEDY}}).attack("melee", "666")
    assert (t.foe().wounds, t.first(ev.Harmed).immune, t.offered(act.TryRemedy)) == (0, True, [])
    assert t.offered(act.Flee)
    study(t).act(act.TryRemedy, t.foe().uid, dice="6")
    assert t.attack("melee", "666").foe().wounds == 0
    assert t.act(act.TryRemedy, t.foe().uid, dice="6").attack("melee", "666").foe().wounds == 3


@pytest.mark.rule("E5")
@pytest.mark.parametrize(("dice", "wounds"), [("655 5", 0), ("655 1", 1), ("611", 0)])
def test_invisibility_halves_before_defence(dice, wounds):
    assert in_fight({"x": {"features": "invisible", "defence": 1}}).attack("melee", dice).foe().wounds == wounds


@pytest.mark.rule("E5")
def test_its_melee_attack_reveals_it_for_one_round():
    t = in_fight({"x": {"features": "invisible", "melee": 1, "ranged": 1}}, gear=["pistol"])
    assert t.act(act.Pass).attack("melee", "666").foe().wounds == 1
    assert t.act(act.BreakAway, dice="6").attack("ranged", "666").foe().wounds == 1 + 3
    assert t.attack("ranged", "666").foe().wounds == 1 + 3 + 1


@pytest.mark.rule("E6")
@pytest.mark.parametrize(
    ("mode", "dice", "wounds"), [("melee", "111 11", 2), ("melee", "666 61", 1), ("ranged", "6", 0)]
)
def test_acid_blood_hurts_a_melee_attacker_who_may_defend(mode, dice, wounds):
    t = in_fight({"x": {"features": "acid", "wounds": 3}}, gear=["pistol"], features={"acid": ACID})
    assert t.attack(mode, dice).hero().wounds == wounds


@pytest.mark.rule("E7")
def test_a_fast_enemy_attacks_after_every_hero_instead_of_at_its_place():
    t = in_fight({"x": {"features": "fast", "initiative": 9}}, party=3)
    assert not t.all(ev.Attacked)
    for _ in range(2):
        turns = [event.who.seat for event in t.all_pass().events if isinstance(event, ev.Attacked | ev.Acted)]
        assert turns == [1, 0, 2, 0, 3, 0]


@pytest.mark.rule("E8")
def test_a_new_feature_is_only_data():
    regrows = piece(triggers={"mend": {"at": "turn_start", "effects": {"heal": 2}}})
    t = in_fight({"x": {"features": "regrows"}}, features={"regrows": regrows}).attack("melee", "666")
    assert t.foe().wounds == 1


def test_a_hunter_goes_for_the_most_wounded_and_a_taunt_overrides_it():
    t = before_fight({"x": {"features": ["hunts_wounded", "fast"]}}, party=3)
    t.hero(3).wounds = 1
    t.enter("arena", dice="666" * 3).give("taunts", 2)
    assert [event.target.seat for event in t.others_pass().attack().all(ev.Attacked)[1:]] == [3, 2, 2]


def test_a_stationary_enemy_never_changes_distance_even_for_the_gm():
    assert in_fight({"x": {"features": "stationary"}}).act(act.Pass).all(ev.Acted)[1].act == "idle"
    t = in_fight({"x": {"features": "stationary", "ranged": 4, "defence": 3}}, party=2, with_gm=True)
    t.do(gm.SetTargeting(True)).attack().act(act.Pass, seat=2)
    assert (t.all(ev.Attacked)[1].target.seat, t.foe().engaged, t.all(ev.BrokeAway)) == (1, [t.hero().uid], [])


def test_enemies_scale_with_the_party():
    foes = {"mob": {}, "imp": {"features": "fast"}, "boss": {"boss": True, "wounds_per_hero": 4}}
    t = in_fight(foes, party=2, tuning={"enemy_copies": [1, 3, 3, 3, 3, 3], "boss_strikes": [1, 2, 2, 2, 2, 2]})
    assert [(foe.enemy, foe.max_wounds) for foe in t.game.foes] == [("mob", 30), ("imp", 30), ("boss", 14)]
    assert [event.who.key for event in t.act(act.Pass).act(act.Pass, seat=2).all(ev.Attacked)].count("boss") == 2


def test_a_fight_in_which_nobody_can_act_comes_to_an_end():
    t = in_fight({"x": {"features": "stationary"}}, with_gm=True).order(gm.StartTimer, 90).order(gm.CancelTimer)
    assert t.state.ending == "wiped"


@pytest.mark.rule("E4")
def test_a_remedy_exposes_and_names_the_whole_pack():
    shielded = enemy(features="invulnerable", remedy=REMEDY)
    spawns = [{"spawn": "x", "count": 2}, {"spawn": "y"}]
    t = at_doors(rooms={"den": room(enter=spawns)}, enemies={"x": shielded, "y": shielded}).enter("den", dice="666")
    t.do(study(t).offered(act.TryRemedy)[0], dice="66")
    assert [foe.exposed for foe in t.trip.fight.foes] == [True, True, False]
    assert [it.who.uid for it in t.all(ev.Acted) if it.act == "exposed"] == [t.foe(0).uid, t.foe(1).uid]


@pytest.mark.rule("E8")
def test_a_thief_that_leaves_is_not_beaten():
    thief = piece(triggers={"snatch": {"at": "hit", "effects": {"dismiss": True, "to": "self"}}})
    t = in_fight({"x": {"features": "thief"}}, features={"thief": thief})
    assert t.attack("melee", "111 61").first(ev.FightEnded).result == "called_off"


@pytest.mark.rule("E8")
def test_a_fight_that_the_story_breaks_off_is_not_won():
    leaves = {"at": "round_start", "when": {"round_at_least": 2}, "effects": {"dismiss": True, "to": "enemies"}}
    t = in_fight({"x": {}, "y": {}}, story={"triggers": {"tram": leaves}})
    assert t.attack().first(ev.FightEnded).result == "called_off"


@pytest.mark.rule("E8")
def test_an_enemy_that_a_hero_dismisses_is_beaten():
    notice = item("consumable", use={"target": "enemy", "where": "fight", "effects": {"dismiss": True}})
    t = in_fight(gear=["notice"], items={"notice": notice})
    assert t.use("notice", t.foe()).first(ev.FightEnded).result == "won"
