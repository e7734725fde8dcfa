"""The screen says what happens, and nothing that a person does gets silence."""

import re

import pytest

from engine import orders as gm
from tests.support.trouble import commit, play, seat_gm, turn_back_at_once
from tests.support.world import ANYA, BORIS, GLEB, GROUP, USERS, VIKA, ZOYA, labels, world
from tests.tgbot.gm.crew import station

STATION = station()
FORUM = -1002


@pytest.fixture
async def w(tmp_path):
    async with world(tmp_path, content=STATION) as made:
        made.tg.add_group(FORUM, "Форум", members=USERS, admins=[ZOYA], forum=True)
        yield made


async def test_a_burst_of_commands_loses_no_move_and_is_told_what_was_dropped(tmp_path):
    async with world(tmp_path, content=STATION, pacing=True) as w:
        for command in ("/play", "/hero", "/rules", "/help", "/settings", "/go", "/hero"):
            last = await w.say(ANYA, GROUP, command)
        await w.advance(60)
        assert w.table(GROUP).state.expedition
        answers = [message for message in w.messages(GROUP) if message.reply_to]
        assert len(answers) == 5 and ["не выполнена" in m.text for m in answers if m.reply_to == last.id] == [True]


async def test_go_on_the_station_says_so_and_a_newcomer_sees_a_seat(w):
    await w.party()
    await w.say(ANYA, GROUP, "/go")
    assert "уже на станции" in w.last(GROUP).text
    assert "Просьба на карточке" in (await w.press(GLEB, w.card(GROUP), "Сесть")).text
    await w.press(BORIS, w.card(GROUP), "Пустить")
    assert len(w.table(GROUP).state.seats) == 4


async def test_help_and_rules_in_another_topic_post_no_lobby_after_a_restart(w):
    topic = w.tg.add_topic(FORUM, "Флуд")
    for command in ("/help", "/rules"):
        await w.say(ANYA, FORUM, command, thread_id=topic)
    await w.restart()
    assert [bool(message.reply_to) for message in w.messages(FORUM, thread=topic)] == [True, True]


async def test_a_campaign_from_a_deleted_topic_says_why_it_is_here(w):
    old, new = (w.tg.add_topic(FORUM, name) for name in ("Старая", "Новая"))
    await w.party(chat=FORUM, thread=old)
    w.tg.delete_topic(FORUM, old)
    await w.advance(61)
    await w.say(ANYA, FORUM, "/play", thread_id=new)
    assert "переезжают сюда" in w.story(FORUM, thread=new) and w.table(FORUM, new).state.expedition
    assert w.card(FORUM, new) is w.last(FORUM, thread=new)


async def test_the_intro_is_a_message_above_the_first_room_and_is_in_the_menu(w):
    await w.solo()
    *_, intro, card = w.messages(ANYA)
    assert intro.text.endswith("\n\nintro") and "Отсек 1" in card.text and "intro" not in card.text
    await play(w, ANYA, 2)
    assert "intro" in (await w.open(ANYA, w.card(ANYA), "Меню")).text


@pytest.mark.slow
async def test_every_message_of_a_long_fight_has_a_title(w):
    await w.party()
    await seat_gm(w)
    before = len(w.messages(GROUP))
    for _ in range(3):
        commit(w, ZOYA, gm.AddEnemy("rat"))
    await w.settle()
    while len(w.messages(GROUP)) < before + 2:
        await play(w, GROUP, 1)
    titles = [message.text.split("\n")[0] for message in w.messages(GROUP)[before:]]
    assert all(re.fullmatch(r".+ · продолжение|Раунд \d+ · .+", title) for title in titles), titles


async def test_back_from_the_bestiary_goes_where_one_came_from(w):
    await w.solo()
    assert "Бестиарий" in labels(await w.open(ANYA, w.card(ANYA), "Меню", "Журнал", "Бестиарий", "Назад"))


async def test_six_shares_fit_their_buttons_and_the_card(w):
    await w.party(USERS[:6])
    await seat_gm(w)
    commit(w, ZOYA, gm.ShiftLoot(70))
    await turn_back_at_once(w, GROUP)
    for user in USERS[:4]:
        panel = await w.open(user, w.card(GROUP), "Предложить иначе")
        assert max(map(len, labels(panel))) <= 18
        await w.press(user, panel, "💰")
    assert w.card(GROUP).text.count("Вариант") == 4 and "наберёт 4 голоса" in w.card(GROUP).text


async def test_a_panel_in_private_names_its_table(w):
    await w.party()
    await w.say(BORIS, BORIS, f"/start t{w.table(GROUP).id}-hero")
    assert w.last(BORIS).text.startswith("Стол «Crew»")


async def test_the_chronicle_says_who_played_whom(w):
    await w.party()
    await w.say(VIKA, GROUP, "/chronicle")
    ui = w.services.contexts.for_card(w.table(GROUP))
    cast = " · ".join(
        f"{ui.words.name(hero.who)} — {name}"
        for hero, name in zip(ui.view.heroes, ("Аня", "Борис", "Вика"), strict=True)
    )
    assert cast in w.last(GROUP).document[1].decode()
