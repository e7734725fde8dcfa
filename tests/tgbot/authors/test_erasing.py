"""Deleting an author's data takes the words of their uploads out of the bytes on disk, and breaks no game."""

import copy

import pytest

from tests.support.trouble import forget, on_disk
from tests.support.world import ANYA, BORIS, GLEB, GROUP, VIKA, world
from tests.tgbot.authors.tales import LAMP, finish, full_tale, plain_tale, play, remove, shelve, tour, turn_back
from tests.tgbot.community.habits import STATION, press
from tests.tgbot.community.test_travel import bring
from tests.tgbot.gm.crew import Crew
from tgbot.tables.audit import audit

ACTIVE = {"name": "Заказное", "text": "Помогает.", "effects": {"boost": 3}}
POSTMAN = {
    "postman": {"name": "Почтальон", "text": "Ходит.", "attributes": {"might": 3}, "wounds": 9, "active": ACTIVE}
}
CARRIED = ("Лампа", "Греет.", "Фитиль", "Согрет", "Почтальон", "Заказное")


@pytest.fixture
async def w(tmp_path):
    async with world(tmp_path, content=STATION) as made:
        yield made
        made.assert_sound()


def left(w, *texts):
    return [text for text in texts if on_disk(w, text)]


async def choose(t, name="Сказка"):
    await t.w.say(GLEB, GLEB, f"/start t{t.w.table(GROUP).id}-uploads")
    await t.w.open(GLEB, t.w.last(GLEB), name, "Играть")


async def set_out(t, tale):
    shelve(t.w, tale, GLEB)
    await choose(t)
    await t.press(ANYA, "На станцию")


async def come_back(t):
    await t.w.open(ANYA, t.card, "Меню", "Настройки", "Прервать", "Да")
    assert t.state.expedition is None


async def test_every_kind_of_text_goes_from_a_played_a_replaced_and_a_chosen_version(w):
    t = await Crew(w).gather(depart=False)
    tale = full_tale(lambda kind, _: f"тайна {kind}")
    tale["enemies"]["foe"]["damage"] = "blade"
    await set_out(t, tale | {"name": "Сказка, тайна"})
    await come_back(t)
    shelve(w, plain_tale("вторая"), GLEB)
    await choose(t)
    assert left(w, "тайна", "вторая") == ["тайна", "вторая"]
    await forget(w, GLEB)
    assert left(w, "тайна", "вторая") == []
    await w.say(ANYA, GROUP, "/chronicle")
    book = w.last(GROUP).file.data.decode()
    assert "Безымянная история" in book and "тайна" not in book


@pytest.mark.slow
async def test_keepsakes_lose_their_words_wherever_heroes_took_them_and_keep_their_numbers(w):
    await w.solo(depart=False)
    t = await Crew(w).gather(depart=False)
    await bring(w)
    reworded = copy.deepcopy(LAMP)
    reworded["items"]["lamp"]["text"] = "Коптит."
    for pieces in (LAMP, reworded):
        await set_out(t, plain_tale(**pieces | {"start": {"give": "lamp", "to": "party"}}, types=POSTMAN))
        await t.order("Герои", "Борис", "Лист", "Ум +1")
        await t.order("Откат", "Откатить")
        await come_back(t)
    await w.open(ANYA, t.card, "Герой", "В гости", "Вернуть")
    await remove(w, author=GLEB)
    await w.say(GLEB, GLEB, "/gm")
    await t.order("Герои", "Борис", "Лист", "Ум +1")
    assert left(w, *CARRIED, "Коптит.") == [*CARRIED, "Коптит."]

    await forget(w, GLEB)
    assert left(w, *CARRIED, "Коптит.", "первая") == []
    await w.say(ANYA, ANYA, "/play")
    assert "Безымянная вещь" in (await tour(w, ANYA, ANYA, "hero"))["pack"]
    await w.restart()
    await w.say(ANYA, ANYA, "/go")
    await press(w, GROUP, [ANYA, BORIS, VIKA], "На станцию")
    assert '"price":7' in w.table(ANYA).state.keepsakes and audit(w.services.store).moves > 0


async def test_a_running_expedition_keeps_the_words_to_its_last_line_and_then_they_go_unasked(w):
    t = await Crew(w).gather(depart=False)
    await set_out(t, plain_tale(**LAMP))
    await forget(w, GLEB)
    await w.restart()
    await w.advance(4)
    await finish(w, GROUP, [ANYA, BORIS, VIKA])
    assert "Конец, первая." in t.story
    await w.advance(4)
    assert left(w, "первая", *CARRIED) == []


async def test_an_authors_own_hero_leaves_nameless_things_in_a_group_and_other_authors_keep_the_same_words(w):
    wick = {"items": {"wick": LAMP["items"]["wick"]}, "start": {"give": "wick"}}
    shelve(w, plain_tale("чужая", **wick), BORIS)
    shelve(w, plain_tale("общая", id="shared"), BORIS)
    shelve(w, plain_tale("общая", id="shared"))
    shelve(w, plain_tale(**LAMP, types=POSTMAN))
    await play(w, "первая")
    await turn_back(w)
    await w.party((BORIS,), depart=False)
    await bring(w)
    await forget(w, ANYA)
    assert left(w, *CARRIED, "первая", "общая") == ["Фитиль", "общая"]
    assert "Фитиль" in w.table(GROUP).state.keepsakes
