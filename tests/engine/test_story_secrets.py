"""What a story tells or gives one hero alone."""

import pytest

from engine import actions as act
from engine import events as ev
from engine.view import SPECTATOR, TableView
from tests.support import engine_content as make
from tests.support.engine import GM, in_room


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


def test_a_noticed_secret_names_its_keeper_who_may_be_another_hero():
    assert entrusted(2, "other_hero", noticed=True).first(ev.Entrusted).who.seat == 2


def test_a_lone_player_reads_it_in_the_story_and_a_later_option_reads_it_too():
    t = entrusted(1)
    assert ev.Told("secrets.code.text", "secret") in t.events
    assert "open" in [it.option for it in t.offered(act.Attempt)]


@pytest.mark.parametrize(("when", "points"), [(None, 7), ({"secret": "code"}, 7), ({"loot_at_least": 99}, 0)])
def test_a_secrets_pocket_is_paid_at_the_end_if_its_condition_holds(when, points):
    assert entrusted(1, pocket=7, when=when).agree("return").hero().points == points
