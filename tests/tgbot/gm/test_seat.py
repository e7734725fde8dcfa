"""Taking, passing and losing the seat; who may give orders; and what stays out of the group."""

import re

import pytest

from tests.support.world import ANYA, BORIS, DINA, GROUP, VIKA, ZOYA, button, labels
from tests.tgbot.gm.crew import GM, PLAYERS, Crew

pytestmark = pytest.mark.slow


async def test_the_host_or_an_admin_consents_and_nobody_else(w):
    t = Crew(w)
    await w.party(depart=False)
    await t.say(GM, "/gm")
    assert "решает Аня" in (await t.press(BORIS, "Пустить")).text
    assert (await t.press(GM, "Пустить")).text
    await t.press(ANYA, "Отказать")
    assert t.state.master.seat is None
    await t.say(GM, "/gm")
    assert "не пустили" in w.last(GROUP).text
    await t.say(GM, "/join")
    await t.say(GM, "/gm")
    await t.press(ZOYA, "Пустить")
    assert t.state.master.seat == t.seat(GM)
    await t.say(ANYA, "/gm")
    assert "Место мастера занято" in w.last(GROUP).text


async def test_a_host_needs_no_consent_and_may_give_up_their_hero(w):
    t = Crew(w, gm=ANYA)
    await w.party(depart=False)
    await t.say(ANYA, "/gm")
    await t.press(ANYA, "Пульт")
    await t.order("Вести без своего героя")
    await t.order("На станцию")
    assert (t.state.master.seat, len(t.state.seats), t.state.phase) == (t.seat(ANYA), 2, "room")


async def test_an_anonymous_admin_takes_the_seat_and_gives_orders_by_buttons(t, w):
    await t.say(ZOYA, "/gm", anonymous=True)
    offer = w.last(GROUP)
    assert "занято" in (await w.press(DINA, offer, "Стать мастером")).text
    await w.press(ZOYA, offer, "Стать мастером")
    assert t.state.master.seat == t.seat(ZOYA)
    await t.say(ZOYA, "/bleed 30", anonymous=True)
    await w.press(ZOYA, w.last(GROUP), "Борис")
    assert t.hero(BORIS).timer


@pytest.mark.parametrize("how", ["handed", "given up", "reclaimed", "left the chat"])
async def test_an_ex_gms_console_is_dead(t, w, how):
    console = await t.order("Герои", "Аня")
    kept = [each.data for row in console.buttons for each in row]
    if how == "reclaimed":
        await t.say(ZOYA, "/gm")
    elif how == "left the chat":
        w.tg.leave(GROUP, GM)
        await w.settle()
    else:
        await t.order("Настройки", "Уступить место", "Борис" if how == "handed" else "боту")
    heir = {"handed": BORIS, "reclaimed": ZOYA}.get(how)
    assert t.state.master.seat == (heir and t.seat(heir))
    assert (console.buttons, "пульт выключен" in console.text) == ([], True), console.text
    before = t.snapshot
    for data in kept:
        assert (await w.tap(GM, console, data)).text
    assert (t.snapshot, console.buttons) == (before, [])


async def test_words_typed_after_the_seat_is_lost_go_nowhere(t):
    await t.order("Рассказ")
    await t.say(ZOYA, "/gm")
    await t.write("Все умерли.")
    assert "только мастер" in t.w.last(GM).text
    assert "Все умерли" not in t.story


async def test_the_console_comes_by_a_link_when_the_bot_cannot_write_first(w):
    t = Crew(w)
    await t.say(GM, "/gm")
    invitation = next(message for message in w.messages(GROUP) if "личный чат" in message.text)
    assert not w.messages(GM)
    w.tg.open_link(GM, button(invitation, "Открыть").url)
    await w.settle()
    assert [message.text.split("\n")[0] for message in w.messages(GM)] == ["Пульт мастера · Crew"]


async def test_a_whisper_waits_for_its_reader_even_through_a_restart(t, w):
    await t.order("Шёпот", "Вика")
    await t.write("Ты не человек.")
    invitation = w.last(GROUP)
    assert "Записка ушла" in t.console.text
    assert f"user?id={VIKA}" in invitation.html
    await w.restart()
    for user in (BORIS, VIKA, VIKA):
        w.tg.open_link(user, button(invitation, "Открыть").url)
        await w.settle()
    assert [w.story(chat).count("Ты не человек.") for chat in (VIKA, BORIS, GROUP)] == [1, 0, 0]


async def test_a_whisper_to_someone_who_has_left_is_not_said_aloud(t):
    await t.order("Шёпот", "Вика")
    await t.say(VIKA, "/leave")
    await t.write("Ты не человек.")
    assert "не отправлена" in t.console.text
    assert "не человек" not in t.story


async def test_a_gm_of_two_tables_chooses_one(t, w):
    w.tg.add_group(-2002, "Другой экипаж", members=[*PLAYERS, GM])
    other = await Crew(w, -2002).gather()
    await t.write("/gm")
    await t.tap("Crew", "Рассказ")
    await t.write("Только первому столу.")
    await t.order("Настройки", "Мои столы", "Другой экипаж", "Пауза")
    await t.move("Осмотреть")
    assert "Другой экипаж" in t.console.text
    assert ("Только первому" in t.story, "Только первому" in other.story) == (True, False)
    assert (t.state.master.paused, other.state.master.paused) == (False, True)


async def test_orders_from_anyone_else_change_nothing(t, w):
    await t.say(GM, "/event")
    events = w.last(GROUP)
    await t.say(GM, "/bleed 30")
    victims = w.last(GROUP)
    before = t.snapshot
    for user in (ANYA, ZOYA):
        for command in ("/event", "/bleed 30"):
            await t.say(user, command, reply_to=events.id)
            assert "только мастер" in w.last(GROUP).text
        for message, label in ((events, "Засада"), (events, "на пульте"), (victims, "Борис"), (t.card, "Пульт")):
            assert "только мастер" in (await w.press(user, message, label)).text
        await w.say(user, user, f"/start t{w.table(GROUP).id}-gm")
        assert "пульт выключен" in w.last(user).text
    assert t.snapshot == before


@pytest.mark.parametrize("classic", [False, True])
async def test_nothing_secret_reaches_the_group(t, w):
    await t.order("Шёпот", "Аня")
    await t.write("Пароль — ласточка.")
    await t.order("Настройки", "Выбрать историю", "Первая смена")
    await t.order("Событие", "Отсек")
    await t.write("тайник")
    await t.tap("Тайник", "Запустить")
    await t.fight("Голем")
    await t.say(GM, "/event")
    assert "В очереди" in (await w.press(GM, w.last(GROUP), "По сюжету")).text
    await t.say(GM, "/gm")
    await w.press(GM, w.last(GROUP), "Пульт")
    await t.press(GM, "Пульт")
    known = t.console.text + (await t.order("Враги", "Голем")).text
    sent = "\n".join(
        f"{call.params.get('text')} {call.params.get('reply_markup')}"
        for call in w.tg.calls
        if call.params.get("chat_id") == GROUP
    )
    assert "Голем: описание" in sent
    for secret in ("37/37", "Литой корпус", "кабель", "В очереди"):
        assert (secret in known, secret in sent) == (True, False)
    assert not [secret for secret in ("ласточка", "Тайник", "Журнал", "Следующая история") if secret in sent]


async def test_one_console_follows_the_game(t, w):
    console = t.console
    await t.move("Осмотреть")
    assert "»: Коридор" in console.text
    await t.fight()
    await t.order()
    await t.move("Бить")
    assert re.search("(бьёт|стреляет).*Крыса", console.text)
    await t.say(BORIS, "/do прячусь")
    await t.write("/gm")
    assert [message for message in w.messages(GM) if message.buttons] == [t.console]
    assert "Да" in labels(t.console)


async def test_a_request_does_not_take_away_the_question_that_the_gm_is_answering(t, w):
    await w.say(ANYA, ANYA, "/start")
    await t.order("Шёпот", "Аня")
    await t.say(BORIS, "/do прячусь")
    assert "прячусь" in w.last(GM).text and w.last(GM).text.endswith("это увидит только Аня.")
    await t.write("Он врёт.")
    assert ("Он врёт." in w.story(ANYA), "Он врёт." in t.story) == (True, False)


async def test_the_gm_continues_from_the_card_and_players_cannot(t):
    await t.order("Настройки", "По знаку")
    await t.move("Осмотреть")
    await t.move("Люк")
    assert "только мастер" in (await t.press(ANYA, "Дальше")).text
    await t.press(GM, "Дальше")
    assert (t.state.expedition.depth, t.state.held) == (2, False)
    assert "Стол ждёт вас" not in t.console.text


async def test_a_hold_shows_what_comes_next_up_to_the_ending(t):
    await t.order("Настройки", "По знаку")
    await t.order("Станция", *["🔮 +25"] * 4)
    await t.move("Осмотреть")
    await t.move("Люк")
    assert "Сфера (шанс 100%)" in t.console.text
    assert "Хранилище" in (await t.tap("Дальше")).text
    await t.tap("Дальше")
    await t.move("Взять")
    assert "эпилог" in t.console.text
    await t.tap("Дальше")
    assert t.state.ending == "sphere"
