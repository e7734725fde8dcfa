"""The bundled stories reward reading: approaches have consequences, questions have clues, companions can be asked."""

import pytest

from engine.content.base import models_in
from engine.content.conditions import Condition
from engine.content.effects import Join, Mark
from engine.content.scenes import Epilogue, Moment, Option, Scene
from scenarios import bundled, guessing

CONTENT = bundled()
STORIES = {key: it for key, it in CONTENT.scenarios.items() if key != CONTENT.station.first_story}
each_story = pytest.mark.parametrize("story", STORIES.values(), ids=STORIES)


def every(kind, node):
    return [it for it in models_in(node) if isinstance(it, kind)]


def conditions_of_texts(story):
    """Those of everything that a player reads or presses."""
    told = every(Scene | Option | Epilogue, story) + [it for it in every(Moment, story) if it.text]
    return [part for it in told for part in every(Condition, getattr(it, "when", None))]


@each_story
def test_at_least_half_of_the_checks_have_an_approach_that_a_later_text_depends_on(story):
    checks = [key for key, it in (story.beats | story.scenes).items() if any(o.check for o in it.options.values())]
    read = {key for it in conditions_of_texts(story) for key in it.took}
    assert 2 * len(read.intersection(checks)) >= len(checks), [key for key in checks if key not in read]


@each_story
def test_it_has_a_question_with_a_clue_for_every_answer(story):
    answers = [it for it in every(Option, story) if it.right_if and not it.check]
    asked = {(key, value) for it in answers for key, values in it.right_if.facts.items() for value in values}
    clues = [it.when.facts for it in every(Moment, story) if it.text and it.when]
    assert len(asked) >= 3
    assert asked <= {(key, value) for facts in clues for key, values in facts.items() for value in values}
    assert not any(it.words for it in answers), "buttons alone must play everything"


@each_story
def test_every_companion_can_be_asked_things(story):
    assert all(len(story.characters[it.join].ask) >= 2 for it in every(Join, story))


def test_sixty_rooms_have_a_hidden_option_whose_words_suit_both_languages_and_set_no_story_mark():
    hidden = [[it for it in room.options.values() if it.words] for room in CONTENT.station.rooms.values()]
    assert sum(map(bool, hidden)) >= 60
    for option in (it for options in hidden for it in options):
        assert all(len(guessing.ideas(option.words[code])) >= 4 for code in ("ru", "en")), option.label
        assert not every(Mark, option), option.label
