import pytest

import scenarios
from engine import actions as act
from engine import events as ev
from engine import orders as gm
from engine.content.base import ITEM_KINDS
from engine.keepsakes import keepsakes_for
from engine.phases import Phase
from tests.support.engine import Table, at_doors, in_fight, in_room
from tests.support.engine_content import ATTRIBUTES, content, hero_type, item, option, piece


def home_with(loot, party=1, **how):
    return in_room({}, party, scene={"enter": {"loot": loot}}, **how).agree("return")


def points(t):
    return [player.hero.points for player in t.state.players.values()]


@pytest.mark.rule("D7")
def test_a_hero_comes_from_the_dice():
    t = Table(party=0, starting={"ranged": ["pistol"] * 5 + ["rifle"], "consumable": ["bomb"] + ["medkit"] * 5})
    assert t.do(act.Join(), 1, dice="16111").pack() == ["knife", "rifle", "vest", "scanner", "bomb"]
    assert t.do(act.Join(), 2, dice="15112").pack(2) == ["knife", "pistol", "vest", "scanner", "medkit"]
    assert (sum(t.hero().attributes.values()), t.hero().attributes["psi"]) == (sum(ATTRIBUTES.values()) + 1, 0)


@pytest.mark.rule("D7", "E4")
def test_the_bundled_data_fills_the_tables_that_the_book_lacks():
    bundled = scenarios.bundled()
    station = bundled.station
    assert len(station.types) >= 6
    for kind in ITEM_KINDS:
        assert [station.items[key].kind for key in station.starting[kind]] == [kind] * 6
    for pieces in map(bundled.pieces, bundled.scenarios):
        for foe in pieces.enemies.values():
            rules = {modifier.rule for key in foe.features for modifier in pieces.features[key].passive}
            assert foe.remedy or "invulnerable" not in rules


@pytest.mark.rule("H1")
def test_the_party_finds_items_and_loot_with_no_limit():
    t = in_room({}, gear=["relic"] * 100, scene={"enter": [{"find": "any"}, {"loot": 100}, {"loot": 100}]})
    assert (t.pack(), t.trip.loot) == (["relic"] * 101, 200)


@pytest.mark.rule("H2")
def test_an_even_split_is_offered_and_loses_no_point():
    t = home_with(11, party=3)
    assert (t.phase, points(t)) == (Phase.SPLIT, [0, 0, 0])
    assert points(t.do(act.Ballot(0), 1).do(act.Ballot(0), 2)) == [4, 4, 3]


@pytest.mark.rule("H2")
def test_anyone_may_propose_another_split_and_points_can_be_given():
    t = home_with(12, party=3)
    shares = tuple((hero.uid, 12 * (hero.seat == 3)) for hero in t.game.heroes)
    assert t.refusal(act.ProposeSplit(((t.hero().uid, 99),)), 1) == "stale"
    t.do(act.ProposeSplit(shares), 3).do(act.Ballot(1), 2).act(act.Gift, t.hero().uid, 5, seat=3)
    assert points(t) == [5, 0, 7]
    assert t.refusal(act.Gift(t.hero().uid, t.hero(2).uid, 10)) == "stale"


@pytest.mark.rule("H2")
def test_someone_who_leaves_during_the_split_keeps_their_share():
    assert points(home_with(9, party=3).do(act.Leave(), 3).time_out()) == [3, 3, 3]


@pytest.mark.rule("H3")
def test_a_point_buys_one_roll_of_starting_kit():
    t = home_with(1, starting={"ranged": ["pistol"] * 3 + ["rifle"] * 3})
    assert {roll.kind for roll in t.offered(act.RollKit)} == set(ITEM_KINDS) - {"psi"}
    t.act(act.RollKit, "ranged", dice="4")
    assert (t.pack(), t.hero().items[0].starting, points(t), t.offered(act.RollKit)) == (["rifle"], True, [0], [])


@pytest.mark.rule("H3")
def test_each_further_roll_costs_a_point_more_until_the_next_expedition():
    t = home_with(9)
    assert [points(t.act(act.RollKit, "gear")) for _ in range(3)] == [[8], [6], [3]]
    assert not t.offered(act.RollKit)
    assert points(t.do(act.Depart()).agree("return").act(act.RollKit, "gear")) == [2]


@pytest.mark.rule("H4")
def test_part_payments_are_kept_between_expeditions():
    t = home_with(15, attributes={"might": 2}).act(act.Invest, "might", 10)
    assert t.hero().attributes["might"] == 2
    t.do(act.Depart()).agree("return").act(act.Invest, "might", 5)
    assert (t.hero().attributes["might"], points(t), t.hero().invested) == (3, [0], {})


@pytest.mark.rule("H4")
def test_attributes_grow_level_by_level_from_above_zero_to_the_limit():
    t = home_with(100, attributes={"control": 6})
    assert {offer.attribute for offer in t.offered(act.Invest)} == {"might", "mind", "defence"}
    assert max(offer.points for offer in t.offered(act.Invest) if offer.attribute == "might") == 20


@pytest.mark.rule("H5")
@pytest.mark.parametrize(
    ("held", "fortune"), [(0, 0), (9, 0), (10, 1), (49, 1), (50, 2), (99, 2), (100, 3), (199, 3), (200, 4), (9999, 4)]
)
def test_retirement_goes_by_the_points_held(held, fortune):
    t = Table()
    assert t.refusal(act.Retire(t.hero().uid)) == "stale"
    t.hero().points, t.hero().trips = held, 1
    assert (t.act(act.Retire).first(ev.Retired).fortune, t.hero()) == (fortune, None)
    assert t.do(act.Join(), 1).hero().points == 0


@pytest.mark.rule("H5")
@pytest.mark.parametrize(("gift", "retired"), [(0, [(50, 2), (9, 0)]), (1, [(49, 1), (10, 1)])])
def test_spent_points_count_towards_retirement_and_a_gift_moves_the_credit(gift, retired):
    t = Table(party=2)
    t.hero().points, t.hero(2).points, t.hero().trips, t.hero(2).trips = 50, 9, 1, 1
    assert t.act(act.RollKit, "gear").act(act.Invest, "might", 20).hero().points == 29
    if gift:
        t.act(act.Gift, t.hero(2).uid, gift)
    events = [t.act(act.Retire, seat=seat).first(ev.Retired) for seat in (1, 2)]
    assert [(event.points, event.fortune) for event in events] == retired


@pytest.mark.rule("H6")
def test_the_finders_of_the_sphere_retire_indecently_rich():
    t = at_doors(party=2, tuning={"sphere_curve": [100]})
    old = {hero.uid for hero in t.game.heroes}
    assert [event.fortune for event in t.all_try("take").all(ev.Retired)] == [5, 5]
    assert len({hero.uid for hero in t.do(act.Depart()).game.heroes} - old) == 2


@pytest.mark.rule("H6")
def test_someone_who_joins_during_the_boss_does_not_retire_rich():
    finale = {"vault": piece(enter={"spawn": "rat"})}
    t = at_doors(tuning={"sphere_curve": [0, 100]}, story={"finale": finale}).enter(dice="666").do(act.Join(), 2)
    t.foe().wounds = 9
    while t.trip:
        t.others_pass().attack(fill=6)
    assert (t.state.ending, [it.who.seat for it in t.all(ev.Retired)]) == ("sphere", [1])
    assert t.act(act.Retire, seat=2).first(ev.Retired).fortune == 0


@pytest.mark.rule("H6")
def test_a_wipe_loses_the_loot_and_opens_the_hub():
    t = in_room({}, scene={"enter": [{"loot": 30}, {"wound": 9}]})
    assert (t.state.ending, t.state.pot, t.hero()) == ("wiped", 0, None)
    assert (t.do(act.Join(), 1).phase, points(t)) == (Phase.HUB, [0])


@pytest.mark.rule("H7")
def test_found_items_sell_in_the_hub_at_the_masters_price():
    t = at_doors(gear=["relic"] * 2, with_gm=True)
    assert not t.offered(act.Sell)
    assert points(t.agree("return").act(act.Sell, t.owned("relic"))) == [7]
    assert points(t.do(gm.SetPrice("relic", 20)).act(act.Sell, t.owned("relic"))) == [27]
    assert (points(t.give("relic", starting=True).act(act.Sell, t.owned("relic"))), t.pack()) == ([27], [])


@pytest.mark.rule("H8", "H9")
@pytest.mark.parametrize(("starting", "free"), [(True, "scanner medkit"), (False, "knife pistol scanner medkit")])
def test_what_may_change_hands(starting, free):
    t = Table(party=2, attributes={"psi": 1})
    for key in ("knife", "pistol", "whisper", "vest", "scanner", "medkit"):
        t.give(key, starting=starting)
    assert [offer.item for offer in t.offered(act.Transfer)] == [t.owned(key) for key in free.split()]


@pytest.mark.rule("H9")
def test_transfers_wait_for_a_rest_or_the_hub():
    how = {"party": 2, "gear": ["knife"]}
    assert not any(t.offered(act.Transfer) for t in (at_doors(**how), in_room({"a": option()}, **how), in_fight(**how)))
    t = at_doors(**how).agree("rest")
    t.act(act.Transfer, t.owned("knife"), t.hero(2).uid)
    assert (t.pack(), t.hero().equipped, t.pack(2)) == ([], {}, ["knife"] * 2)


def test_a_better_find_is_equipped_and_the_player_can_change_back():
    t = in_room({}, gear=["knife"], items={"axe": item("melee", bonus=3)}, scene={"enter": {"give": "axe"}})
    assert t.hero().equipped["melee"] == t.owned("axe")
    assert t.act(act.Equip, t.owned("knife")).hero().equipped["melee"] == t.owned("knife")


@pytest.mark.rule("H10")
def test_a_table_may_replace_its_dead_once_the_scene_is_over():
    t = in_room({"a": option(effects={"wound": 5}, stay=True), "b": option()}, party=2)
    old = t.do(act.SetReplacement("scene"), 1).hero(2).uid
    assert t.alone(act.Attempt, "a", seat=2).back(act.LetGo()).hero(2).health == "dead"
    assert t.all_try("b").first(ev.HeroRolled).replacement
    assert (t.hero(2).uid != old, t.hero(2).health) == (True, "standing")


@pytest.mark.rule("H10")
def test_leaving_and_joining_brings_back_the_same_hero():
    t = in_room({}, party=2, gear=["relic"], scene={"enter": {"wound": 3, "to": "party"}})
    hero = t.hero(2)
    assert t.do(act.Leave(), 2).enter().do(act.Join(), 2).hero(2) == hero
    assert hero.wounds == 3


def test_a_heros_kit_and_type_survive_their_removal_from_content():
    amulet = item(price=4, use={"effects": [{"status": "glow"}, {"give": "shard", "when": {"wounded": False}}]})
    glow = piece(passive={"dice": 2, "when": {"roll": "melee"}})
    t = Table(gear=["amulet"], items={"amulet": amulet, "shard": item()}, statuses={"glow": glow}, with_gm=True)
    before = t.state
    for new in (content(types={"other": hero_type()}), content(types={"third": hero_type()})):
        kept, t.content = keepsakes_for(t.state, t.content, new), new
        t.do(act.AdoptContent(kept))
    assert t.refusal(gm.Undo(before)) == "nothing_to_undo"
    t.do(act.Depart()).use("amulet").do(gm.AddEnemy("rat"), dice="666")
    assert (t.pack(), t.odds(act.Attack, t.foe().uid, "melee").dice) == (["amulet", "shard"], 5)
    assert t.use(None).refusal(act.AdoptContent("")) == "stale"
