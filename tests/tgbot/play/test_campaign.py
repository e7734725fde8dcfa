"""The bundled campaign from its first card to its last, by the buttons on screen."""

import pytest

import scenarios
from engine.content import Content
from engine.content.abilities import Modifier
from tests.support.players import obvious, play_until
from tests.support.world import ANYA, world

pytestmark = pytest.mark.slow

CHAPTERS = ("copy_one", "copy_two", "copy_three")


def unbeatable():
    """The story as it ships, with heroes who lose no fight."""
    content, might = scenarios.bundled(), (Modifier(dice=20), Modifier(soak=20))
    stories = {key: it.model_copy(update={"passive": (*it.passive, *might)}) for key, it in content.scenarios.items()}
    return Content.model_construct(station=content.station, scenarios=stories)


def always(place):
    def choose(card):
        answers = [it.text for row in card.buttons for it in row if ":attempt" in (it.data or "")]
        return answers[place] if "Здесь без броска" in card.text and answers else obvious(card)

    return choose


async def play_through(w, choose):
    """Returns what the table remembers of the first chapter."""
    await w.say(ANYA, ANYA, "/play")
    await w.open(ANYA, w.card(ANYA), "Выбрать историю", w.content.scenarios[CHAPTERS[0]].name["ru"])
    await w.say(ANYA, ANYA, "/play")
    for chapter in CHAPTERS:
        await play_until(w, ANYA, [ANYA], lambda: w.table(ANYA).state.expedition)
        assert w.table(ANYA).state.expedition.scenario == chapter
        await play_until(w, ANYA, [ANYA], lambda: not w.table(ANYA).state.expedition, choose=choose)
        assert w.table(ANYA).state.ending == "sphere"
        await w.restart()
    return set(w.table(ANYA).state.memories[CHAPTERS[0]])


async def test_opposite_choices_lead_to_different_endings_across_restarts(tmp_path):
    async with world(tmp_path, content=unbeatable()) as w:
        await w.solo(depart=False)
        listed = (await w.open(ANYA, w.card(ANYA), "Выбрать историю")).text
        assert "глава 1" in listed and "глава 2" not in listed and "глава 3" not in listed
        kept = [await play_through(w, always(place)) for place in (0, -1)]
        assert all(kept) and kept[0].isdisjoint(kept[1])
        assert w.table(ANYA).state.endings[CHAPTERS[-1]] == ["c3_relief", "c3_pencil"]
        w.assert_sound()
