"""Requests, undo, the group's picker, and a console that outlasts a restart."""

import pytest

from engine import events as ev
from engine import orders as gm
from tests.support.trouble import commit
from tests.support.world import ANYA, BORIS, GROUP, VIKA, labels
from tests.tgbot.gm.crew import GM, TOUGH

pytestmark = pytest.mark.slow


async def test_requests_queue_and_an_answer_goes_to_the_one_that_it_stands_under(t, w):
    await t.say(ANYA, "/do пью воду")
    under_the_first = t.console, t.console.buttons[0][0].data
    await t.say(ANYA, "/do стреляю в спину")
    assert ("пью воду" in t.console.text, "стреляю в спину" in t.console.text) == (True, True)
    await w.tap(GM, t.console, under_the_first[1])
    assert "на «пью воду» мастер отвечает: да" in t.story and "на «стреляю" not in t.story
    for wish in ("бегу", "прыгаю", "лечу"):
        await t.say(ANYA, f"/do {wish}")
    assert ("Дождитесь ответа" in w.last(GROUP).text, len(t.state.master.wishes)) == (True, 3)


async def test_a_request_outlasts_an_unrelated_check_and_an_undone_answer(t):
    await t.say(ANYA, "/do пью воду")
    await t.order("Проверка", "Аня", "Ум")
    for answer in (["Нет"], ["Бросок", "Мощь"]):
        await t.order(*answer)
        assert t.state.master.wishes == {}
        assert "Аня: пью воду" in (await t.order("Откат", "Откатить")).text


async def test_undo_steps_over_a_warning_and_says_what_it_undid(t, w):
    await t.untimed()
    await t.bleed(BORIS)
    await t.order("Станция", "💰 +5")
    await w.advance(61)
    await t.order("Откат", "Откатить")
    assert (t.state.expedition.loot, "тяжелеет на 💰\xa05" in t.card.text.partition("отменяет")[2]) == (0, True)
    await w.advance(70)
    assert t.story.count("время выходит") == 1


async def test_an_undone_ending_leaves_the_chat(t, w):
    await t.order("Станция", "Сфера за следующей")
    for label in ("Осмотреть", "Люк", "Взять"):
        await t.move(label)
    assert any(message.photo for message in w.messages(GROUP))
    await w.restart()
    await t.order("Откат", "Откатить")
    earlier = w.messages(GROUP)[:-1]
    assert [m.text for m in earlier if m.photo or "🏁" in m.text or "Хаб" in m.text] == []
    assert "Хранилище" in earlier[-1].text and any("Взять" in label for label in labels(t.card))


async def test_the_groups_picker_outlives_other_orders_and_works_once(t, w):
    await t.say(GM, "/event")
    picker = w.last(GROUP)
    await t.order("Станция", "💰 +5")
    assert [bool((await w.press(GM, picker, "Усложнение")).text) for _ in range(2)] == [False, True]
    assert t.story.count("Сирена.") == 1


async def test_a_random_enemy_joins_the_fight_at_once(t):
    await t.fight("Голем")
    await t.order("Враги", "Добавить", "наугад")
    assert ([foe.enemy for foe in t.state.expedition.fight.foes], t.state.queue) == (["golem", "rat"], [])


async def test_the_console_gives_a_wound_with_a_defence_roll(t):
    await t.order("Герои", "Аня", "Удар 5")
    (harm,) = [it for it in t.events if isinstance(it, ev.Harmed)]
    assert harm.defence.faces and t.hero(ANYA).wounds == max(0, 5 - harm.defence.successes)
    assert f"{t.callsign(ANYA)} защищается" in t.card.text


async def test_the_card_offers_a_way_on_when_the_gm_vanishes_in_a_pause(t, w):
    await t.order("Пауза")
    assert "молчит 15 мин" in (await t.press(VIKA, "Мастер пропал")).text
    await w.advance(900)
    await t.press(VIKA, "Мастер пропал")
    assert "Вика возвращает игру боту" in t.card.text and "пульт выключен" in t.console.text
    await t.move("Осмотреть")


async def test_a_console_follows_the_game_after_a_restart_and_no_solo_card_comes_unasked(t, w):
    await t.untimed()
    await t.bleed(BORIS, "30")
    console = await t.order()
    await w.restart()
    await w.advance(21)
    assert w.last(GM) is console and "время выходит" in console.text
    await w.advance(10)
    assert [message.id > console.id for message in w.messages(GM) if message.buttons] == [True]
    assert "истекает кровью" not in t.console.text and "умирает" in t.console.text and t.hero(BORIS).trips == 1
    assert not any("Создать героя" in label for message in w.messages(GM) for label in labels(message))


async def test_the_card_says_why_nobody_has_a_turn(t, w):
    for user in (ANYA, BORIS, VIKA):
        commit(w, GM, gm.StartTimer(t.hero(user).uid, 86400))
    await t.order("Настройки", "Уступить место", "боту")
    assert "ходить некому" in t.card.text and labels(t.card)[0].startswith("Проститься")


async def test_a_last_choice_out_of_turn_names_the_dying_hero_and_their_own_player(t, w):
    await t.untimed()
    await t.fight()
    victim = BORIS
    commit(w, GM, gm.GiveItem(t.hero(victim).uid, "bomb"))
    await t.bleed(victim, "10")
    await w.advance(11)
    assert t.card.text.splitlines()[-1] == "Ждём: Борис" and f"{t.callsign(victim)} умирает, но" in t.card.text


async def test_a_dead_heros_sheet_says_so(t, w):
    await t.fight()
    for _ in range(2):
        commit(w, GM, gm.ShiftWounds(t.hero(VIKA).uid, TOUGH))
    await w.settle()
    assert "нет в живых" in (await w.open(VIKA, t.card, "Ещё", "Герой")).text
