"""Who may sit down, and who must ask."""

import pytest

from engine import actions as act
from engine import orders as gm
from engine.table.seats import ABANDONED_SECONDS
from tests.support.engine import GM, Table, at_doors, in_fight

STRANGER = 7


def test_as_usual_the_hub_is_open_and_an_expedition_needs_any_players_consent():
    assert Table(2, seating="usual").do(act.Join(), STRANGER).state.seats == [1, 2, STRANGER]
    t = at_doors(2, seating="usual")
    assert t.refusal(act.Join(), STRANGER) == "needs_consent"
    decision = t.do(act.Knock(), STRANGER).state.decision
    assert t.refusal(act.AnswerKnock(STRANGER, True), STRANGER) == t.refusal(act.AnswerKnock(STRANGER, True), 8)
    t.do(act.AnswerKnock(STRANGER, True), 2)
    assert (t.state.seats, t.state.knocking, t.state.decision) == ([1, 2, STRANGER], [], decision)


def test_whoever_is_of_the_crew_comes_back_unasked_even_to_locked_seats():
    t = at_doors(2, seating="locked").do(act.Leave(), 2)
    assert t.do(act.Join(), 2).state.seats == [1, 2]


def test_locked_seats_take_no_player_and_no_gm_but_an_admin_can_open_them():
    t = Table(1).do(act.SetSeating("locked"), 8, admin=True)
    assert t.refusal(act.SetSeating("open"), 1) == "only_admin"
    t.do(act.Leave(), 1)
    assert {t.refusal(it, STRANGER) for it in (act.Join(), act.Knock(), act.TakeSeat(), act.AskSeat())} == {"locked"}
    assert t.do(act.SetSeating("open"), 8, admin=True).do(act.Join(), STRANGER).state.seats == [STRANGER]


def test_a_hosts_lock_goes_with_the_last_player():
    t = Table(1).do(act.SetSeating("locked"), 1)
    assert t.refusal(act.Join(), STRANGER) == "locked"
    assert t.do(act.Leave(), 1).do(act.Join(), STRANGER).state.seats == [STRANGER]


def test_consent_is_asked_in_the_hub_too_unless_nobody_is_there_to_give_it():
    t = Table(1, seating="consent")
    assert t.refusal(act.Join(), STRANGER) == "needs_consent"
    assert t.do(act.Leave(), 1).do(act.Join(), STRANGER).state.seats == [STRANGER]


@pytest.mark.parametrize(("ask", "answer"), [(act.Knock, act.AnswerKnock), (act.AskSeat, act.AnswerSeat)])
def test_a_stranger_asks_once_an_expedition(ask, answer):
    t = Table(2, seating="consent").do(ask(), STRANGER)
    assert t.refusal(ask(), STRANGER) in ("knocked", "needs_consent")
    assert t.do(answer(STRANGER, False), 1).refusal(ask(), STRANGER) == "turned_away"
    t.do(act.Depart(), 1).do(ask(), STRANGER)
    assert STRANGER in (*t.state.knocking, t.state.master.asked_by)


def test_a_second_request_for_the_gms_seat_does_not_replace_the_first():
    t = Table(2).do(act.AskSeat(), 2)
    assert (t.refusal(act.AskSeat(), STRANGER), t.state.master.asked_by) == ("crowded", 2)


def test_an_undo_keeps_the_seating_and_the_requests():
    t = in_fight(party=2, with_gm=True, seating="usual")
    before = t.state
    t.do(gm.ShiftLoot(5), GM).do(act.SetSeating("consent"), 1).do(act.Knock(), STRANGER).do(gm.Undo(before), GM)
    assert (t.state.seating, t.state.knocking) == ("consent", [STRANGER])


def test_spectators_do_not_keep_a_full_table_from_counting_as_abandoned():
    t, half = Table(6), ABANDONED_SECONDS["live"] / 2
    assert t.refusal(act.RollOpenly(3), 8) == "not_seated"
    t.do(act.AskSeat(), 8, elapsed=half)
    assert t.refusal(act.Join(), STRANGER, elapsed=half - 1) == "full"
    assert STRANGER in t.do(act.Join(), STRANGER, elapsed=half).state.seats
