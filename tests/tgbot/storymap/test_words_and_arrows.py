"""Conditions in words, and which ways are drawn."""

import re
from collections import Counter
from functools import partial

import pytest

import scenarios
from engine.content.conditions import Condition
from engine.content.station import in_language
from locales import languages, locale
from scenarios.simulation import Plan, Tally, simulate, simulate_within
from tests.tgbot.authors.tales import as_file, plain_tale
from tests.tgbot.storymap.stories import check, first_chapter
from tgbot.pictures.story.conditions import ConditionWords
from tgbot.pictures.story.outline import links, outline

CONTENT = scenarios.bundled().with_scenario(scenarios.read_scenario(as_file(first_chapter()), "tale.yaml").scenario)
STATION = CONTENT.station
SAMPLES = {
    "marks": {"kind": 2, "noise": 1},
    "took": {"cabin": ["free", "rob"]},
    "remembers": "saved",
    "companion": "nina",
    "facts": {"птица": ["сова", "сойка"]},
    **dict.fromkeys(("secret", "knows"), "код"),
    "has_item": next(iter(STATION.items)),
    "has_type": next(iter(STATION.types)),
    "status": next(iter(STATION.statuses)),
    "damage": list(STATION.damage_kinds),
    "roll": ["check", "melee", "ranged", "defence", "initiative", "study", "escape"],
    "attribute": "might",
    "enemy_type": "flesh",
    "unless": {"passed": "shaft"},
    "any_of": [{"passed": "shaft"}, {"met": "stairs"}],
    **dict.fromkeys(("passed", "failed", "met"), "shaft"),
    **dict.fromkeys(("in_fight", "wounded", "engaged", "aimed", "studied"), False),
    **{field: 2 for field in Condition.model_fields if field.endswith("_at_least")},
}


def said(condition, language="ru"):
    words = ConditionWords(CONTENT, "tale", locale(language), partial(in_language, language=language))
    return words.of(Condition.model_validate(condition))


@pytest.mark.parametrize("field", Condition.model_fields)
def test_every_field_and_its_denial_have_words_with_no_ids(field):
    condition = {field: SAMPLES[field]}
    for language in languages():
        assert said(condition, language) != said({"unless": condition}, language)
    assert not re.search("[a-z]", said(condition) + said({"unless": condition}))


def test_a_denial_reaches_each_fact_and_brackets_keep_the_sense():
    either = {"any_of": [{"passed": "shaft"}, {"marks": {"noise": 2}}]}
    condition = {"companion": "nina", **either}
    assert said(condition) == "если Нина в отряде и (успех в сцене «Шахта» или «Шум» не меньше 2)"
    assert said({"unless": condition}) == "если Нина не в отряде или (нет успеха в сцене «Шахта» и «Шум» меньше 2)"


def test_arrows_share_out_those_who_went_on_and_reach_what_nobody_met():
    ways = {
        ("", "beats.cabin"): 100,
        ("beats.cabin", "beats.stairs"): 60,
        ("beats.cabin", "beats.shaft"): 18,
        ("beats.cabin", "finale.end"): 2,
        ("beats.stairs", "finale.end"): 50,
        ("beats.shaft", "finale.end"): 10,
        ("finale.end", "epilogues.good"): 30,
        ("finale.end", "epilogues.plain"): 5,
    }
    reached = Counter({"beats.cabin": 100, "beats.stairs": 60, "beats.shaft": 18, "finale.end": 62})
    tally = Tally(outcomes=Counter(sphere=35, wiped=65), story_links=Counter(ways), reached=reached)
    story = outline(CONTENT, "tale", tally, locale("ru"), partial(in_language, language="ru"))
    assert {(it.source, it.target): it.share for it in links(story.steps, tally)} == {
        ("", "beats.cabin"): 1,
        ("beats.cabin", "beats.stairs"): 0.75,
        ("beats.cabin", "beats.shaft"): 0.225,
        ("beats.stairs", "finale.end"): 1,
        ("beats.shaft", "finale.end"): 1,
        ("finale.end", "epilogues"): 1,
        ("beats.stairs", "beats.crowd"): None,
        ("beats.crowd", "finale.end"): None,
    }


@pytest.mark.parametrize(("followed", "widths"), [(0, [1, 2, 1]), (1, [1, 1, 1, 1])])
def test_conditional_beats_of_one_depth_share_a_row_unless_one_followed_the_other(followed, widths):
    beats = {key: check("Сцена", 2, when={"loot_at_least": n}) for n, key in enumerate("ab", 1)}
    tale = plain_tale(beats=beats)
    content = CONTENT.with_scenario(scenarios.read_scenario(as_file(tale), "tale.yaml").scenario)
    tally = Tally(outcomes=Counter(sphere=1), story_links=Counter({("beats.a", "beats.b"): followed}))
    story = outline(content, "tale", tally, locale("ru"), partial(in_language, language="ru"))
    assert [len(step) for step in story.steps] == widths


def test_a_budget_only_cuts_the_same_runs_short():
    plans = [Plan("tale")]
    assert simulate_within(CONTENT, plans, 3, float("inf")) == simulate(CONTENT, plans, 3)
    assert simulate_within(CONTENT, plans, 3, 0) == simulate(CONTENT, plans, 1)
