"""A guest has one name, biography and portrait, and their player hears of their death."""

import pytest

from tests.support.trouble import forget, on_disk
from tests.support.world import ANYA, BORIS, GLEB, GROUP
from tests.tgbot.community.habits import press
from tests.tgbot.community.test_travel import bring, seasoned
from tests.tgbot.gm.crew import Crew

pytestmark = pytest.mark.slow

BIOGRAPHY = "Выросла на барже."
DIED, LIVES = "Марфа погибает на станции", "Марфа остаётся в живых"


async def own_dossier(w, *path):
    await w.say(ANYA, ANYA, "/play")
    return await w.open(ANYA, w.card(ANYA), "Герой", "Досье", *path)


async def hosts_list(w, host=BORIS):
    return await w.open(host, w.card(GROUP), "Меню", "Настройки", "Имена и портреты")


async def recall(w):
    await w.say(ANYA, ANYA, "/play")
    await w.open(ANYA, w.card(ANYA), "В гости", "Домой")


async def visiting(w):
    await seasoned(w)
    await own_dossier(w, "Биография")
    await w.say(ANYA, ANYA, BIOGRAPHY)
    await w.party((BORIS,), depart=False)
    await bring(w)


async def test_a_biography_stays_with_its_hero_and_is_erased_everywhere_at_once(w):
    await visiting(w)
    assert BIOGRAPHY in (await hosts_list(w)).text
    await recall(w)
    assert BIOGRAPHY not in (await hosts_list(w)).text and BIOGRAPHY in (await own_dossier(w)).text
    await own_dossier(w, "Биография", "Стереть биографию")
    w.services.store.scrub()
    assert not on_disk(w, BIOGRAPHY)


async def test_a_host_hides_a_guests_name_at_their_own_table_only(w):
    await visiting(w)
    await w.press(BORIS, await hosts_list(w), "Стереть имя")
    assert "Марфа" not in w.card(GROUP).text
    await forget(w, BORIS)
    assert "Марфа" not in w.card(GROUP).text
    await recall(w)
    assert "Марфа, боец" in w.card(ANYA).text


async def test_a_name_that_the_player_gives_on_a_visit_comes_home(w):
    await visiting(w)
    await w.say(ANYA, GROUP, "/name Устинья")
    await recall(w)
    assert "Устинья, боец" in w.card(ANYA).text
    w.services.store.scrub()
    assert not on_disk(w, "Марфа")


async def test_what_a_gm_types_on_a_guests_sheet_stays_at_that_table(w):
    await seasoned(w)
    t = await Crew(w).gather(depart=False)
    await bring(w)
    await t.order("Герои", "Аня", "Лист")
    await t.write("имя: Фёкла")
    await t.tap("Записать")
    assert "Фёкла" in t.card.text
    await recall(w)
    assert "Марфа, боец" in w.card(ANYA).text


async def test_a_guests_death_is_told_at_home_once(w):
    await visiting(w)
    await press(w, GROUP, [BORIS, ANYA], "На станцию", "Прыгнуть")
    await w.restart()
    assert w.story(ANYA).count(DIED) == 1 and "Весть из" not in w.story(BORIS)


async def out_with_a_gm(w):
    await seasoned(w)
    t = await Crew(w).gather(depart=False)
    await bring(w)
    await t.order("На станцию")
    return t


async def test_a_death_that_is_undone_after_it_was_told_is_taken_back(w):
    t = await out_with_a_gm(w)
    await t.move("Прыгнуть")
    assert DIED in w.last(ANYA).text
    await t.order("Откат", "Откатить")
    assert LIVES in w.last(ANYA).text


async def test_a_death_that_is_undone_before_it_could_be_told_is_never_told(w):
    t = await out_with_a_gm(w)
    w.tg.block_bot(ANYA)
    await t.move("Прыгнуть")
    await t.order("Откат", "Откатить")
    w.tg.unblock_bot(ANYA)
    await w.say(ANYA, ANYA, "/start")
    assert "Весть из" not in w.story(ANYA) and w.table(GROUP).gm_user == GLEB
