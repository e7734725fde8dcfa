"""A hero is at risk only by their player's choice."""

import json

import pytest

from engine import actions as act
from engine import events as ev
from engine import orders as gm
from engine.phases import Phase
from engine.state import dump_state, load_state
from engine.table import pace
from engine.view import TableView
from tests.engine.test_guests import travel
from tests.support.engine import GM, Table, at_doors, in_fight, in_room
from tests.support.engine_content import hero_type, option, piece, scenario

DAY = 24 * 3600


def with_loot(party=3, loot=9, **how):
    return in_room({}, party, scene={"enter": {"loot": loot}}, **how)


def kill(t, seat):
    return t.order(gm.StartTimer, 5, seat=seat).tick().tick()


def sleep(t):
    while not t.state.asleep:
        t.time_out(elapsed=60)
    return t


def points(t):
    return {seat: player.hero.points for seat, player in t.state.players.items() if player.hero}


def seen(t):
    return TableView(t.content, t.state)


# Setting out


def test_a_newcomer_to_a_silent_table_sets_out_alone_and_the_others_catch_up():
    t = Table(6).do(act.Join(), 7, elapsed=1800).do(act.Depart(), 7)
    assert (t.first(ev.StayedHome).seats, t.state.seats) == ((1, 2, 3, 4, 5), [7])
    hero = t.hero(2)
    assert (t.do(act.Join(), 2).hero(2), seen(t).trip.stayed) == (hero, [1, 3, 4, 5])
    assert not t.do(act.Wake(), 2, elapsed=900).state.asleep


def test_whoever_lets_the_vote_to_set_out_lapse_stays_with_their_guest():
    solo, t = Table(), Table(2)
    travel(solo, t, 1)
    t.do(act.Propose("depart"), 2).time_out(elapsed=60)
    assert ([hero.seat for hero in t.game.heroes], t.hero(1).trips) == ([2], 0)


def test_a_gm_sets_out_only_with_those_who_are_here():
    t = Table(2, with_gm=True)
    assert t.refusal(act.Depart(), GM, elapsed=600) == "nobody_here"
    assert t.do(act.Wake(), 2, elapsed=600).do(act.Depart(), GM).state.seats == [2]


def test_a_slower_pace_does_not_bring_back_those_who_are_away():
    assert Table(2).do(act.SetPace("slow"), 1, elapsed=600).do(act.Depart(), 1).state.seats == [1]


@pytest.mark.rule("S15")
def test_only_a_hero_whom_the_hub_has_named_is_recast():
    plays = {"story": scenario(types={"seer": hero_type()}), "play": scenario("play", types={"seer": hero_type()})}
    t = Table(2, scenarios=plays)
    assert not seen(t).to_recast and not t.do(act.Depart()).all(ev.Recast)
    t = Table(2, scenarios=plays).do(act.ChooseScenario("play"), 1)
    assert seen(t).to_recast == [event.who for event in t.do(act.Depart()).all(ev.Recast)] != []


# Sleep


def test_only_one_who_set_out_wakes_the_expedition():
    t = sleep(in_fight(party=3).do(act.Join(), 4))
    assert t.do(act.TakeSeat(), GM, admin=True).do(gm.Narrate(1)).state.asleep
    for action, seat in ((act.Join(), 5), (act.Wake(), 4), (act.Skip(), GM), (act.Abandon(), GM)):
        assert t.refusal(action, seat, admin=True, elapsed=100) == "asleep"
    assert t.do(act.Leave(), 1).state.asleep
    assert not t.do(act.Wake(), 3).do(act.Join(), 5).state.asleep


def test_a_table_with_no_clock_is_found_asleep():
    t = in_fight(party=2).do(act.SetPace("untimed"))
    assert t.refusal(act.Doze(), elapsed=DAY) == "stale"
    assert t.refusal(act.Join(), 3, elapsed=2 * DAY) == "asleep"
    assert t.do(act.Doze(), elapsed=2 * DAY).state.asleep


def test_a_gm_kills_nobody_while_everyone_is_away():
    t = at_doors(party=2, with_gm=True).order(gm.StartTimer, 900, seat=2)
    assert t.refusal(gm.ShiftWounds(t.hero(2).uid, 1), elapsed=600) == "unattended"
    assert (t.tick().state.asleep, t.clock, t.hero(2).health) == (True, None, "bleeding")


def test_a_latecomer_does_not_keep_the_clock_running_for_the_last_of_those_who_set_out():
    t = at_doors(with_gm=True).do(act.Join(), 2).order(gm.StartTimer, 630, seat=1).tick().do(act.Say(1), 2, elapsed=99)
    assert (t.tick().state.asleep, t.hero().health) == (True, "bleeding")


def test_a_gms_timer_in_the_hub_spares_an_absent_players_hero():
    assert Table(2, with_gm=True).order(gm.StartTimer, 900, seat=2).tick().tick().hero(2).health == "standing"


def test_a_gm_who_goes_sets_no_enemy_on_absent_heroes():
    t = in_fight(with_gm=True).do(gm.SetPause(True)).order(gm.ShiftWounds, 5).do(gm.HandSeat(None), elapsed=DAY)
    assert (t.state.master.seat, t.state.asleep, t.hero().health) == (None, True, "bleeding")
    assert t.do(act.Wake(), 1).all(ev.Died)


def test_abandoning_spares_the_absent_and_is_not_for_a_latecomer():
    t = at_doors(party=2, with_gm=True).do(act.Join(), 3).order(gm.StartTimer, 9000, seat=2)
    assert (t.refusal(act.TakeHost(), 3, admin=True), t.refusal(act.Abandon(), 3)) == ("host_came_late", "came_late")
    assert not t.do(act.Wake(), 1, elapsed=600).do(act.Abandon(), GM).all(ev.Died)


@pytest.mark.parametrize(("setting", "wait"), [("live", DAY), ("slow", 3 * DAY)])
def test_anyone_brings_a_deserted_party_home_alive_and_paid(setting, wait):
    t = with_loot(with_gm=True).do(gm.AddEnemy("rat")).order(gm.ShiftWounds, 5, seat=3)
    t.state.pace = setting
    assert t.refusal(act.BringHome(), 7, elapsed=wait - 1) == "not_deserted"
    assert t.refusal(act.BringHome(), 1, elapsed=wait) == "yours_to_play"
    t.do(act.BringHome(), 7, elapsed=wait)
    assert (t.phase, points(t), t.first(ev.ExpeditionEnded).points) == (Phase.HUB, {1: 3, 2: 3, 3: 3}, {})


def test_a_paused_expedition_waits_a_month_for_all_but_the_gm_and_the_admins():
    t = at_doors(party=2, with_gm=True).do(gm.SetPause(True))
    assert t.refusal(act.BringHome(), 7, elapsed=29 * DAY) == "not_deserted"
    assert t.do(act.BringHome(), 7, elapsed=600, admin=True).trip is None


# Leaving


@pytest.mark.rule("H10")
def test_the_expedition_waits_for_its_last_living_hero():
    t = kill(with_loot(party=2, with_gm=True), 2).do(act.Leave(), 1)
    assert (t.state.asleep, t.trip.loot, t.refusal(act.Propose("return"), 2)) == (True, 9, "asleep")
    assert t.do(act.Leave(), 2).do(act.Join(), 2).state.asleep
    assert t.refusal(act.Join(), 3) == "asleep"
    assert points(t.do(act.Join(), 1).agree("return").time_out()) == {1: 5, 2: 4}


@pytest.mark.rule("H10")
def test_a_player_who_is_here_may_die_beside_the_hero_of_one_who_has_left():
    t = in_fight(party=2, with_gm=True).do(act.Leave(), 1)
    t.order(gm.StartTimer, 5, seat=2).tick().tick()
    assert (t.hero(2).health, t.hero(1).health, t.state.asleep) == ("dead", "standing", True)


@pytest.mark.rule("H10")
def test_a_stranger_cannot_become_the_gm_of_heroes_whose_players_have_left():
    t = in_fight(party=2).do(act.Leave(), 1).do(act.Leave(), 2)
    assert t.state.host is None and t.refusal(act.TakeSeat(), 3)
    assert t.do(act.AskSeat(), 3).do(act.Join(), 1).do(act.AnswerSeat(3, True), 1).state.master.seat == 3


@pytest.mark.rule("H10")
def test_a_latecomer_is_never_the_host_of_those_who_set_out():
    t = in_fight(party=1).do(act.Join(), 2).do(act.Leave(), 1)
    assert t.refusal(act.TakeSeat(), 2) and t.refusal(act.SetPace("untimed"), 2)
    assert t.do(act.Join(), 1).state.host == 1 and t.refusal(act.TakeSeat(), 2)
    assert t.do(act.TakeSeat(), 2, admin=True).state.master.seat == 2


@pytest.mark.rule("H10")
def test_a_latecomer_gives_the_table_back_to_one_who_set_out_and_returns():
    t = with_loot(party=2).do(act.Join(), 3).do(act.Leave(), 2).enter()
    t.hero(1).health = "dead"
    assert t.do(act.Leave(), 1).state.host == 3
    assert t.do(act.Join(), 2).state.host == 2


@pytest.mark.rule("H10")
def test_a_newcomer_seats_no_gm_over_the_veterans_of_absent_players_in_the_hub():
    t = sleep(with_loot(party=2)).do(act.BringHome(), 3, admin=True)
    for seat in (1, 2):
        t.state.players[seat].misses = 2
    assert t.do(act.Join(), 3).state.host == 3 and t.refusal(act.TakeSeat(), 3)
    assert t.do(act.AskSeat(), 4).refusal(act.AnswerSeat(4, True), 3) == "players_away"
    assert t.do(act.Wake(), 1).state.host == 1 and t.refusal(act.TakeSeat(), 3)
    assert t.do(act.AnswerSeat(4, True), 1).state.master.seat == 4


@pytest.mark.rule("H10", "E9")
def test_a_hero_fights_on_until_the_fight_ends_and_no_blow_shifts():
    t = in_fight(party=3, with_gm=True)
    foes = seen(t).foes
    for action in (act.Leave(), act.Join(), act.Leave()):
        assert seen(t.do(action, 1)).foes == foes
    assert (t.refusal(act.Pass(t.hero().uid), 1), t.waiting) == ("not_seated", (2, 3))
    assert t.all_pass().first(ev.Attacked).who.seat == 1
    assert [hero.seat for hero in t.do(gm.RemoveEnemy(t.foe().uid)).game.heroes] == [2, 3]


@pytest.mark.rule("H10")
def test_leaving_does_not_finish_a_friend_who_has_just_been_rescued():
    t = in_fight(party=2, gear=["medkit"], with_gm=True).order(gm.ShiftWounds, 5, seat=2)
    t.use("medkit", t.hero(2)).do(act.Leave(), 1, fill=6)
    assert (t.hero(2).health, t.game.standing) == ("stable", [t.hero(1)])


@pytest.mark.rule("H10")
def test_a_hero_saves_a_bleeding_friend_before_following_their_player():
    t = at_doors(party=2, with_gm=True).give("medkit").order(gm.ShiftWounds, 5, seat=2).do(act.Leave(), 1)
    assert [(hero.seat, hero.health) for hero in t.time_out().game.heroes] == [(2, "standing")]


def test_leaving_decides_no_vote():
    t = at_doors(party=2).do(act.Propose("return"), 1).do(act.Leave(), 2)
    assert (t.trip.returning, pace.turn_seconds(t.game)) == (False, 10)


def test_leaving_on_the_last_obstacle_does_not_take_the_party_home():
    t = Table(2, obstacles={"jam": piece(options={"sense": option("psi")})}).do(act.Depart())
    t.hero(2).attributes["psi"], t.hero(1).attributes["psi"], t.trip.node.blocked = 3, 0, True
    assert t.agree("return").do(act.Leave(), 2).trip
    assert t.do(act.Wake(), 1).trip is None


def test_undo_keeps_who_sits_where():
    t = in_fight(party=2, with_gm=True)
    before = t.state
    newcomer = t.others_pass().attack("melee", "666").do(act.Join(), 3).do(act.Leave(), 2).hero(3)
    t.do(gm.Undo(before))
    assert (t.foe().wounds, t.state.seats, t.state.left_behind, t.hero(3)) == (0, [1, 3], [2], newcomer)
    assert t.state.last_uid >= newcomer.items[-1].uid


# The split


@pytest.mark.rule("H2")
def test_those_who_sit_down_during_the_split_have_no_say():
    t = with_loot(party=2).agree("return")
    to_first = t.offered(act.ProposeSplit)[-2]
    for seat in (3, 4, 5):
        assert t.do(act.Join(), seat).refusal(to_first, seat) == t.refusal(act.Ballot(0), seat) == "no_share"
    assert points(t.do(to_first, 1).do(act.Ballot(1), 2)) == {1: 9, 2: 0, 3: 0, 4: 0, 5: 0}


@pytest.mark.rule("H2")
def test_a_dead_heros_share_goes_to_the_next_as_the_doors_foretold():
    t = kill(with_loot(party=2, loot=10, with_gm=True).do(act.Join(), 3).enter().enter(), 2)
    dead, foretold = t.hero(2).uid, seen(t).trip.shares
    assert points(t.agree("return").time_out()) == foretold == {1: 4, 2: 4, 3: 2}
    assert t.hero(2).uid != dead


# Guests


@pytest.mark.rule("R7")
def test_a_player_gets_up_with_their_guest():
    solo, t = Table(), Table(2)
    travel(solo, t, 3)
    assert t.do(act.SendHero(3)).state.seats == [1, 2]


@pytest.mark.rule("R7")
def test_when_the_last_living_hero_goes_home_the_loot_is_shared():
    solo, t = Table(), Table(1, with_gm=True)
    travel(solo, t, 2)
    kill(t.do(act.Depart(), 1).do(gm.ShiftLoot(8)), 1).do(act.Leave(), 2).do(act.SendHero(2))
    assert (t.phase, points(t)) == (Phase.HUB, {1: 4, 2: 4})


# Stored games


def test_an_expedition_that_everyone_left_under_earlier_rules_waits_for_its_heroes():
    t = kill(with_loot(party=2, with_gm=True), 2).enter().do(act.Join(), 3).enter()
    stored = json.loads(dump_state(t.state)) | {"version": 3, "seats": [], "replacement": "rest"}
    del stored["expedition"]["crew"]
    stored["players"]["1"] |= {"left_at": 5.0, "left_engaged": [9]}
    t.state = load_state(json.dumps(stored))
    assert (t.trip.crew, t.refusal(act.Join(), 4)) == ({1: 0, 2: 0, 3: 3}, "asleep")
    assert t.do(act.Join(), 2).state.asleep
    assert (t.do(act.Join(), 1).state.asleep, t.trip.loot, t.state.left_behind) == (False, 9, [])


def test_by_post_a_last_call_of_latecomers_alone_does_not_play_the_hero_of_one_who_set_out():
    t = at_doors().do(act.SetPace("slow")).do(act.Join(), 2).do(act.Join(), 3)
    here, (one, other, *_) = t.trip.depth, t.trip.node.doors
    t.do(act.OpenDoor(one), 2).do(act.OpenDoor(other), 3).time_out()
    assert (t.state.asleep, t.trip.depth) == (True, here)
