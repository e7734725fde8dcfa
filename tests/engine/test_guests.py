"""A hero's arrival and departure, as each table's engine sees them."""

import pytest

from engine import actions as act
from engine import keepsakes
from engine import orders as gm
from engine.content.station import Keepsakes
from engine.content.stored import dump_content
from tests.support import engine_content as make
from tests.support.engine import Table, at_doors


def arrival(origin, destination, seat=1, origin_seat=1, *, guest=True):
    traveller = keepsakes.traveller(
        (origin.content, origin.state), origin_seat, (destination.content, destination.state)
    )
    return act.ReceiveHero(seat, traveller, guest)


def travel(origin, destination, seat=1, origin_seat=1, *, guest=True):
    destination.do(arrival(origin, destination, seat, origin_seat, guest=guest))
    origin.do(act.SendHero(origin_seat))


@pytest.mark.rule("R7")
def test_a_guest_takes_the_seat_with_all_they_have_and_gives_it_back():
    solo, group = Table(gear=["knife", "relic"], attributes={"might": 6}), Table(2)
    solo.hero().points, native = 17, group.hero(2)
    travel(solo, group, 2)
    guest = group.hero(2)
    assert solo.hero() is None and group.state.players[2].bench == [native]
    assert (guest.guest, guest.points, guest.attributes["might"], group.pack(2)) == (True, 17, 6, ["knife", "relic"])
    assert guest.equipped == {"melee": group.owned("knife", 2)}
    uids = [it.uid for hero in group.state.all_heroes for it in (hero, *hero.items)]
    assert len(uids) == len(set(uids))
    travel(group, solo, 1, 2, guest=False)
    assert group.hero(2) == native and (solo.hero().guest, solo.hero().points) == (False, 17)


@pytest.mark.rule("R7")
def test_a_table_refuses_a_guest_outside_the_hub_when_closed_when_full_and_twice():
    solo = Table()
    for group, seat, reason in (
        (at_doors(2), 2, "not_in_hub"),
        (Table(2).do(act.SetGuests(False), 1), 2, "no_guests"),
        (Table(6), 7, "full"),
    ):
        assert group.refusal(arrival(solo, group, seat)) == reason
    group = Table(2)
    assert group.do(arrival(solo, group, 3)).refusal(arrival(solo, group, 3)) == "has_guest"
    assert group.do(act.Depart()).refusal(act.SendHero(3)) == "not_in_hub"
    assert group.refusal(act.SendHero(3), 3) == "stale"


def test_one_who_comes_home_in_mid_expedition_waits_on_the_bench():
    solo, group = Table(attributes={"might": 6}), Table(2)
    travel(solo, group, 2)
    second = solo.do(act.Join(), 1).do(act.Depart()).hero().uid
    travel(group, solo, 1, 2, guest=False)
    assert solo.hero().uid == second and solo.offered(act.Swap) == []
    solo.agree("return").do(solo.offered(act.Swap)[0])
    assert solo.hero().attributes["might"] == 6 and [it.uid for it in solo.state.players[1].bench] == [second]


def test_when_the_guest_dies_the_table_s_own_hero_is_the_next():
    solo, group = Table(), Table(2, with_gm=True)
    native = group.hero(2).uid
    travel(solo, group, 2)
    group.do(act.Depart()).order(gm.StartTimer, 5, seat=2).tick().tick().agree("return")
    assert group.hero(2) is None and group.do(act.Join(), 2).hero(2).uid == native


def test_a_piece_that_means_something_else_there_stays_as_it_was_on_both_sides():
    solo, group = Table(), Table(2)
    for table, price in ((solo, 3), (group, 9)):
        table.state.keepsakes = dump_content(Keepsakes(items={"lamp": make.item(price=price)}))
        table.give("lamp")
    travel(solo, group, 2)
    assert [group.game.item(group.pack(seat)[0]).price for seat in (1, 2)] == [9, 3]


@pytest.mark.rule("R6")
def test_a_hero_is_unranked_at_home_too():
    solo, group = Table(), Table(2, with_gm=True)
    travel(solo, group, 2)
    group.order(gm.GiveItem, "relic", seat=2)
    travel(group, solo, 1, 2, guest=False)
    assert solo.do(act.Depart()).state.standing.trip == "hero"
