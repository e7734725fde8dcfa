"""What a story tells or gives one hero alone."""

import pytest

from engine import actions as act
from engine import events as ev
from engine.table import daily
from engine.view import SPECTATOR, TableView
from tests.support import engine_content as make
from tests.support.engine import GM, Table, in_room


def entrusted(party, to="self", with_gm=False, **secret):
    options = {"peek": make.option(effects={"secret": "code", "to": to}, stay=True), "dig": make.option("might")}
    options["open"] = make.option(when={"knows": "code"})
    t = in_room(options, party, story={"secrets": {"code": make.piece(**secret)}}, with_gm=with_gm)
    for seat in t.state.seats:
        t.act(act.Attempt, "peek" if seat == 1 else "dig", seat=seat, fill=None if seat == 1 else 1)
    return t


def read_by(t, viewer, seat):
    secrets = TableView(t.content, t.state, viewer).secrets_of(seat)
    return secrets and secrets.told


@pytest.mark.rule("S21")
def test_only_its_keeper_and_the_gm_read_a_secret_and_the_table_learns_whose_it_was_at_the_end():
    t = entrusted(2, with_gm=True)
    assert t.all(ev.Entrusted) == [ev.Entrusted()] and "secrets." not in repr(t.events)
    assert read_by(t, 1, 1) == read_by(t, GM, 1) == ["secrets.code.text"]
    assert not (read_by(t, 2, 1) or read_by(t, 2, 2) or read_by(t, SPECTATOR, 1))
    assert [(it.seat, it.secrets) for it in t.agree("return").first(ev.SecretsShown).reckonings] == [(1, ("code",))]


def test_the_ending_names_a_secret_whose_keeper_has_been_replaced():
    t = entrusted(2)
    t.hero(1).uid = t.game.new_uid()
    assert t.agree("return").first(ev.SecretsShown).reckonings[0].secrets == ("code",)


def test_a_noticed_secret_names_its_keeper_who_may_be_another_hero():
    assert entrusted(2, "other_hero", noticed=True).first(ev.Entrusted).who.seat == 2


def test_a_lone_player_reads_it_in_the_story_and_a_later_option_reads_it_too():
    t = entrusted(1)
    assert ev.Told("secrets.code.text", "secret") in t.events
    assert "open" in [it.option for it in t.offered(act.Attempt)]


@pytest.mark.parametrize(("when", "points"), [(None, 7), ({"secret": "code"}, 7), ({"loot_at_least": 99}, 0)])
def test_a_secrets_pocket_is_paid_at_the_end_if_its_condition_holds(when, points):
    assert entrusted(1, pocket=7, when=when).agree("return").hero().points == points


@pytest.mark.rule("S21")
def test_the_party_votes_on_a_hero_whose_buttons_all_look_alike():
    probe = make.option(effects={"mark": "caught", "when": {"knows": "code"}}) | {"pick_hero": True}
    t = in_room({"probe": probe}, 3, story={"secrets": {"code": make.piece()}})
    uids = [t.hero(seat).uid for seat in (1, 2, 3)]
    t.trip.secrets[uids[2]] = ["code"]
    assert [it.target for it in t.offered(act.Attempt)] == uids
    t.act(act.Attempt, "probe", uids[0], seat=3).act(act.Attempt, "probe", uids[2]).act(
        act.Attempt, "probe", uids[2], seat=2
    )
    assert (t.first(ev.Chose).target.seat, t.first(ev.Voted).sides[1].target.seat, t.trip.marks) == (
        3,
        1,
        {"caught": 1},
    )


@pytest.mark.rule("S21")
def test_a_story_for_three_is_never_chosen_drawn_or_kept_by_fewer_and_is_no_days_station():
    stories = {"story": make.scenario(), "trio": make.scenario("trio", party_at_least=3)}
    t = Table(2, scenarios=stories)
    assert t.refusal(act.ChooseScenario("trio"), 1) == "party_too_small"
    t.do(act.Join(), 3).do(act.ChooseScenario("trio"), 1).do(act.Leave(), 3)
    assert TableView(t.content, t.state).next_scenario is None
    t.state.played["story"] = 9
    assert t.do(act.Depart()).trip.scenario == "story"
    assert {daily.plan(t.content, day)[0] for day in range(4)} == {"story"}
