"""A person's record across tables, achievements, hazard levels, remains and heirlooms."""

import re

import pytest

from tests.support.trouble import forget, on_disk
from tests.support.world import ANYA, BORIS, GROUP, VIKA, labels, world
from tests.tgbot.authors import tales
from tests.tgbot.community.habits import (
    DAY,
    OTHER_GROUP,
    STATION,
    begin_daily,
    go_home,
    press,
    profile,
    take_sphere,
)
from tests.tgbot.gm.crew import Crew
from tgbot.ui.parts import roster

pytestmark = pytest.mark.slow


async def test_it_gathers_heroes_endings_and_the_streak_from_every_table(w):
    assert "пока пусто" in await profile(w, ANYA)
    await w.solo()
    await w.say(ANYA, ANYA, "/name Марфа")
    await take_sphere(w, ANYA, [ANYA])
    await w.advance(DAY)
    await w.party((BORIS, ANYA))
    await go_home(w, GROUP, [BORIS, ANYA])
    summary = await profile(w, ANYA)
    assert all(it in summary for it in ("2 дня подряд", "Экспедиций: 2, рекорд — 173", "Сфер: 1", "Финалы: 1 из 2"))
    heroes = await profile(w, ANYA, "Герои")
    assert "Марфа, боец — на покое" in heroes and "боец — «Crew»" in heroes
    await w.advance(2 * DAY)
    summary = await profile(w, ANYA)
    assert "подряд" not in summary and "Лучшая серия: 2 дня" in summary


@pytest.mark.parametrize("classic", [False, True])
async def test_from_a_group_it_opens_only_in_private(w):
    await w.solo()
    await w.say(ANYA, ANYA, "/name Марфа")
    await w.say(ANYA, OTHER_GROUP, "/profile")
    shown = await w.open(ANYA, w.last(OTHER_GROUP), "Профиль", "Герои")
    assert shown.chat_id == ANYA and "Марфа" in shown.text and "Марфа" not in w.story(OTHER_GROUP, ANYA)


async def test_the_bestiary_holds_what_was_studied_at_any_table(w):
    t = await Crew(w).gather()
    await t.fight()
    await t.order("Враги", "Крыса", "Открыть: тип")
    beast = await profile(w, BORIS, "Бестиарий", "Крыса")
    assert "Тип: Плоть" in beast and "Раны: ?" in beast and "Бестиарий: 1 из 2" in await profile(w, ANYA)


async def test_an_achievement_is_told_once_in_the_story_at_no_extra_call(w, tmp_path_factory):
    plain = STATION.model_copy(update={"station": STATION.station.model_copy(update={"achievements": {}})})
    async with world(tmp_path_factory.mktemp("plain"), content=plain) as without:
        for each in (w, without):
            await each.party((ANYA, BORIS))
            await take_sphere(each, GROUP, [ANYA, BORIS])
        calls = [sorted(it.method for it in each.tg.calls if it.method != "getUpdates") for each in (w, without)]
        assert calls[0] == calls[1]
    assert w.story(GROUP).count("Достижение: До неприличия (Аня, Борис). Она тёплая.") == 1
    await w.restart()
    await w.solo()
    await take_sphere(w, ANYA, [ANYA])
    assert "До неприличия" not in w.story(ANYA)


async def test_a_secret_achievement_is_only_counted_until_it_is_earned(w):
    async def every_page():
        pages = [await profile(w, ANYA, "Достижения")]
        while "Дальше" in labels(w.last(ANYA)):
            pages.append((await w.open(ANYA, w.last(ANYA), "Дальше")).text)
        return "".join(pages)

    before = await every_page()
    listed = [it for it in STATION.station.achievements.values() if f"{it.name['ru']}. {it.goal['ru']}" in before]
    assert "Вводный инструктаж" not in before and "Тайных осталось 12" in before and len(listed) == 48
    await w.solo()
    await press(w, ANYA, [ANYA], "Прыгнуть")
    assert "Получено: Вводный инструктаж. Погибнуть" in await every_page()


async def test_a_level_opened_alone_can_be_played_by_the_group_that_one_hosts(w):
    await w.solo()
    assert not any("Опасность" in label for label in labels(w.card(ANYA)))
    await take_sphere(w, ANYA, [ANYA])
    assert "Открыт уровень опасности 1" in w.story(ANYA)
    await w.party((BORIS, ANYA), OTHER_GROUP, depart=False)
    assert not any("Опасность" in label for label in labels(w.card(OTHER_GROUP)))

    await w.party((ANYA, BORIS), depart=False)
    theirs = await w.open(BORIS, w.card(GROUP), "Опасность 0")
    assert (
        "Выбирает Аня" in theirs.text
        and "2 · Усушка и утруска — пока закрыт" in theirs.text
        and labels(theirs) == ["Назад"]
    )
    await w.open(ANYA, w.card(GROUP), "Опасность 0", "1")
    await w.press(ANYA, w.card(GROUP), "На станцию")
    assert "Опасность 1: Чуткий сон." in w.story(GROUP) and w.table(GROUP).view().trip.hazard == 1
    await take_sphere(w, GROUP, [ANYA, BORIS])
    assert "опасность 34" in w.story(GROUP) and "открыт уровень опасности 2" in await profile(w, BORIS)


async def test_the_next_hero_inherits(w):
    await w.solo()
    await w.say(ANYA, ANYA, "/name Марфа")
    await take_sphere(w, ANYA, [ANYA])
    await press(w, ANYA, [ANYA], "Новый герой")
    assert re.search(r"\w+ получает наследство: Крошка Сферы", w.card(ANYA).text)


async def test_remains_and_last_words_reach_only_that_table_and_the_player_s_solo_game(tmp_path):
    deep = STATION.station.tuning.model_copy(update={"sphere_curve": (0,)})
    content = STATION.model_copy(update={"station": STATION.station.model_copy(update={"tuning": deep})})
    async with world(tmp_path, content=content) as w:
        w.tg.add_group(OTHER_GROUP, "Соседи", members=[ANYA, BORIS])
        await w.solo()
        await w.say(ANYA, ANYA, "/name Домашняя")
        await press(w, ANYA, [ANYA], "Прыгнуть", "Последние слова")
        await w.say(ANYA, ANYA, "Только для своих")
        await w.party((ANYA,))
        await w.say(ANYA, GROUP, "/name Марфа")
        await press(w, GROUP, [ANYA], "Прыгнуть")
        await w.open(ANYA, w.card(GROUP), "Последние слова")
        await w.say(ANYA, ANYA, "Не прыгайте <b>сюда</b>")
        assert "«Не прыгайте <b>сюда</b>»" in w.last(ANYA).text

        async def walk_deep(chat, user):
            await w.say(user, chat, "/play")
            await w.say(user, chat, "/go")
            await go_home(w, chat, [user], rooms=7)
            return w.story(chat).count("На нашивке")

        await w.say(ANYA, GROUP, "/leave")
        assert [await walk_deep(GROUP, BORIS) for _ in range(2)] == [1, 1]
        assert "На нашивке: Марфа, боец. Рядом нацарапано: «Не прыгайте <b>сюда</b>»" in w.story(GROUP)
        assert [await walk_deep(ANYA, ANYA) for _ in range(3)] == [1, 2, 2]
        assert "На нашивке: Марфа" in w.story(ANYA) and "нацарапано: «Только для своих»" in w.story(ANYA)
        assert await walk_deep(OTHER_GROUP, ANYA) == await walk_deep(BORIS, BORIS) == 0
        assert not any(words in w.story(GROUP) + w.story(OTHER_GROUP) for words in ("Домашняя", "для своих"))

        await forget(w, ANYA)
        assert not any(on_disk(w, words) for words in ("Марфа", "Не прыгайте", "Домашняя", "для своих"))
        w.assert_sound()


async def test_only_their_player_writes_or_erases_a_hero_s_last_words(w):
    await w.party((ANYA, BORIS))
    await press(w, GROUP, [ANYA, BORIS], "Прыгнуть")
    await w.open(ANYA, w.card(GROUP), "Последние слова")
    await w.say(ANYA, ANYA, "я" * 201)
    assert "Слишком длинно" in w.last(ANYA).text
    await w.say(ANYA, ANYA, "Прощайте")
    await w.say(VIKA, VIKA, "/start")
    onlooker = await w.open(VIKA, w.card(GROUP), "Последние слова")
    assert "Стена памяти" in onlooker.text and not any("слова" in label for label in labels(onlooker))
    assert "Прощайте" not in (await w.open(ANYA, w.last(ANYA), "последние слова", "Стереть")).text


async def test_a_sphere_on_the_days_station_opens_no_hazard_level(w):
    await begin_daily(w, ANYA)
    await take_sphere(w, ANYA, [ANYA])
    summary = await profile(w, ANYA)
    assert "Сфер: 1" in summary and "открыт уровень" not in summary


async def play_as_a_postman(w):
    active = {"name": "Заказное", "text": "Помогает.", "effects": {"boost": 3}}
    postman = {"name": "Почтальон", "text": "Ходит.", "attributes": {"might": 3}, "wounds": 9, "active": active}
    await w.say(ANYA, ANYA, "/start")
    tales.shelve(w, tales.plain_tale(types={"postman": postman}))
    await tales.play(w)


async def test_an_authors_type_is_named_at_a_table_that_lacks_it(tmp_path):
    async with world(tmp_path, content=tales.near_sphere()) as w:
        await play_as_a_postman(w)
        await tales.turn_back(w)
        await w.party((BORIS,), depart=False)
        assert "почтальон, может сесть" in (await w.open(ANYA, w.card(GROUP), "Герой", "В гости")).text


async def test_a_past_hero_whose_type_is_deleted_is_a_salvager(tmp_path):
    async with world(tmp_path, content=tales.near_sphere()) as w:
        await play_as_a_postman(w)
        await tales.finish(w, ANYA, [ANYA])
        await tales.remove(w)
        await w.say(ANYA, ANYA, "/play")
        await w.press(ANYA, w.card(ANYA), "Новый герой")
        assert "старатель — на покое" in await profile(w, ANYA, "Герои")


async def test_a_campaigns_chapters_are_listed_in_their_order(tmp_path):
    async with world(tmp_path) as w:
        listed = await profile(w, ANYA, "Финалы")
        names = [w.content.scenarios[key].name["ru"] for key in ("copy_one", "copy_two", "copy_three")]
        assert sorted(names, key=listed.index) == names


async def test_a_death_on_the_days_station_is_counted_once(w):
    await begin_daily(w, ANYA)
    await press(w, ANYA, [ANYA], "Прыгнуть")
    assert "погибло: 1" in await profile(w, ANYA)


async def test_a_dead_heros_line_shows_no_bonuses(w):
    await w.party((ANYA, BORIS))
    ui = w.services.contexts.for_card(w.table(GROUP))
    hero = ui.view.heroes[1]._replace(boost=2, aiming=True)
    assert "целится, +2🎲" in roster.hero_line(ui, hero)
    assert roster.hero_line(ui, hero._replace(health="dead")).endswith("(Борис) — больше нет")
