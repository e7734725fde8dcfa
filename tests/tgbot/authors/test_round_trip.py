"""A draft that is written out as a file reads back as the same draft."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import scenarios
from engine.content import Scenario
from engine.content.base import ATTRIBUTES
from tests.support.effort import scaled
from tgbot.features.adventures.logic.files import as_file, printable
from tgbot.telegram.text import tidy

pytestmark = pytest.mark.slow

TRAPS = [
    "null",
    "да",
    "# 1",
    ": ",
    "- ",
    '"',
    "'",
    "\\n",
    "\n",
    "\n---\n",
    "*a",
    "&a",
    "{",
    "[",
    "%",
    "12",
    "\xa0",
    "\t",
]
PIECES = st.lists(st.sampled_from(TRAPS) | st.text(max_size=6), max_size=5)
# The editor keeps a typed text in this form.
TEXTS = PIECES.map(lambda it: {"ru": printable(tidy("".join(it))).strip() or "?"})


@st.composite
def drafts(draw):
    keys = [f"scene_{n}" for n in range(draw(st.integers(1, 4)))]

    def option(goto):
        made = {"label": draw(TEXTS), "success": {"text": draw(TEXTS), "goto": goto}}
        check = {"check": {"attribute": draw(st.sampled_from(ATTRIBUTES)), "needs": draw(st.integers(1, 3))}}
        failure = {"failure": {"text": draw(TEXTS), "effects": [{"harm": draw(st.integers(1, 5))}]}}
        return made | check | failure if draw(st.booleans()) else made

    def scene(following):
        links = [following, *draw(st.lists(st.sampled_from([*keys, "end"]), max_size=2))]
        made = {
            "name": draw(TEXTS),
            "text": draw(TEXTS),
            "options": {f"o{n}": option(it) for n, it in enumerate(links)},
        }
        extras = {"image": "AgAC" + "x-_1" * 8, "moments": {"line": {"speaker": "raya", "text": draw(TEXTS)}}}
        return made | {key: it for key, it in extras.items() if draw(st.booleans()) or following == "end"}

    return {
        "format": 1,
        "id": "own",
        "name": draw(TEXTS),
        "intro": draw(TEXTS),
        "characters": {"raya": {"name": draw(TEXTS)}},
        "scenes": {key: scene(following) for key, following in zip(keys, [*keys[1:], "end"], strict=True)},
        "finale": {},
        "epilogues": {"end": {"name": draw(TEXTS), "text": draw(TEXTS)}},
    }


def read_back(draft):
    report = scenarios.read_scenario(as_file([draft]), "upload")
    assert report.scenario, [it.message("en") for it in report.faults]
    return report.scenario


@settings(max_examples=scaled(60))
@given(drafts())
def test_any_draft_reads_back_as_it_was(draft):
    assert read_back(draft) == Scenario.model_validate(draft)
