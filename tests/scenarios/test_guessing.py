"""Which typed lines name a hidden option."""

import pytest

from scenarios.guessing import names
from tests.scenarios.samples import ROOM, check, completed

WORDS = {"ru": "петь, номерок, дать воды, 201", "en": "sing, give water"}


@pytest.mark.parametrize(
    "typed",
    [
        "Пою колыбельную",
        "мы поём!",
        "ищу пальто по НОМЕРКУ",
        "воду ей дам",
        "I try singing",
        "набираю 201",
        "gives it water",
    ],
)
def test_an_idea_is_found_in_any_form_and_either_language(typed):
    assert names(typed, WORDS)


@pytest.mark.parametrize("typed", ["пью воду", "ломаю дверь", "", "🎵", "2010", "раз " * 12 + "пою"])
def test_other_words_half_an_idea_and_the_thirteenth_word_find_nothing(typed):
    assert not names(typed, WORDS)


def with_words(words):
    return check(completed(f"rooms:\n  a: {{{ROOM}, options: {{go: {{label: Идти, success: {{}}, words: {words}}}}}}}"))


@pytest.mark.parametrize("words", ['"петь, спеть"', "[петь, спеть]", "{ru: [петь, спеть]}"])
def test_the_ideas_may_be_a_line_or_a_list(words):
    assert with_words(words).scenario.rooms["a"].options["go"].words == {"ru": "петь, спеть"}


@pytest.mark.parametrize("words", ['"🎵, ?"', "раз " * 13])
def test_the_checker_names_an_option_that_nothing_can_type(words):
    (fault,) = with_words(words).faults
    assert fault.code == "untypable" and "“go”" in fault.message("en")
