"""What one player knows: Пси's senses (G6), contracts (G7) and pockets (G8)."""

import pytest

from engine import actions as act
from engine import events as ev
from engine import orders as gm
from engine.state import Agenda
from engine.table.contracts import FEWEST_ROOMS
from engine.view import SPECTATOR, Signs, TableView
from tests.support.engine import GM, Table, at_doors, before_fight, in_fight, in_room
from tests.support.engine_content import option, piece, room

EASY = {key: piece(pay=7, at_least={"alive": 1}) for key in "abcdef"}
CHECK = {"a": option("might", stay=True), "b": option("might", stay=True)}
NEAR = {"sphere_curve": [0] * FEWEST_ROOMS + [100]}


def view(t, seat):
    return TableView(t.content, t.state, seat)


def readers(t, seat):
    """Who is shown this seat's secrets."""
    return [it for it in (SPECTATOR, *t.state.seats, GM) if view(t, it).secrets_of(seat)]


def contracted(contracts=EASY, party=2, start=at_doors, **how):
    return start(party=party, extra={"contracts": contracts}, **how)


def walk(t, rooms=FEWEST_ROOMS):
    while t.trip.depth < rooms:
        t.enter()
    return t


def reckonings(t):
    return {it.seat: it for it in t.first(ev.SecretsShown).reckonings}


def points(t):
    return [player.hero.points for player in t.state.players.values()]


# Senses


def sensing(**how):
    """Only seat 2 has Пси."""
    t = at_doors(3, rooms={"lab": room(options=CHECK, sense="cold")}, with_gm=True, **how)
    t.hero(2).attributes["psi"] = 1
    return t.enter("lab")


@pytest.mark.rule("G6")
def test_in_a_party_only_the_sensitive_and_the_gm_are_told_a_sense():
    t = sensing()
    assert ([it.style for it in t.all(ev.Told)], readers(t, 2)) == (["scene"], [2, GM])
    assert [view(t, GM).secrets_of(seat).sense for seat in (1, 2, 3)] == [None, "rooms.lab.sense", None]
    assert [seat for seat in t.state.seats if t.offered(act.PassOn, seat)] == [2]


@pytest.mark.rule("G6")
def test_passing_it_on_tells_everyone_once_and_leaves_the_wait_as_it_is():
    t = sensing().act(act.Attempt, "a")
    picks, decision = t.state.picks, t.state.decision
    sensed = t.act(act.PassOn, seat=2).first(ev.Sensed)
    assert (sensed.path, sensed.audience) == ("rooms.lab.sense", ev.EVERYONE)
    assert (t.state.picks, t.state.decision, t.offered(act.PassOn, 2)) == (picks, decision, [])


@pytest.mark.rule("G6")
def test_a_hero_who_is_down_senses_nothing():
    t = sensing().order(gm.StartTimer, 90, seat=2)
    assert (view(t, 2).secrets_of(2).sense, t.offered(act.PassOn, 2)) == (None, [])


@pytest.mark.rule("G6", "S10")
def test_the_threat_behind_an_unread_door_is_the_sensitives_to_tell():
    t = before_fight(party=2)
    t.hero(2).attributes["psi"], t.trip.node.doors, t.trip.door_secrecy = 1, ["arena"], {"arena": 8}
    felt = {"arena": Signs(False, "fight", felt=True)}
    assert [view(t, seat).secrets_of(seat).doors for seat in (1, 2)] == [{}, felt]
    assert view(t, 1).trip.doors == {"arena": Signs(False)}
    assert view(t.act(act.PassOn, seat=2), SPECTATOR).trip.doors == felt


# Pockets


@pytest.mark.rule("G8")
def test_a_pocket_is_extra_and_its_owners_secret_until_the_end():
    t = in_room(CHECK, 2, with_gm=True, tuning={"salvage": [8, 8, 8]}).alone(act.Pocket, dice="6")
    assert (t.first(ev.Pocketed).audience, t.trip.loot, t.hero().points, t.phase) == (1, 0, 0, "doors")
    assert (view(t, 1).secrets_of(1).pocket, readers(t, 1)) == (4, [1, GM])
    assert (reckonings(t.agree("return")), points(t)) == ({1: ev.Reckoning(1, None, pocketed=4)}, [4, 0])


@pytest.mark.rule("G8")
def test_a_hero_who_is_caught_is_seen_by_all_and_gets_nothing():
    caught = (t := in_room(CHECK, 2).alone(act.Pocket)).first(ev.Pocketed)
    assert (caught.audience, caught.points, t.all(ev.Complicated), t.trip.pockets) == (ev.EVERYONE, 0, [], {})


@pytest.mark.rule("G8")
def test_a_hero_pockets_once_in_a_room_and_only_in_a_party():
    t = in_room(CHECK, 2).act(act.Pocket).act(act.Attempt, "a", seat=2, dice="611 6")
    assert (t.offered(act.Pocket, 1), len(t.offered(act.Pocket, 2))) == ([], 1)
    assert not in_room(CHECK).offered(act.Pocket) and not at_doors(2).offered(act.Pocket)
    assert not at_doors(2, story={"beats": {"log": piece(depth=1, options=CHECK)}}).offered(act.Pocket)


@pytest.mark.rule("G8")
def test_the_others_are_shown_the_offers_of_a_hero_who_has_only_stood_aside():
    pocketing, aside = in_room(CHECK, 2).act(act.Pocket), in_room(CHECK, 2).do(act.WalkOn(), 1)
    for _ in ("in the wait", "after it"):
        assert [view(pocketing, seat).offers for seat in (SPECTATOR, 2)] == [
            view(aside, it).offers for it in (SPECTATOR, 2)
        ]
        for t in (pocketing, aside):
            t.act(act.Attempt, t.offered(act.Attempt, 2)[0].option, seat=2, fill=6)


@pytest.mark.rule("G8")
def test_a_pocket_is_lost_with_its_hero():
    t = in_room(CHECK, 2, with_gm=True).alone(act.Pocket, dice="6").order(gm.StartTimer, 5).tick().tick()
    shown = reckonings(t.agree("return"))[1]
    assert (shown.pocketed, shown.is_dead, t.do(act.Depart()).hero().points) == (1, True, 0)


# Contracts


@pytest.mark.rule("G7")
def test_each_player_of_a_party_gets_another_contract_that_only_they_and_the_gm_can_read():
    t = contracted(party=6, with_gm=True)
    assert sorted(it.contract for it in t.trip.agendas.values()) == [*EASY]
    assert (readers(t, 4), view(t, 4).secrets_of(4).contract.pay) == ([4, GM], 7)


@pytest.mark.rule("G7")
def test_a_lone_hero_gets_one_only_when_somebody_joins_and_nobody_gets_a_second():
    t = contracted(party=1)
    assert not t.trip.agendas
    agendas = t.do(act.Join(), 2).trip.agendas
    assert ([*agendas], t.do(act.Leave(), 2).do(act.Join(), 2).trip.agendas) == ([1, 2], agendas)


@pytest.mark.rule("G7")
def test_dealing_contracts_moves_no_dice():
    assert contracted().enter().trip.nodes == at_doors(2).enter().trip.nodes


@pytest.mark.rule("G7")
def test_a_contract_goes_only_to_a_player_who_could_keep_it():
    special = {"seer": piece(needs="psi"), "friend": piece(needs="companion")}
    t = contracted(special, start=Table)
    t.hero(2).attributes["psi"] = 1
    assert t.do(act.Depart()).trip.agendas == {2: Agenda("seer")}
    t = contracted(special, story={"characters": {"nina": piece()}})
    assert t.trip.agendas == {1: Agenda("friend")}


@pytest.mark.rule("G7")
def test_the_host_may_turn_contracts_off():
    t = contracted(start=Table)
    assert t.refusal(act.SetContracts(False), 2) == "not_host"
    assert not t.do(act.SetContracts(False), 1).do(act.Depart()).trip.agendas
    assert not walk(t).agree("return").all(ev.SecretsShown)
    assert t.do(act.SetContracts(True), 1).do(act.Depart()).trip.agendas


@pytest.mark.rule("G7")
@pytest.mark.parametrize(("rooms", "pay"), [(FEWEST_ROOMS - 1, 0), (FEWEST_ROOMS, 7)])
def test_a_kept_contract_is_shown_to_all_and_pays_after_enough_rooms_outside_the_score(rooms, pay):
    t, without = (walk(it, rooms).agree("return") for it in (contracted(), at_doors(2)))
    assert (t.first(ev.SecretsShown).audience, [it.kept for it in reckonings(t).values()]) == (0, [bool(pay)] * 2)
    assert (points(t), t.first(ev.ExpeditionEnded)) == ([pay, pay], without.first(ev.ExpeditionEnded))


@pytest.mark.rule("G7")
def test_a_latecomer_needs_as_many_rooms_of_their_own():
    assert points(walk(contracted()).do(act.Join(), 3).agree("return")) == [7, 7, 0]


@pytest.mark.rule("G7")
def test_an_abandoned_expedition_shows_the_contracts_and_pays_nothing():
    t = walk(contracted()).do(act.Abandon(), 1)
    assert ([it.kept for it in reckonings(t).values()], points(t)) == ([False, False], [0, 0])


@pytest.mark.rule("G7")
def test_the_pay_of_a_hero_who_retires_with_the_sphere_waits_for_the_next():
    t = walk(contracted(tuning=NEAR), FEWEST_ROOMS + 1).all_try("take")
    assert [player.purse for player in t.state.players.values()] == [7, 7]
    assert (points(t.do(act.Depart())), t.state.players[1].purse) == ([7, 7], 0)


@pytest.mark.rule("G7")
def test_no_purse_comes_out_of_an_expedition_whose_spoils_are_unranked():
    t = walk(contracted(with_gm=True)).do(gm.ShiftLoot(1)).do(gm.AwardSphere())
    assert (reckonings(t)[1].kept, points(t.do(act.Depart()))) == (True, [0, 0])


@pytest.mark.rule("G7")
@pytest.mark.parametrize(
    ("terms", "kept"),
    [
        ({"at_least": {"passes": 1}}, [True, False]),
        ({"at_least": {"helps": 1}}, [False, True]),
        ({"at_most": {"passes": 0}}, [False, True]),
        ({"at_least": {"passes": 1, "rests": 1}}, [False, False]),
        ({"at_least": {"home": 1}, "at_most": {"sphere": 0}}, [True, True]),
        ({"more_than_ward": "passes"}, [True, False]),
        ({"less_than_ward": "passes"}, [False, True]),
        ({"more_than_ward": "kills"}, [False, False]),
    ],
)
def test_every_term_must_hold(terms, kept):
    t = contracted(dict.fromkeys("ab", piece(**terms)), rooms={"lab": room(options={"a": option("might")})})
    walk(t.enter("lab").all_try("a", dice="6")).agree("return")
    assert [it.kept for it in reckonings(t).values()] == kept


@pytest.mark.rule("G7")
def test_a_fights_deeds_are_counted_once_for_whoever_did_them():
    t = contracted(party=3, start=in_fight, foes={"x": {"wounds": 1}, "y": {}}, gear=["pistol"])
    t.foe(1).intent.targets[:] = [t.hero().uid]
    t.attack("ranged").attack(foe=1, seat=2).act(act.Cover, t.hero().uid, seat=3, dice="61111 111 66 11")
    assert t.act(act.Pass).trip.deeds == {
        1: {"shots": 1, "kills": 1},
        2: {"blows": 1},
        3: {"covers": 1, "covers 1": 1, "wounds": 2},
    }


@pytest.mark.rule("G7", "G6")
def test_a_silence_is_counted_once_for_a_scene_however_many_waits_it_takes():
    t = sensing(extra={"contracts": EASY}).all_try("a", dice="6").back(act.WalkOn())
    assert [t.trip.deeds[seat].get("silences") for seat in (1, 2, 3)] == [None, 1, None]
    t = sensing(extra={"contracts": EASY}).act(act.PassOn, seat=2).back(act.WalkOn())
    assert not t.trip.deeds


@pytest.mark.rule("G7")
def test_a_new_hero_does_not_make_up_for_one_who_died():
    guard = dict.fromkeys("ab", piece(at_least={"ward_alive": 1}))
    t = contracted(guard, with_gm=True).order(gm.StartTimer, 5, seat=2).tick().tick()
    t.hero(2).health = "standing"
    assert [it.kept for it in reckonings(walk(t).agree("return")).values()] == [False, True]
