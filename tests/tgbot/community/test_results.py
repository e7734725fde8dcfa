"""An ending travels as a picture and a link, and a friend plays the same station."""

import re

import pytest

from engine import actions as act
from engine.state import dump_state
from tests.support import engine_content as make
from tests.support.trouble import commit, forget, on_disk
from tests.support.world import ANYA, BORIS, DINA, GLEB, GROUP, VIKA, ZOYA, button, labels, world
from tests.tgbot.authors.tales import plain_tale, shelve
from tests.tgbot.community.habits import attempt, begin_daily, go_home, last_summary, press, share, take_sphere
from tests.tgbot.gm.crew import Crew
from tgbot.features.profile.rows import ProfileRows
from tgbot.features.results import logic, sending
from tgbot.pictures.station import poster
from tgbot.tables.table import FRIEND_THREAD

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def posters(monkeypatch):
    """What each picture was asked to show. Only the first of a test is drawn, since that is slow."""
    asked, drawn = [], []

    async def draw(shown):
        asked.append(shown)
        drawn.append(drawn[0] if drawn else await poster.draw_poster_aside(shown))
        return drawn[0]

    monkeypatch.setattr(sending, "draw_poster_aside", draw)
    return asked


def link_in(message):
    return next(iter(re.findall(r'href="([^"]+)"', message.html)), None)


def stored(w):
    return w.services.store.db["links"].count


async def open_link(w, user, link):
    w.tg.open_link(user, link)
    await w.settle()
    return w.last(user)


async def follow(w, user, link):
    await w.press(user, await open_link(w, user, link), "На станцию")
    return w.table(user, FRIEND_THREAD)


async def die_in_the_second_room(w):
    await w.solo()
    await w.say(ANYA, ANYA, "/name Марфа")
    await press(w, ANYA, [ANYA], "Осмотреть", "Люк", "Прыгнуть", "Последние слова")
    await w.say(ANYA, ANYA, "Не прыгай")


async def test_a_friend_finds_the_remains_across_a_restart_and_sees_both_results(w, posters):
    await die_in_the_second_room(w)
    assert stored(w) == 0 and not posters
    picture = await share(w, ANYA)
    assert "Пройди мою станцию" in picture.text and w.table(ANYA).state.seed not in picture.html
    assert posters[0].epitaph.startswith("Марфа") and posters[0].last_words == "«Не прыгай»"

    await w.restart()
    assert "Марфа" in (await open_link(w, BORIS, link_in(picture))).text
    await follow(w, BORIS, link_in(picture))
    await w.restart()
    await take_sphere(w, BORIS, [BORIS])
    first_room = re.search(r"Отсек 1 · Коридор \d+\n", w.story(ANYA))[0]
    assert first_room in w.story(BORIS) and re.search("На нашивке: Марфа.*«Не прыгай»", w.story(BORIS))
    assert re.search(r"Вы +Марфа\nИсход +Сфера +гибель.*Вы впереди на", w.last(BORIS).text, re.S)
    assert [(it.kind, it.ranked) for it in ProfileRows(w.services.store.db).results(BORIS)] == [("practice", False)]
    assert link_in(await share(w, BORIS)) == link_in(picture) and stored(w) == 1

    await w.open(BORIS, w.last(BORIS), "Пройти ещё раз", "На станцию")
    assert w.table(BORIS, FRIEND_THREAD).is_on_station and "Осмотреть" in " ".join(labels(w.last(BORIS)))


async def test_the_day_s_attempt_and_one_s_own_game_are_left_alone(w, posters):
    await w.solo()
    await go_home(w, ANYA, [ANYA])
    link = link_in(await share(w, ANYA))
    await w.solo(BORIS)
    await begin_daily(w, BORIS)
    before = [dump_state(it.state) for it in (w.table(BORIS), attempt(w, BORIS))]
    table = await follow(w, BORIS, link)
    await w.press(BORIS, await open_link(w, BORIS, link), "Продолжить")
    await w.say(BORIS, BORIS, "/play")
    await go_home(w, BORIS, [BORIS])
    assert not table.is_on_station and "Ничья" in w.last(BORIS).text
    assert [dump_state(it.state) for it in (w.table(BORIS), attempt(w, BORIS))] == before

    await w.say(BORIS, BORIS, "/daily")
    await go_home(w, BORIS, [BORIS])
    assert link_in(await share(w, BORIS)).endswith("start=daily") and stored(w) == 1
    assert not posters[-1].rooms and [label for _, label in posters[-1].figures] == ["лута", "очков"]


async def test_a_double_tap_makes_one_link_one_picture_and_one_attempt(w, posters):
    await w.solo()
    await go_home(w, ANYA, [ANYA])

    async def twice(user, message, label):
        await w.advance(1)
        for _ in range(2):
            w.tg.tap(user, message, button(message, label).data)
        await w.settle()

    await twice(ANYA, last_summary(w, ANYA), "Поделиться")
    assert len(posters) == 1
    link = link_in(await share(w, ANYA))
    assert stored(w) == 1
    await twice(BORIS, await open_link(w, BORIS, link), "На станцию")
    assert w.table(BORIS, FRIEND_THREAD).id == w.table(BORIS).id + 1


async def test_a_group_shares_callsigns_and_only_the_sharer_s_words(w, posters):
    await w.party((ANYA, BORIS))
    for user in (ANYA, BORIS):
        await w.say(user, GROUP, f"/name Имя{user}")
    await press(w, GROUP, [ANYA, BORIS], "Прыгнуть")
    history, table = w.services.store.history, w.table(GROUP)
    for user in (ANYA, BORIS):
        history.set_story(history.last_death(table.id, table.member(user).seat).id, f"Слова{user}")
    refused = await w.press(DINA, last_summary(w, GROUP), "Поделиться")
    assert "только те, кто ходил" in refused.text and stored(w) == 0

    picture = await share(w, ANYA, GROUP)
    await follow(w, DINA, link_in(picture))
    await go_home(w, DINA, [DINA])
    for seen in (f"{posters[0]} {picture.text}", w.story(DINA)):
        assert f"Слова{ANYA}" in seen and not re.search(f"Имя|Аня|Борис|Crew|Слова{BORIS}", seen)
    assert len(posters[0].heroes) == 2

    assert "только тот" in (await w.press(BORIS, picture, "Отозвать")).text
    await w.press(ANYA, picture, "Отозвать")
    assert "никуда не ведёт" in (await open_link(w, VIKA, link_in(picture))).text

    await w.say(ZOYA, GROUP, "/kick", reply_to=(await w.say(BORIS, GROUP, "эй")).id)
    await w.press(BORIS, last_summary(w, GROUP), "Поделиться")
    assert stored(w) == 0 and len(posters) == 1


async def test_erasing_the_sender_breaks_no_attempt(w):
    await die_in_the_second_room(w)
    link = link_in(await share(w, ANYA))
    waiting = await open_link(w, VIKA, link)
    await follow(w, BORIS, link)
    await forget(w, ANYA)
    assert stored(w) == 0 and not on_disk(w, "Марфа") and not on_disk(w, "Не прыгай")
    await w.press(VIKA, waiting, "На станцию")
    assert "никуда не ведёт" in waiting.text and w.table(VIKA, FRIEND_THREAD) is None
    await w.restart()
    await go_home(w, BORIS, [BORIS], rooms=2)
    assert "Воротник" in w.story(BORIS) and "сравнивать не с кем" in w.last(BORIS).text
    assert link_in(await share(w, BORIS)) is None


async def test_an_undone_ending_cannot_be_shared_and_its_link_dies(w):
    t = await Crew(w).gather()
    await press(w, GROUP, [ANYA, BORIS, VIKA], "Прыгнуть")
    summary, link = last_summary(w, GROUP), link_in(await share(w, ANYA, GROUP))
    data = button(summary, "Поделиться").data
    assert "только те, кто ходил" in (await w.tap(GLEB, summary, data)).text
    await t.order("Откат", "Откатить")
    assert t.state.expedition and "отменил" in (await w.tap(BORIS, t.card, data)).text
    assert "никуда не ведёт" in (await open_link(w, DINA, link)).text


async def test_an_upload_gets_a_picture_and_no_link(w):
    shelve(w, tale := plain_tale(), ANYA)
    await w.solo(depart=False)
    await w.open(ANYA, w.card(ANYA), "Выбрать историю", tale["name"], "К игре")
    await w.open(ANYA, w.card(ANYA), "На станцию")
    await w.open(ANYA, w.card(ANYA), "В Хаб", "Да, возвращаемся")
    picture = await share(w, ANYA)
    assert tale["name"] in picture.text and link_in(picture) is None and stored(w) == 0


async def test_an_improvised_game_that_is_called_off_gets_a_picture_and_no_link(w, posters):
    t = await Crew(w).gather(depart=False)
    await t.order("Вручную", "На станцию")
    commit(w, GLEB, act.Abandon())
    await w.settle()
    assert link_in(await share(w, ANYA, GROUP)) is None and stored(w) == 0
    assert posters[0].ending == "abandoned" and len(posters[0].heroes) == 3


async def test_a_new_link_replaces_the_oldest_and_all_can_be_withdrawn(w, monkeypatch):
    monkeypatch.setattr(logic, "MOST_LINKS", 2)
    await w.solo(depart=False)
    links = []
    for _ in range(3):
        await press(w, ANYA, [ANYA], "На станцию")
        await go_home(w, ANYA, [ANYA])
        links.append(link_in(await share(w, ANYA)))
    assert "самая старая отозвана" in w.tg.taps[-1].text
    await follow(w, BORIS, links[1])
    await w.press(BORIS, await open_link(w, BORIS, links[2]), "Бросить ту и начать эту")
    page = await w.open(ANYA, w.card(ANYA), "Меню", "Журнал", "Мои ссылки")
    assert [it in page.html for it in links] == [False, True, True]
    await w.press(ANYA, page, "Отозвать все")
    assert stored(w) == 0 and "нет ни одной" in page.text


async def test_where_photos_fail_the_link_comes_in_words_and_speaks_the_sender_s_language(w):
    await w.party((ANYA,))
    await press(w, GROUP, [ANYA], "Прыгнуть")
    w.services.registry.set_language(w.table(GROUP), "en")
    w.tg.chats[GROUP].can_send_photos = False
    await w.press(ANYA, last_summary(w, GROUP), "Поделиться")
    said = w.last(GROUP)
    assert "Try our station" in said.text and not said.photo
    w.tg.refusals.clear()
    await w.press(DINA, await open_link(w, DINA, link_in(said)), "Board the station")
    assert w.table(DINA, FRIEND_THREAD).language == "en"


async def test_a_bundled_linked_story_travels_with_the_same_answers(tmp_path):
    scenes = {"hall": make.piece(options={"go": make.option() | {"label": "Выйти", "goto": "end"}})}
    story = {"scenes": scenes, "facts": {"bird": [f"bird{n}" for n in range(20)]}}
    async with world(tmp_path, content=make.content(story=story)) as w:
        await w.solo()
        facts = w.table(ANYA).state.expedition.facts
        await w.press(ANYA, w.card(ANYA), "Выйти")
        link = link_in(await share(w, ANYA))
        assert "с теми же разгадками" in (await open_link(w, BORIS, link)).text
        assert (await follow(w, BORIS, link)).state.expedition.facts == facts
        await w.press(BORIS, w.last(BORIS), "Выйти")
        assert "По чужим следам" in w.last(BORIS).text
        w.assert_sound()
