"""A newcomer writes an adventure in chat, rehearses it and shares it."""

import random
import re

import pytest

from engine.content import Scenario
from tests.support.adventures import release
from tests.support.pictures import send_photo
from tests.support.trouble import on_disk
from tests.support.world import ANYA, BORIS, GROUP, VIKA, labels
from tests.tgbot.authors.tales import as_file, finish, link_in, plain_tale, send, shelf
from tgbot.features.adventures.logic.drafts import Drafts
from tgbot.features.adventures.logic.parts import checksum, places
from tgbot.tables.table import REHEARSAL_THREAD
from tgbot.ui import routes, routing
from tgbot.ui.operations import Operation
from tgbot.ui.packing import concrete_kinds
from tgbot.ui.routes import Route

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
    return link_in(w.last(ANYA))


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
    await send_photo(w, ANYA)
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
    await send(w, w.last(ANYA).document[1])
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


async def walk(w, *ways):
    """Борис and Вика set out, and both take these ways."""
    await w.press(BORIS, w.card(GROUP), "На станцию")
    for way in ways:
        for user in (BORIS, VIKA):
            if any(way in it for it in labels(w.card(GROUP))):
                await w.press(user, w.card(GROUP), way)


async def test_a_group_with_no_gm_finds_both_endings_across_a_restart_and_a_new_version(w):
    await write(
        w, ["Развилка\nДве двери.\nНалево -> Свет\nНаправо -> Тьма", "Конец: Свет\nЯсно.", "Конец: Тьма\nТемно."]
    )
    link = link_in(await shelf(w, "Колокол", "Поделиться"))
    await w.party([BORIS, VIKA], depart=False)
    await w.say(BORIS, GROUP, f"/start {link}")
    await walk(w)

    await shelf(w, "Колокол", "Все сцены")
    await say(w, "Конец: Свет\nИначе.")
    await say(w, "Конец: Тьма\nСовсем черно.")
    await shelf(w, "Колокол", "Поделиться", "Выпустить правки")
    await w.restart()
    for user in (BORIS, VIKA):
        await w.press(user, w.card(GROUP), "Налево")
    await finish(w, GROUP, [BORIS, VIKA])
    assert "Ясно." in w.story(GROUP) and "Иначе." not in w.story(GROUP)

    await w.say(BORIS, GROUP, f"/start {link}")
    await walk(w, "Направо")
    assert "Совсем черно." in w.story(GROUP)
    counts = (await shelf(w, "Колокол", "Поделиться")).text
    assert re.search(r"Свет\D+2.*Тьма\D+2", counts, re.DOTALL), counts

    await w.say(BORIS, GROUP, f"/start {link}")
    await walk(w)
    await shelf(w, "Колокол", "Поделиться", "Отозвать ссылку", "Да, отозвать")
    for user in (BORIS, VIKA):
        await w.press(user, w.card(GROUP), "Налево")
    assert "Иначе." in w.story(GROUP)
    await w.say(BORIS, GROUP, f"/start {link}")
    assert w.table(GROUP).state.next_scenario is None

    await say(w, "/settings")
    await w.open(ANYA, w.last(ANYA), "Удалить мои данные", "Да, удалить")
    assert not on_disk(w, "Совсем черно") and not on_disk(w, "Две двери")
    await w.restart()
    await w.say(BORIS, GROUP, "/play")
    await walk(w)
    assert w.table(GROUP).state.expedition


async def test_a_pasted_scenario_is_answered(w):
    await say(w, "/start")
    assert "ошибок нет" in (await say(w, as_file(plain_tale()).decode())).text


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
async def test_any_draft_comes_back_from_its_file_as_it_was(w, seed):
    rng = random.Random(seed)
    words = ["Свет", "null", "#1", "«да»", "{{ 7*7 }}", "<b>", "&a", "'", "[", "🙂", "ещё", "\\n", "%"]
    rules = [
        "Враг: Звонарь, раны 2",
        "Вещь: Ключ",
        "Рая: Тише.",
        "- Оглядеться: Пусто.",
        "Ум 1: Прочесть\nуспех: лут 5",
    ]
    scenes = [
        "\n".join(
            [f"Зал {n}", f"Тут {' '.join(rng.sample(words, 5))} темно.", *rng.sample(rules, 2), f"Идти -> Зал {n + 1}"]
        )
        for n in range(3)
    ]
    await write(w, [*scenes, "Конец: Зал 3\nВсё."])
    before = draft(w).chapters
    assert len(before[0]["scenes"]) == 3
    await shelf(w, "Колокол", "Файлом")
    assert "ошибок нет" in (await send(w, w.last(ANYA).document[1])).text
    assert [Scenario.model_validate(it) for it in draft(w).chapters] == [Scenario.model_validate(it) for it in before]


def test_no_two_buttons_share_a_name():
    for family in (Operation, Route):
        tags = [it.__struct_config__.tag for it in concrete_kinds(family)]
        assert [it for it in tags if tags.count(it) > 1] == []


@pytest.mark.slow
async def test_every_part_of_a_story_that_came_as_a_file_opens_in_the_editor(w):
    await say(w, "/start")
    for story in list(w.content.scenarios.values())[::4]:
        adventure = release(w.services, ANYA, story)
        ui = w.services.contexts.for_seat(w.table(ANYA), w.table(ANYA).member(ANYA).seat)
        for place in places(Drafts(w.services.store, ANYA).get(adventure).chapters[0]):
            for page in (routes.DraftPart, routes.Rewrite):
                route = page(adventure, 0, checksum(place))
                assert routing.draw(ui, route).route == route


async def test_the_english_guide_s_lines_are_read_as_it_says(w):
    await say(w, "/start")
    await w.press(ANYA, w.card(ANYA), "English")
    pier = (
        "The Pier\nA bell is tolling overhead.\nRaya: Don't go up there.\nEnemy: Bellringer, wounds 4\nItem: Key\n"
        "Unlock (needs Key) -> The Safe\nMind 1: Read it\nsuccess: A cipher -> The Safe\nfailure: wounds 2"
    )
    page = await write(w, [pier, "Ending: The Safe\nIt is empty."])
    [chapter] = draft(w).chapters
    unlock, read = next(iter(chapter["scenes"].values()))["options"].values()
    assert [len(chapter[it]) for it in ("characters", "enemies", "items", "epilogues")] == [1, 1, 1, 1]
    assert unlock["when"]["has_item"] in chapter["items"] and read["check"]["attribute"] == "mind"
    await w.press(ANYA, page, "Share")
    assert link_in(w.last(ANYA))


async def test_an_endings_picture_has_the_adventure_s_link_only_while_the_player_has_it(w):
    await write(w, ["Развилка\nДве двери.\nНалево -> Свет", "Конец: Свет\nЯсно."])
    link = link_in(await shelf(w, "Колокол", "Поделиться"))
    await w.say(BORIS, BORIS, f"/start {link}")
    await w.press(BORIS, w.last(BORIS), "Играть")
    await w.press(BORIS, w.card(BORIS), "Налево")
    summary = next(it for it in w.messages(BORIS) if "Поделиться" in labels(it))

    async def picture():
        await w.press(BORIS, summary, "Поделиться")
        return [it for it in w.messages(BORIS) if it.photo][-1]

    shown = await picture()
    assert link in shown.html and "История окончена" in shown.text
    await shelf(w, "Колокол", "Поделиться", "Отозвать ссылку", "Да, отозвать")
    assert link_in(await shelf(w, "Колокол", "Поделиться")) != link
    await w.advance(60)
    assert (again := await picture()) is not shown and "t.me" not in again.html


async def test_a_guess_under_a_button_hides_it_and_a_guess_in_the_story_stays_story(w):
    scene = "Причал\nДогадка: тут кто-то был.\nУйти -> Шлюпка\nПостучать -> Звон\nСлова: стучать, подать голос"
    assert "скрыта, пока не напишут «стучать, подать голос»" in (await write(w, [scene])).text
    for ending in SCENES[4:]:
        await say(w, ending)
    await w.open(ANYA, w.last(ANYA), "Репетиция")
    assert "Догадка: тут кто-то был." in w.last(ANYA).text and "Постучать" not in labels(w.last(ANYA))
    assert "Постучать" in labels(await say(w, "Стучу в борт"))


async def test_an_aside_keeps_its_speaker_a_victory_is_a_plain_link_and_lost_buttons_are_named(w):
    fight = "Причал\nТемно.\nЗоя (шёпотом): Тише.\nВраг: Звонарь\nЕсли победили -> Трюм\nУплыть -> Шлюпка"
    preview = (await write(w, [fight])).text
    assert "Зоя: (шёпотом) Тише." in preview and "после победы" in preview and "Если победили" not in preview
    await w.open(ANYA, w.last(ANYA), "Править")
    assert "Из сцены пропало: [Уплыть]" in (await say(w, "Светло и пусто, никого нет.")).text


async def test_the_menu_in_the_hub_leads_to_a_new_adventure(w):
    await w.solo(depart=False)
    assert "Как оно называется?" in (await w.open(ANYA, w.card(ANYA), "Меню", "Написать своё")).text
