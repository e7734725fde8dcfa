"""The «Story map» button, through the real drawing process."""

import asyncio
import os

import pytest

from engine.content import Scenario
from tests.support.adventures import release
from tests.support.world import ANYA, BORIS, GROUP, button, labels, world
from tests.tgbot.authors.tales import as_file, near_sphere, remove, send, shelf, shelve
from tests.tgbot.gm.crew import GM, Crew
from tests.tgbot.storymap.stories import first_chapter, second_chapter, tangle
from tgbot.pictures.story import drawer

pytestmark = pytest.mark.slow

LABEL = "Схема сюжета"


@pytest.fixture
async def w(tmp_path, monkeypatch):
    monkeypatch.setattr(drawer, "RUNS", 2)
    async with world(tmp_path, content=near_sphere(complications={})) as made:
        yield made
        made.assert_sound()


def maps(w, chat):
    return [it for it in w.messages(chat) if "схема сюжета" in it.text and (it.photo or it.document)]


async def test_the_uploads_answer_offers_it(w):
    await w.press(ANYA, await send(w, as_file(first_chapter(name="<b>Лифт"))), LABEL)
    (picture,) = maps(w, ANYA)
    assert picture.photo
    assert "«<b>Лифт»" in picture.text


async def test_an_uploads_screen_draws_every_chapter(w):
    release(w.services, ANYA, *map(Scenario.model_validate, [first_chapter(), second_chapter()]))
    await w.open(ANYA, page := await shelf(w), labels(page)[0], LABEL)
    assert [it.text.split("«")[1].split("»")[0] for it in maps(w, ANYA)] == ["Лифт", "Крыша"]


async def test_a_very_long_story_comes_as_a_file(w):
    shelve(w, tangle("Клубок"))
    await shelf(w, "Клубок", LABEL)
    assert [it.document[0] for it in maps(w, ANYA)] == ["story.png"]


async def test_only_the_gm_gets_the_chosen_or_running_scenario(w):
    shelve(w, first_chapter(), GM)
    t = await Crew(w).gather(depart=False)
    assert LABEL not in labels(t.console)
    await t.order("Выбрать историю", "Лифт")
    data = button(await t.order(), LABEL).data
    await w.tap(GM, t.console, data)
    await t.order("На станцию")
    await w.press(GM, t.console, LABEL)
    assert ["«Лифт»" in it.text for it in maps(w, GM)] == [True, True]

    await w.say(ANYA, ANYA, "/start")
    assert (await w.tap(ANYA, w.last(ANYA), data)).text
    assert (await w.tap(GM, t.card, data)).text
    assert maps(w, ANYA) == maps(w, GROUP) == []


async def test_taps_merge_and_people_take_turns(w, monkeypatch):
    started, may_start, start = [], asyncio.Event(), asyncio.create_subprocess_exec

    async def start_later(*arguments, **options):
        started.append(arguments)
        await may_start.wait()
        return await start(*arguments, **options)

    monkeypatch.setattr(asyncio, "create_subprocess_exec", start_later)
    screens = {}
    for author in (ANYA, BORIS):
        shelve(w, first_chapter(), author)
        screens[author] = await shelf(w, "Лифт", author=author)
    taps = [w.tg.tap(user, screens[user], button(screens[user], LABEL).data) for user in (ANYA, ANYA, BORIS)]
    await w.until(lambda: started and all(tap.answered for tap in taps))
    assert ["ещё рисуется" in tap.text for tap in taps] == [False, True, False]
    assert len(started) == 1
    may_start.set()
    await w.settle()
    assert (len(maps(w, ANYA)), len(maps(w, BORIS))) == (1, 1)


async def test_running_out_of_time_is_explained(w, monkeypatch):
    monkeypatch.setattr(drawer, "TIME_LIMIT", 0)
    shelve(w, first_chapter())
    await shelf(w, "Лифт", LABEL)
    assert "Нарисовать схему сюжета не удалось: бот перегружен" in w.last(ANYA).text


async def test_a_missing_library_is_logged_and_is_not_called_overload(w, monkeypatch, tmp_path, caplog):
    (tmp_path / "igraph.py").write_text("import absent_library")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    shelve(w, first_chapter())
    await shelf(w, "Лифт", LABEL)
    assert "в боте что-то сломалось" in w.last(ANYA).text
    assert "No module named 'absent_library'" in caplog.text


async def test_the_button_of_a_deleted_upload_draws_nothing(w):
    shelve(w, first_chapter())
    data = button(await shelf(w, "Лифт"), LABEL).data
    assert (await w.tap(ANYA, await remove(w, "Лифт"), data)).text
    assert maps(w, ANYA) == []
