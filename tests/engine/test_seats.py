import pytest

from engine import actions as act
from engine import events as ev
from engine import legal
from engine import orders as gm
from engine.phases import Phase
from tests.support.engine import GM, Table, at_doors, in_fight, in_room
from tests.support.engine_content import option

PLACES = {
    "lobby": lambda: Table(2),
    "doors": lambda: at_doors(2),
    "room": lambda: in_room({"a": option()}, 2),
    "fight": lambda: in_fight(party=2),
    "rest": lambda: at_doors(2).agree("rest"),
    "vote": lambda: at_doors(2).do(act.Propose("rest"), 1),
    "finale": lambda: at_doors(2, tuning={"sphere_curve": [100]}),
    "split": lambda: in_room({}, 2, scene={"enter": {"loot": 9}}).agree("return"),
}


@pytest.mark.parametrize("place", PLACES)
def test_players_come_and_go_anywhere_and_the_game_goes_on(place):
    t = PLACES[place]().do(act.Join(), 3).do(act.Leave(), 1).do(act.Leave(), 2)
    # A latecomer is not the host of heroes who have stayed behind in a fight.
    host = None if t.state.expedition and t.state.expedition.fight else 3
    assert (t.state.seats, t.state.host, t.hero(3).health) == ([3], host, "standing")
    if place == "fight":
        assert t.state.asleep
        t.do(act.Join(), 2)
    if place in ("fight", "split"):
        t.time_out()
    assert any(set(t.state.seats) & set(offer.seats) for offer in legal.shared(t.game))


def test_leaving_and_coming_back_is_no_way_out_of_melee():
    t = in_fight(party=2).others_pass().attack().do(act.Leave(), 1)
    engaged = t.foe().engaged
    assert t.hero().uid in engaged
    assert (t.do(act.Join(), 1).foe().engaged, t.waiting) == (engaged, (2, 1))


def test_leaving_is_no_answer_to_the_last_question():
    t = in_room({"a": option(effects={"wound": 5})}, gear=["bomb"]).act(act.Attempt, "a")
    assert t.do(act.Leave(), 1).do(act.Join(), 1).act(act.Succumb).first(ev.Died).cause == "bled"


def test_a_full_table_makes_room_only_in_place_of_someone_on_autopilot():
    t = at_doors(6)
    assert (t.refusal(act.Join(), 7), t.refusal(act.Join(), 1)) == ("full", "seated")
    t.state.players[4].misses = 2
    assert t.do(act.Join(), 7).state.seats == [1, 2, 3, 5, 6, 7]


def test_a_lobby_sets_out_without_its_absent_host():
    t = Table(2)
    assert t.refusal(act.Depart(), 2) == "not_host"
    assert t.do(act.Propose("depart"), 2).time_out().trip


def test_an_admin_takes_over_as_host():
    t = Table(2)
    assert t.refusal(act.TakeHost(), 2) == "stale"
    assert t.do(act.TakeHost(), 2, admin=True).state.host == 2


def test_abandoning_loses_the_loot_and_the_bleeding_and_is_not_for_a_lone_hero():
    assert not in_fight().offered(act.Abandon)
    t = in_room({}, 2, scene={"enter": [{"loot": 9}, {"wound": 5}]})
    assert t.refusal(act.Abandon(), 2) == "not_host"
    assert ([hero.points for hero in t.do(act.Abandon(), 1).game.heroes], t.phase) == ([0], Phase.HUB)


def test_the_gms_seat_needs_the_hosts_or_an_admins_consent():
    t = Table(2)
    assert t.refusal(act.TakeSeat(), 2) == "needs_consent"
    assert t.do(act.AskSeat(), 2).refusal(act.AnswerSeat(2, True), 2) == "not_host"
    assert t.do(act.AnswerSeat(2, False), 1).state.master.seat is None
    assert t.do(act.AskSeat(), 5).do(act.AnswerSeat(5, True), 7, admin=True).state.master.seat == 5
    assert t.refusal(act.TakeSeat(), 1) == "seat_taken"
    assert t.do(act.TakeSeat(), 7, admin=True).state.master.seat == 7
    assert t.do(gm.HandSeat(None), 7).do(act.TakeSeat(), 1).state.master.seat == 1


def test_the_gm_chooses_the_scenario_instead_of_the_host():
    t = Table(with_gm=True)
    assert not t.offered(act.ChooseScenario, 1)
    assert t.do(act.ChooseScenario("story"), GM).first(ev.ScenarioChosen).audience == GM


def test_the_automatic_master_goes_on_from_wherever_the_gm_stops():
    t = in_fight(party=2, with_gm=True).do(gm.SetTargeting(True)).act(act.Pass).act(act.Pass, seat=2)
    t.do(gm.SetPause(True)).do(gm.HandSeat(None))
    assert (len(t.all(ev.Attacked)), t.waiting) == (1, (1, 2))
    t = at_doors(with_gm=True).do(gm.SetHold(True)).enter().do(gm.HandSeat(None))
    assert (t.trip.depth, t.state.held) == (2, False)


@pytest.mark.parametrize(("setting", "silence"), [("live", 1800), ("slow", 3 * 86400)])
def test_a_long_silence_opens_a_full_table_to_newcomers(setting, silence):
    t = Table(6)
    t.state.pace = setting
    assert t.refusal(act.Join(), 7, elapsed=silence - 1) == "full"
    assert t.refusal(act.Join(), 1, elapsed=silence) == "seated"
    assert (t.do(act.Join(), 7, elapsed=silence).do(act.Join(), 8).state.seats, t.state.host) == ([1, 2, 3, 4, 7, 8], 7)
    assert t.hero(6)


def test_a_gms_pause_is_not_an_abandoned_table():
    t = Table(6, with_gm=True).do(gm.SetPause(True))
    assert t.refusal(act.Join(), 7, elapsed=10**6) == "full"
