"""/event, /bleed and /do."""

import pytest

from tests.support.world import ANYA, BORIS, DINA, GROUP, VIKA, labels
from tests.tgbot.gm.crew import GM, PLAYERS, Crew
from tgbot.features.gm.screens.durations import parse_duration

FORMS = {"90s": 90, "90": 90, "2m": 120, "1:30": 90, "2 мин": 120, "1ч": 3600, "5": 5, "7 дней": 604800, "": 90}


def left(t, user):
    return t.hero(user).timer.due - t.state.now


async def test_bleed_reads_every_form_and_refuses_the_rest(t, w):
    for typed, seconds in FORMS.items():
        await t.bleed(BORIS, typed)
        assert (t.hero(BORIS).health, left(t, BORIS)) == ("bleeding", seconds)
    before = t.snapshot
    for typed in ("4", "8d", "скоро", "-5", "1:99"):
        await t.bleed(VIKA, typed)
        assert "от 5 секунд до 7 дней" in w.last(GROUP).text
    assert t.snapshot == before


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [
        ("1ч 30м", 5400),
        ("1,5 часа", 5400),
        ("2 минуты", 120),
        ("45 секунд", 45),
        ("1 сутки", 86400),
        ("2 hours", 7200),
        ("10 MIN.", 600),
        ("1:00:05", 3605),
        ("1ч 30", None),
        ("3 месяца", None),
        ("5 ms", None),
        ("²", None),
    ],
)
def test_durations(typed, seconds):
    assert parse_duration(typed) == seconds


async def test_bleed_offers_a_picker_unless_it_answers_a_player(t, w):
    onlooker = await t.say(DINA, "ого")
    await t.say(GM, "/bleed 2m", reply_to=onlooker.id)
    picker = w.last(GROUP)
    await w.press(GM, picker, "Вика")
    assert (left(t, VIKA), picker in w.messages(GROUP), w.last(GROUP)) == (120, False, t.card)


async def test_bleed_in_a_topic_does_not_fell_whoever_opened_it(w):
    w.tg.add_group(-3003, "Forum", members=[*PLAYERS, GM], admins=[ANYA], forum=True)
    t = await Crew(w, -3003, w.tg.add_topic(-3003, "Игра")).gather()
    await t.say(GM, "/bleed 30")
    assert "кто истекает" in w.last(-3003, thread=t.thread).text
    await t.bleed(BORIS, "45")
    assert (t.hero(ANYA).timer, left(t, BORIS)) == (None, 45)


async def test_a_typed_duration_on_the_console(t):
    await t.write("/bleed")
    await t.tap("Аня", "Своё время")
    await t.write("потом")
    await t.write("2 часа")
    await t.tap("−1 ч")
    assert left(t, ANYA) == 3600


async def test_event_pushes_from_the_group_or_leads_to_the_preview(t, w):
    await t.say(GM, "/event")
    picker = w.last(GROUP)
    await w.press(GM, picker, "на пульте")
    assert "Сюжет: Журнал" in labels(t.console)
    await w.press(GM, picker, "Усложнение")
    assert ("Сирена" in w.last(GROUP).text, picker in w.messages(GROUP)) == (True, False)


async def test_shortcuts_say_so_when_there_is_nothing_to_act_on(w):
    t = Crew(w)
    await t.say(GM, "/gm")
    for command, answer in (("/event", "только на станции"), ("/bleed", "ни одного героя")):
        await t.say(GM, command)
        assert answer in w.last(GROUP).text


async def test_do_without_a_gm_offers_a_roll_and_makes_no_move(w):
    await w.party()
    await w.solo(DINA)
    for user, chat in ((ANYA, GROUP), (DINA, DINA)):
        before = w.table(chat).state
        await w.say(user, chat, "/do пою")
        assert "действует по-своему" in w.last(chat).text and "Мощь" in labels(w.last(chat))[0]
        after = w.table(chat).state
        before.expedition.scene.guessed = after.expedition.scene.guessed
        assert (after.expedition, after.picks, after.decision) == (before.expedition, {}, before.decision)


async def test_two_requests_are_answered_apart_and_bad_ones_are_explained(t, w):
    for user, text, answer in ((ANYA, "", "Опишите"), (DINA, "пою", "не за столом")):
        await t.say(user, f"/do {text}")
        assert answer in w.last(GROUP).text
    await t.say(ANYA, "/do пою")
    await t.say(BORIS, "/do <b>пляшу")
    assert "Борис: <b>пляшу" in t.console.text
    await t.tap("2. Да")
    assert "Борис, на «<b>пляшу» мастер отвечает: да" in w.last(GROUP).text
    assert list(t.state.master.wishes.values()) == [t.seat(ANYA)]


async def test_a_long_request_reaches_the_table_whole(t):
    await t.say(ANYA, f"/do {'я' * 501}")
    assert "я" * 501 in t.story and list(t.state.master.wishes.values()) == [t.seat(ANYA)]


async def test_stray_words_are_not_told_to_the_table(t):
    await t.write("Убийца — Борис.")
    assert ("«Рассказ»" in t.console.text, "Убийца" in t.story) == (True, False)


async def test_a_request_keeps_its_buttons_while_the_gm_narrates(t):
    await t.order("Рассказ")
    await t.say(ANYA, "/do пою")
    await t.write("Эхо подхватывает.")
    await t.tap("Да")
    assert "Аня, на «пою» мастер отвечает: да" in t.story


async def test_a_check_called_in_a_fight_is_rolled_at_once_and_takes_no_turn(t):
    await t.fight()
    await t.order("Проверка", "Аня", "Мощь")
    assert f"{t.callsign(ANYA)} бросает Мощь" in t.card.text and t.owing == list(PLAYERS)


async def test_the_gm_places_the_sphere_in_one_tap(t):
    await t.order("Станция", "Сфера за следующей дверью")
    assert "шанс 100%" in t.console.text
    await t.move("Осмотреть")
    assert "шанс 100%" in t.card.text
