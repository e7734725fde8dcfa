"""A story's question: its answer is drawn for each expedition, and only the text tells it."""

import pytest

from engine import actions as act
from engine import events as ev
from engine.view import TableView
from tests.support import engine_content as make
from tests.support.engine import Table, in_room

BIRDS = ("owl", "jay", "tit")
FACTS = {"facts": {"bird": BIRDS}}
ANSWERS = {
    key: make.option(effects={"loot": 5}, failure={"mark": "wrong"}) | {"right_if": {"facts": {"bird": key}}}
    for key in BIRDS
}


def asked(seed="seed"):
    clues = {key: {"text": "text", "when": {"facts": {"bird": key}}} for key in BIRDS}
    beat = make.piece(depth=1, moments=clues, options=ANSWERS)
    return Table(seed=seed, story=FACTS | {"beats": {"gate": beat}}).do(act.Depart())


def told_bird(t):
    (path,) = [it.path for it in t.all(ev.Told) if ".moments." in it.path]
    return path.split(".")[3]


@pytest.mark.rule("S19")
def test_the_answer_changes_between_expeditions_and_the_one_that_was_told_passes():
    birds = set()
    for seed in map(str, range(12)):
        t = asked(seed)
        birds.add(bird := told_bird(t))
        assert t.act(act.Attempt, bird).trip.story == {"gate": True} and not t.all(ev.Checked)
    assert birds == set(BIRDS)


@pytest.mark.rule("S19")
def test_a_wrong_answer_fails_with_no_complication_and_looks_the_same_beforehand():
    t = asked()
    wrong = next(key for key in BIRDS if key != told_bird(t))
    assert len({it.stakes for it in TableView(t.content, t.state, 1).trip.scene.options.values()}) == 1
    assert "through" not in {it.purpose for it in t.offered(act.Declare)}
    assert (t.act(act.Attempt, wrong).trip.story, t.trip.marks) == ({"gate": False}, {"wrong": 1})


def test_a_room_allows_one_answer():
    t = in_room(ANSWERS | {"dig": make.option("might")}, story=FACTS)
    t.act(act.Attempt, next(key for key in BIRDS if key != t.trip.facts["bird"]))
    assert [it.option for it in t.offered(act.Attempt)] == ["dig"]
