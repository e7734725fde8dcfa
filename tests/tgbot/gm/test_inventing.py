"""Making things up from the console and from the group."""

import pytest

import scenarios
from engine.content import Content
from tests.support.world import ANYA, BORIS, GROUP, VIKA, button, labels, world
from tests.tgbot.gm.crew import GM, Crew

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
    await t.write("Брат Фома")
    assert "устарела" in (await w.tap(GM, t.console, older)).text and len(foes(t)) == 1
    await t.tap("В бой")
    assert [foe.max_wounds for foe in foes(t)] == [50, 40] and all(it in t.card.text for it in ("Ионафан", "Фома"))


async def test_a_whole_new_line_under_a_preview_leaves_the_first_piece_on_the_shelf(t):
    await t.write("/enemy Первый, раны 5")
    await t.write("Второй, раны 9")
    assert {"Враг: Первый", "Враг: Второй"} <= set(labels(await t.order("Придумать")))


async def test_a_line_that_cannot_be_read_gets_an_example_and_the_page_waits_for_the_next(t):
    await t.write("/enemy Брат, бронь 2")
    assert "Не понимаю «бронь 2»" in t.console.text and "Например" in t.console.text
    await t.write("Брат, броня 2")
    assert "защита 2" in t.console.text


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
    await t.tap("В бой")
    assert [(foe.max_wounds, foe.invulnerable) for foe in foes(t)] == [(37, True)] and "Брат Ионафан" in t.card.text


async def test_an_item_in_reply_to_a_player_is_given_at_once(t):
    said = await t.say(BORIS, "а мне?")
    await t.say(GM, "/item Дедов <наган>, ДБ +6", reply_to=said.id)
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


async def test_a_full_shelf_says_so_and_keeps_what_it_has(t, monkeypatch):
    monkeypatch.setattr("tgbot.features.inventions.records.MAX_INVENTIONS", 1)
    for line in ("/enemy Первый", "/enemy Первый", "/enemy Второй"):
        await t.write(line)
    assert "На полке уже 1" in t.console.text and "Враг: Первый" in labels(t.console)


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
    await t.tap("Открыть сцену")
    assert "Часовня\n\nСвечи горят." in t.card.text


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
        await t.say(GM, "/item Кадило, ББ +6", reply_to=(await t.say(ANYA, "мне")).id)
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
