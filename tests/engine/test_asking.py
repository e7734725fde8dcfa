"""Questions to a character."""

import pytest

from engine import actions as act
from engine import events as ev
from tests.support import engine_content as make
from tests.support.engine import at_doors, in_fight, in_room

ANSWERS = {"rich": {"when": {"loot_at_least": 5}, "text": "text"}, "poor": {"text": "text", "effects": {"mark": "m"}}}
GUIDE = {"characters": {"guide": {"name": "name", "ask": {"way": {"label": "label", "answers": ANSWERS}}}}}
COMPANY = GUIDE | {"start": {"join": "guide"}}


@pytest.mark.rule("S20")
def test_an_answer_is_heard_once_costs_no_pick_and_changes_with_what_has_happened():
    t = in_room({"dig": make.option("might")}, 2, story=COMPANY).act(act.Attempt, "dig")
    decision = t.state.decision
    told = t.act(act.Ask, "guide", "way", seat=2).first(ev.Told)
    assert (told.path, told.speaker) == ("characters.guide.ask.way.answers.poor.text", "guide")
    assert (list(t.state.picks), t.state.decision, t.trip.marks) == ([1], decision, {"m": 1})
    assert not t.offered(act.Ask, 1)
    t.trip.loot = 5
    assert ".rich." in t.act(act.Ask, "guide", "way").first(ev.Told).path


@pytest.mark.rule("S20")
def test_a_character_answers_as_a_companion_or_where_they_speak_but_never_in_a_fight():
    speech = {"moments": {"hello": {"speaker": "guide", "text": "text"}}}
    t = in_room({"dig": make.option()}, scene=speech, story=GUIDE)
    assert t.offered(act.Ask)
    assert not t.act(act.Attempt, "dig").offered(act.Ask)
    assert at_doors(story=COMPANY).offered(act.Ask)
    assert not in_fight(story=COMPANY).offered(act.Ask)
