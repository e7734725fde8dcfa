"""An option with `words` has no button until a player's guess has named it."""

import pytest

from engine import actions as act
from engine import events as ev
from engine.view import TableView
from tests.support import engine_content as make
from tests.support.engine import in_room

HIDDEN = make.option(effects={"loot": 5}) | {"words": "полить"}


def garden(*arguments, hidden=HIDDEN, **how):
    return in_room({"cut": make.option("might", stay=True), "water": hidden}, *arguments, **how)


def options(t, seat=1):
    return [it.option for it in t.offered(act.Attempt, seat)]


@pytest.mark.rule("S18")
def test_one_players_right_guess_opens_the_option_to_everyone_and_keeps_their_picks():
    t = garden(2).act(act.Attempt, "cut", seat=1)
    assert t.refusal(act.Attempt(t.hero(2).uid, "water")) == "stale"
    assert list(TableView(t.content, t.state, 2).trip.scene.options) == ["cut"]
    decision = t.state.decision
    assert t.do(act.Discover(7, "water"), 2).first(ev.Discovered).label == "rooms.lab.options.water.label"
    assert (options(t, 1), options(t, 2)) == (["water"], ["cut", "water"])
    assert (list(t.state.picks), t.state.decision) == ([1], decision)
    assert t.act(act.Attempt, "water", seat=2, dice="111").trip.loot == 5


@pytest.mark.rule("S18")
@pytest.mark.parametrize("with_gm", [False, True])
def test_a_miss_spends_that_heros_guess_and_nobody_elses(with_gm):
    t = garden(2, with_gm=with_gm).do((act.Request if with_gm else act.Describe)(7), 1)
    assert t.refusal(act.Discover(8, "water"), 1) == "stale"
    assert "water" in options(t.do(act.Discover(8, "water"), 2))


def test_an_idea_that_was_rolled_without_words_spends_the_guess_too():
    t = garden().act(act.Declare, "might", "find_out", dice="555")
    assert t.refusal(act.Discover(8, "water"), 1) == "stale"


def test_an_option_whose_condition_fails_cannot_be_found():
    t = garden(hidden=HIDDEN | {"when": {"has_item": "relic"}})
    assert t.refusal(act.Discover(8, "water"), 1) == "stale"
    assert "water" in options(t.give("relic").do(act.Discover(8, "water"), 1))


def test_an_unfound_option_keeps_a_room_open_only_if_it_has_no_other():
    assert garden().act(act.Attempt, "cut", dice="555").trip.scene is None
    assert in_room({"water": HIDDEN}).trip.scene.path == "rooms.lab"
