"""People and the bot come and go with no service message, and Telegram does not always say who is who."""

import pytest

from tests.support.trouble import in_flight, play
from tests.support.world import ANYA, BORIS, DINA, GROUP, USERS, ZOYA, button, world
from tests.tgbot.gm.crew import GM, Crew, station
from tgbot.ui import routes

pytestmark = pytest.mark.slow

NEW = -1009
GONE = "Вас нет в группе"


@pytest.fixture
async def w(tmp_path):
    async with world(tmp_path, content=station()) as made:
        yield made
        assert all(tap.answered for tap in made.tg.taps)


@pytest.fixture
async def t(w):
    """The GM's next text is narration."""
    crew = await Crew(w).gather()
    await crew.untimed()
    await crew.order("Рассказ")
    return crew


async def test_a_removed_gm_cannot_post_and_loses_the_seat(w, t):
    console = t.console
    w.tg.remove(GROUP, GM, by=ZOYA, silent=True)
    await t.write("Я всё ещё здесь")
    assert "всё ещё здесь" not in t.story and t.state.master.seat is None
    assert GONE in w.last(GM).text and "пульт выключен" in console.text
    await play(w, GROUP, 2)
    w.assert_sound()


@pytest.mark.parametrize("how", ["tap", "link", "command", "stray"])
async def test_a_gm_who_has_left_gets_no_console(w, t, how):
    await t.order()
    w.tg.leave(GROUP, GM, silent=True)
    await w.advance(0 if how == "link" else 61)
    if how == "tap":
        assert GONE in (await w.press(GM, t.console, "Рассказ")).text
    elif how == "link":
        w.tg.open_link(GM, w.services.panels.link(w.table(GROUP), routes.Console()))
        await w.settle()
    else:
        await t.write("/gm" if how == "command" else "эй")
    assert t.state.master.seat is None and "Пульт мастера" not in w.story(GM)
    w.assert_sound()


@pytest.mark.parametrize("how", ["tap", "command"])
async def test_a_removed_gm_who_does_nothing_loses_the_seat_when_the_table_plays_on(w, t, how):
    console = t.console
    w.tg.remove(GROUP, GM, by=ZOYA, silent=True)
    await w.advance(61)
    await (t.press(BORIS, "Меню") if how == "tap" else t.say(BORIS, "/play"))
    assert t.state.master.seat is None and "пульт выключен" in console.text


async def test_a_removed_player_cannot_post_until_they_are_back(w, t):
    await w.open(BORIS, t.card, "Меню", "Сказать мастеру")
    w.tg.remove(GROUP, BORIS, by=ZOYA, silent=True)
    await w.say(BORIS, BORIS, "кричу")
    assert "кричу" not in t.story and t.seat(BORIS) not in t.state.seats
    w.tg.join(GROUP, BORIS, silent=True)
    await t.say(BORIS, "/join")
    await w.open(BORIS, t.card, "Меню", "Сказать мастеру")
    await w.say(BORIS, BORIS, "шепчу")
    assert "шепчу" in t.story


async def test_taps_on_the_console_share_one_question(w, t):
    await w.advance(61)
    asked = len(w.tg.calls)
    await t.order("Враги")
    await t.order("Настройки")
    assert [it.params["user_id"] for it in w.tg.calls[asked:] if it.method == "getChatMember"] == [GM, ANYA]


async def test_a_slow_answer_holds_up_only_the_gm_and_only_for_a_second(w, t):
    async with in_flight(w, "getChatMember"):
        for words in ("Первое", "Второе", "Третье"):
            await t.write(words)
        w.tg.redeliver()
        w.tg.tap(GM, t.console, button(t.console, "Пульт").data)
        await play(w, GROUP, 1)
        await w.solo(DINA)
        assert "Первое" not in t.story
        await w.advance(1)
        await w.until(lambda: "Третье" in t.story)
        await w.settle()
        told = [word for word in t.story.split() if word in ("Первое", "Второе", "Третье")]
        assert told == ["Первое", "Второе", "Третье"]


@pytest.mark.parametrize("trouble", ["hidden", "502"])
async def test_the_gm_goes_on_if_telegram_will_not_say(w, t, trouble):
    if trouble == "hidden":
        w.tg.chats[GROUP].members_hidden = True
    else:
        w.tg.fail(trouble, "getChatMember", times=9)
    asked = w.tg.counts["getChatMember"]
    await t.write("Свет гаснет")
    await t.write("Люк открыт")
    assert "Свет гаснет" in t.story and "Люк открыт" in t.story
    assert w.tg.counts["getChatMember"] == asked + 1


async def test_the_owner_is_recognised_where_members_are_hidden(w, t):
    w.tg.chats[GROUP].members_hidden = True
    await t.say(DINA, "/gm")
    assert "Место мастера занято" in w.last(GROUP).text
    await t.say(ZOYA, "/gm")
    assert w.table(GROUP).gm_user == ZOYA


async def test_the_owner_is_told_when_telegram_will_not_say_who_is_an_admin(w):
    await w.party(depart=False)
    w.tg.chats[GROUP].members_hidden = True
    w.tg.fail("502", "getChatAdministrators", times=99)
    for told in ("просьба появилась на карточке", "Попробуйте ещё раз"):
        await w.say(ZOYA, GROUP, "/gm")
        await w.advance(10)
        assert "Telegram не ответил" in w.last(GROUP).text and told in w.last(GROUP).text
    await w.press(ANYA, w.card(GROUP), "Пустить")
    assert w.table(GROUP).gm_user == ZOYA


@pytest.mark.parametrize("service_message", ["never", "at once", "late"])
async def test_the_bot_greets_a_group_once(w, service_message):
    w.tg.add_group(NEW, "Large", members=USERS, with_bot=False)
    w.tg.add_bot(NEW, by=ANYA, silent=service_message != "at once")
    await w.advance(5)
    if service_message == "late":
        w.tg.add_bot(NEW, by=ANYA)
        await w.advance(5)
    (greeting,) = w.messages(NEW)
    await w.tap(BORIS, greeting, greeting.buttons[0][0].data)
    assert w.table(NEW).state.seats


@pytest.mark.parametrize("event", ["upgrade", "channel", "kicked", "played", "unblocked"])
async def test_the_bot_does_not_greet_where_it_is_not_new_or_not_wanted(w, event):
    chat = w.tg.add_group(NEW, "Other", USERS, [ANYA], supergroup=event != "upgrade", with_bot=event == "upgrade")
    if event == "upgrade":
        w.tg.upgrade(NEW)
    elif event == "unblocked":
        w.tg.unblock_bot(ANYA)
    else:
        chat.type = "channel" if event == "channel" else chat.type
        w.tg.add_bot(NEW, by=ANYA, silent=True)
    if event == "kicked":
        w.tg.kick_bot(NEW, by=ANYA)
    elif event == "played":
        await w.say(ANYA, NEW, "/play")
    await w.advance(5)
    assert not [call for call in w.tg.calls if "всё кнопками" in call.params.get("text", "")]
