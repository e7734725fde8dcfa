"""A newcomer writes an adventure in chat, rehearses it and shares it."""

import re

import pytest

from tests.support.pictures import send_photo
from tests.support.world import ANYA, BORIS, GROUP, VIKA
from tests.tgbot.authors.tales import send, shelf
from tgbot.features.adventures.logic.drafts import Drafts
from tgbot.tables.table import REHEARSAL_THREAD

pytestmark = pytest.mark.usefixtures("short_trial")

SCENES = [
    "Причал\nВ 6:40 дверь открылась, и 3 лампы погасли. Враг где-то рядом.\nКапитан: Идём тихо.\n"
    "В часовню -> Часовня\nВ трюм -> Трюм",
    "Часовня\nСвечи горят без воздуха.\nВраг: Звонарь, раны 1\n-> Колокол",
    "Трюм\nЯщики до потолка.\nЮнга: Я тут живу.\n-> Шлюпка",
    "Колокол\nОн ещё дрожит.\nУдарить -> Звон\nУйти -> Шлюпка",
    "Конец: Шлюпка\nВы уплыли.",
    "Конец: Звон\nСтанция проснулась.",
]


async def say(w, text):
    await w.say(ANYA, ANYA, text)
    return w.last(ANYA)


def draft(w):
    return Drafts(w.services.store, ANYA).get(1)


async def write(w, scenes=SCENES):
    await say(w, "/adventure Колокол")
    for scene in scenes:
        await say(w, scene)
    return w.last(ANYA)


async def share(w):
    await write(w)
    await shelf(w, "Колокол", "Поделиться")
    return re.search(r"start=(a-\w+)", w.last(ANYA).text)[1]


async def test_six_scenes_take_seven_messages_and_prose_stays_prose(w):
    await write(w, SCENES[:3])
    await w.restart()
    for scene in SCENES[3:]:
        await say(w, scene)
    [chapter] = draft(w).chapters
    assert (len(chapter["scenes"]), len(chapter["epilogues"]), len(chapter["enemies"])) == (4, 2, 1)
    first = next(iter(chapter["scenes"].values()))
    assert "3 лампы погасли. Враг где-то рядом." in str(first) and "enter" not in first


async def test_a_photo_joins_the_scene_that_was_just_written(w):
    await write(w, SCENES[:1])
    send_photo(w, ANYA, ANYA)
    await w.settle()
    assert next(iter(draft(w).chapters[0]["scenes"].values()))["image"]


async def test_a_rehearsal_leaves_the_author_s_own_game_alone(w):
    page = await write(w)
    serial = w.table(ANYA).state.serial
    await w.open(ANYA, page, "Репетиция")
    rehearsal = w.services.registry.readable_at(ANYA, REHEARSAL_THREAD)
    assert rehearsal.state.expedition and w.table(ANYA).state.serial == serial
    assert "В часовню" in [it.text[-9:] for row in w.last(ANYA).buttons for it in row]


async def test_a_draft_comes_back_from_its_file_unchanged(w):
    await write(w)
    before = draft(w).chapters
    await shelf(w, "Колокол", "Файлом")
    await send(w, w.last(ANYA).document.data)
    assert draft(w).chapters == before and Drafts(w.services.store, ANYA).get(2) is None


async def test_a_link_gives_the_adventure_to_a_reader_until_it_is_withdrawn(w):
    link = await share(w)
    await w.say(BORIS, BORIS, f"/start {link}")
    assert "Колокол" in w.last(BORIS).text
    await shelf(w, "Колокол", "Поделиться", "Отозвать ссылку", "Да, отозвать")
    await w.say(VIKA, VIKA, f"/start {link}")
    assert "Колокол" not in w.last(VIKA).text


async def test_the_host_takes_a_link_to_a_group(w):
    link = await share(w)
    await w.party([BORIS, VIKA], depart=False)
    await w.say(VIKA, GROUP, f"/start {link}")
    assert not w.table(GROUP).content.uploaded
    await w.say(BORIS, GROUP, f"/start {link}")
    assert w.table(GROUP).state.next_scenario in w.table(GROUP).content.uploaded


async def test_the_guide_is_in_the_library(w):
    assert "/adventure" in (await shelf(w, "Как писать")).text
