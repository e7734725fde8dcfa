"""Making things up from the console and from the group."""

import pytest

import scenarios
from engine.content import Content
from engine.game import read_keepsakes
from tests.support.world import ANYA, BORIS, GROUP, VIKA, button, labels, world
from tests.tgbot.gm.crew import GM, Crew
from tests.tgbot.storage.test_forgetting import forget, on_disk
from tgbot.ui import summary

pytestmark = pytest.mark.slow


def foes(t):
    return t.w.table(t.chat).view(t.seat(GM)).gm.foes


async def test_an_enemy_is_in_the_fight_after_one_message_and_one_tap_and_a_second_tap_adds_none(t, w):
    await t.write("/enemy Брат Ионафан, раны 60, ББ 1, защита 1")
    preview = t.console
    assert "Раны 60 · ББ 1" in preview.text and "из 36 ❤️" in preview.text
    data = button(preview, "В бой").data
    for _ in range(2):
        await w.tap(GM, preview, data)
    assert [(foe.max_wounds, foe.enemy.defence) for foe in foes(t)] == [(60, 1)]
    assert "Брат Ионафан" in t.card.text and "60" not in t.card.text


async def test_an_edit_changes_nothing_in_play_and_an_older_preview_brings_nothing_unseen(t, w):
    await t.write("/enemy Брат Ионафан, раны 50, ББ 1")
    await t.tap("В бой")
    await t.order("Придумать", "Ионафан")
    older = button(t.console, "В бой").data
    await t.write("раны 40")
    await t.write("имя: Брат Фома")
    assert "устарела" in (await w.tap(GM, t.console, older)).text and len(foes(t)) == 1
    await t.tap("В бой")
    assert [foe.max_wounds for foe in foes(t)] == [50, 40] and all(it in t.card.text for it in ("Ионафан", "Фома"))


async def test_a_whole_new_line_under_a_preview_leaves_the_first_piece_on_the_shelf(t):
    await t.write("/enemy Первый, раны 5")
    await t.write("Второй, раны 9")
    await t.tap("Новое имя")
    assert {"Враг: Первый", "Враг: Второй"} <= set(labels(await t.order("Придумать")))


async def test_a_line_that_cannot_be_read_gets_an_example_and_the_page_waits_for_the_next(t):
    await t.write("/enemy Брат, раны 61")
    assert "не больше 60" in t.console.text and "Например" in t.console.text
    await t.write("Брат, броня 2")
    assert "защита 2" in t.console.text


async def test_a_question_outlives_a_restart_and_its_buttons_work_once(t, w):
    await t.write("/enemy Брат <b>, бронь 2, раны 5, Секрет: боится воды")
    asked = t.console
    data = button(asked, "защита 2").data
    assert "«бронь 2»" in asked.text and "Брат <b>" in asked.text and max(map(len, labels(asked))) <= 30
    await w.restart()
    await t.tap("защита 2")
    assert (await w.tap(GM, t.console, data)).text and "«Секрет: боится воды»" in t.console.text
    await t.tap("Убрать эти слова")
    assert "защита 2" in t.console.text and "воды" not in t.console.text
    await t.tap("В бой")
    assert [(foe.max_wounds, foe.enemy.defence) for foe in foes(t)] == [(5, 2)]


async def test_a_line_in_question_can_be_typed_again_and_shelves_nothing_meanwhile(t):
    await t.write("/item Граната, урон 5")
    await t.tap("Написать заново")
    assert not any("Граната" in it for it in labels(await t.tap("Назад")))
    await t.write("/item Граната, урон 5")
    await t.write("Граната, взрыв 4. Ржавая.")
    assert "Ржавая.\n\n" in t.console.text and "Атака на 4" in t.console.text


@pytest.mark.parametrize("line", ["враг Звонарь", "Сделай его сильнее"])
async def test_words_under_a_preview_rename_nothing(t, line):
    await t.write("/enemy Брат, раны 5")
    await t.write(line)
    assert f"«{line}» — что это?" in t.console.text
    assert "Брат · Плоть\nРазговора не будет." in (await t.tap("Убрать эти слова")).text


async def test_a_preview_counts_the_enemies_and_names_a_check_that_nobody_can_roll(t):
    for name in ("Аня", "Борис", "Вика"):
        await t.order("Герои", name, "Лист")
        await t.write("Пси 0, Ум 3")
        await t.tap("Записать")
    await t.write("/scene Нора. Тихо.\nВраги: Крыса x2\nПси 1: Позвать\nУм 1: Понять")
    assert "Крыса ×2" in t.console.text and "не хватит кубиков: «Позвать» (Пси 1)." in t.console.text


async def test_a_second_scene_of_one_name_is_asked_about(t):
    await t.write("/scene Часовня. Свечи горят.")
    await t.write("/scene Часовня\nУм 1: Прочесть")
    await t.tap("Изменить прежнюю")
    assert "Свечи горят." in t.console.text and "Прочесть" in t.console.text
    await t.write("/scene Часовня")
    await t.tap("Завести ещё одну")
    assert labels(await t.order("Придумать")).count("Сцена: Часовня") == 2


async def test_a_sheet_waits_for_its_preview_and_undo_brings_all_of_it_back(t, w):
    def persona():
        return [w.services.store.personas.of_part(w.table(GROUP).id, it) for it in ("name", "biography")]

    await t.say(BORIS, "/name Гром")
    before, was = t.hero(BORIS), persona()
    await t.order("Герои", "Борис", "Лист")
    await t.write("Марфа, Мощь 11, вещи: + фонарик. Служила на барже.")
    assert "Марфа (было: Гром)" in t.console.text and (t.hero(BORIS), persona()) == (before, was)
    await w.restart()
    await t.tap("Записать")
    after = t.hero(BORIS)
    assert (after.attributes["might"], after.items[:-1]) == (11, before.items) and "Марфа" in t.card.text
    await t.write("имя: Фёкла")
    await t.tap("Записать")
    await w.restart()
    await t.order("Откат", "Откатить")
    assert [list(it.values()) for it in persona()] == [["Марфа"], ["Служила на барже."]]
    await t.order("Откат", "Откатить")
    assert (t.hero(BORIS), persona()) == (before, was) and "Гром" in t.card.text


@pytest.mark.parametrize("user", [GM, BORIS])
async def test_deleting_one_s_data_erases_a_waiting_line_and_a_name_kept_for_undo(t, w, user):
    await t.say(BORIS, "/name Громобой")
    await t.order("Герои", "Борис", "Лист")
    await t.write("имя: Фёкла")
    await t.tap("Записать")
    await t.write("/enemy Тайнопись x3")
    words = "Тайнопись" if user == GM else "Громобой"
    assert on_disk(w, words)
    await forget(w, user)
    assert not on_disk(w, words)


async def test_undo_leaves_a_name_that_the_player_has_chosen_since(t):
    await t.order("Герои", "Борис", "Лист")
    await t.write("имя: Фёкла")
    await t.tap("Записать")
    assert not t.state.standing.heroes
    await t.say(BORIS, "/name Гром")
    await t.order("Откат", "Откатить")
    assert "Гром" in t.card.text


@pytest.mark.parametrize("typed", ["Вика 30", "30 Вике", "{callsign} 30с"])
async def test_bleed_takes_a_player_s_or_a_hero_s_name(t, typed):
    await t.say(GM, f"/bleed {typed.format(callsign=t.callsign(VIKA))}")
    assert [t.hero(it).timer is not None for it in (ANYA, BORIS, VIKA)] == [False, False, True]


async def test_everything_can_be_made_by_buttons_alone(t):
    await t.order("Придумать", "Враг", "Кнопками", "Раны +1", "Защита +1", "Плоть", "Особенности", "Литой корпус")
    await t.tap("Назад", "Готово", "В бой")
    (foe,) = foes(t)
    assert (foe.max_wounds, foe.enemy.defence, foe.enemy.type, foe.invulnerable) == (7, 1, "machine", True)
    await t.order("Враги", "Безымянный", "Убрать")
    await t.order("Придумать", "Вещь", "Кнопками", "Оружие ДБ", "Бонус +1", "Готово", "Дать")
    assert "Безымянная вещь +2" in t.story
    await t.move("Осмотреть")
    await t.order("Придумать", "Сцена", "Кнопками", "Ум", "Нужно 1", "Провал", "Мощь", "Убрать последнюю")
    await t.tap("Готово", "Открыть сцену")
    assert "Безымянный отсек" in t.card.text and "Разобраться" in labels(t.card)[0] and "−2❤️" in labels(t.card)[0]


async def test_one_of_the_game_s_enemies_comes_under_a_new_name(t):
    await t.order("Придумать", "Враг", "Из готового", "Голем")
    await t.write("Брат Ионафан")
    await t.tap("Новое имя")
    await t.tap("В бой")
    assert [(foe.max_wounds, foe.invulnerable) for foe in foes(t)] == [(37, True)] and "Брат Ионафан" in t.card.text


async def test_inventions_in_play_do_not_crowd_the_game_s_enemies_out_of_a_search_for_a_model(t, monkeypatch):
    await t.write("/enemy Большой голем, раны 5, ББ 1")
    await t.tap("В бой")
    await t.order("Придумать", "Враг", "Из готового")
    monkeypatch.setattr("tgbot.features.gm.screens.catalogue.ON_PAGE", 1)
    await t.write("голем")
    assert labels(t.console) == ["Голем", "Назад"]


async def test_an_item_in_reply_to_a_player_is_previewed_for_that_hero_alone(t):
    said = await t.say(BORIS, "а мне?")
    await t.say(GM, "/item Дедов <наган>, ДБ +6", reply_to=said.id)
    assert "наган" not in t.card.text and t.callsign(ANYA) not in "".join(labels(t.console))
    await t.tap(t.callsign(BORIS))
    hero = t.hero(BORIS)
    assert hero.equipped["ranged"] == hero.items[-1].uid and "Дедов <наган> +6" in t.card.text
    await t.say(ANYA, "/item Моё, ДБ +6", reply_to=said.id)
    assert "только мастер" in t.w.last(GROUP).text and t.hero(BORIS).items == hero.items


@pytest.mark.parametrize("is_admin", [False, True])
async def test_secret_numbers_in_the_group_are_moved_or_warned_of(t, w, is_admin):
    w.tg.chats[GROUP].bot_status = "administrator" if is_admin else "member"
    await t.say(GM, "/enemy Брат Ионафан, раны 16")
    assert any("раны 16" in it.text for it in w.tg.messages(GROUP)) != is_admin
    assert ("стёрта" if is_admin else "видят игроки") in w.last(GROUP).text and "16" not in w.last(GROUP).text
    assert "Раны 16" in t.console.text
    assert "только мастер" in (await w.press(ANYA, w.last(GROUP), "Пульт")).text
    assert [call.method for call in w.tg.refusals if call.status != 403] == ["deleteMessage"] * (not is_admin)
    w.tg.refusals.clear()


async def test_the_shelf_follows_its_gm_to_another_table_and_nobody_else_reads_it(t, w):
    await t.write("/enemy Брат Ионафан, раны 50, ББ 1")
    await t.order("Настройки", "Уступить место", "Аня")
    await w.say(ANYA, ANYA, f"/start t{w.table(GROUP).id}-own-1")
    assert "Придумать своё" in w.story(ANYA) and "Ионафан" not in w.story(ANYA)
    w.tg.add_group(other := GROUP - 1, "Other", members=[ANYA, BORIS, VIKA, GM], admins=[])
    second = await Crew(w, other).gather()
    await second.order("Придумать", "Ионафан", "В бой")
    assert "Брат Ионафан" in second.card.text


async def test_a_full_notebook_says_so_and_keeps_what_it_has(t, monkeypatch):
    monkeypatch.setattr("tgbot.features.inventions.logic.notebook.MAX_INVENTIONS", 1)
    for line in ("/enemy Первый", "/enemy Первый", "/enemy Второй"):
        await t.write(line)
    assert "В блокноте уже 1" in t.console.text and "Враг: Первый" in labels(t.console)


async def test_by_hand_no_room_comes_and_no_clock_runs_until_the_gm_asks(t, w):
    await t.order("Настройки", "Вручную")
    await t.move("Осмотреть")
    await w.advance(600)
    assert t.state.expedition.depth == 1 and not any("Люк" in it for it in labels(t.card))
    assert "не отвечает" not in t.story
    await t.order("Двери наугад")
    await t.pick(ANYA, "Я здесь")
    await t.move("Люк")
    await t.move("Осмотреть")
    assert t.state.awaits_scene and t.state.expedition.depth == 2
    await t.order("Настройки", "Уступить место", "боту")
    assert any("Люк" in it for it in labels(t.card))


async def test_a_line_being_typed_still_arrives_when_the_party_asks_for_the_next_scene(t):
    await t.order("Настройки", "Вручную")
    await t.order("Придумать", "Сцена")
    await t.move("Осмотреть")
    assert "Стол ждёт вас" in t.console.text
    await t.write("Часовня. Темно.")
    await t.write("Свечи горят.")
    await t.tap("Новое описание")
    await t.tap("Открыть сцену")
    assert "Часовня\n\nСвечи горят." in t.card.text


async def test_a_room_that_has_left_the_state_keeps_its_name_on_the_map(t, w, monkeypatch):
    monkeypatch.setattr("engine.table.inventions.ROOMS_KEPT", 1)
    await t.order("Настройки", "Вручную")
    await t.move("Осмотреть")
    names = ["Часовня", "Крипта", "Ризница", "Колокольня"]
    for name in names:
        await t.write(f"/scene {name}. Темно.")
        await t.tap("Открыть сцену")
    assert len(read_keepsakes(t.state.keepsakes).rooms) == 2
    await w.restart()
    drawn = summary.chart(w.services.contexts.for_card(w.table(t.chat)))
    assert [room.name for room in drawn.rooms[-4:]] == names


async def test_the_sheet_is_edited_by_buttons_too(t):
    before = t.hero(BORIS)
    await t.order("Герои", "Борис", "Лист", *["Ум −1"] * before.attributes["mind"], "Раны +1")
    assert (t.hero(BORIS).attributes["mind"], t.hero(BORIS).max_wounds) == (0, before.max_wounds + 1)
    assert "некуда" in (await t.w.press(GM, t.console, "Ум −1")).text
    await t.write("Ум 3, раны 21")
    assert "не больше 20" in t.console.text and t.hero(BORIS).attributes["mind"] == 0


async def test_inventions_outlive_an_upgrade_that_takes_their_features_away(tmp_path):
    async with world(tmp_path) as w:
        t = await Crew(w).gather()
        await t.write("/enemy Брат Ионафан, раны 50, ББ 1, амальгама")
        await t.tap("В бой")
        await t.give(ANYA, "Кадило, ББ +6")
        old = scenarios.bundled()
        features = {key: it for key, it in old.station.features.items() if key != "silvered"}
        enemies = {key: it for key, it in old.station.enemies.items() if "silvered" not in it.features}
        station = old.station.model_copy(update={"features": features, "enemies": enemies})
        w.content = Content(station=station, scenarios=old.scenarios)
        await w.restart()
        await t.move(labels(t.card)[0])
        assert foes(t)[0].enemy.features == ("silvered",)
        await t.order("Настройки", "Прервать", "Да, прервать")
        await t.say(ANYA, "/go")
        assert "Кадило +6" in (await w.open(ANYA, t.card, "Герой")).text
        await w.say(GM, GM, "/gm")
        await t.order("Придумать", "Ионафан", "В бой")
        assert foes(t)[-1].enemy.features == ()
        w.assert_sound()
