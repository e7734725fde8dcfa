"""Comments under a channel's post, chains of replies, and a forum whose topics are switched off."""

import pytest

from engine.actions import Actor, Propose
from tests.support.trouble import move, play
from tests.support.world import ANYA, BORIS, DINA, GROUP, USERS, VIKA, ZOYA, world
from tests.tgbot.gm.crew import GM, Crew, station

FORUM = -1002


@pytest.fixture
async def w(tmp_path):
    async with world(tmp_path, content=station()) as made:
        yield made


def tables(w, chat):
    return w.services.registry.get_many(w.services.store.tables.in_chat(chat))


@pytest.mark.slow
async def test_everything_for_a_table_under_a_post_is_sent_to_its_comments(w):
    post = w.tg.add_channel_post(GROUP, "Играем")
    t = await Crew(w, thread=post).gather()
    await w.restart()
    await t.move("Осмотреть")
    for command in ("/map", "/chronicle", "/help", "/hero"):
        await t.say(VIKA, command)
    await w.open(BORIS, t.card, "Меню", "Журнал", "Карта")
    await t.order("Шёпот", "Вика")
    await t.write("Тише")
    (table,) = tables(w, GROUP)
    remark = await t.say(BORIS, "ой")
    await w.say(GM, GROUP, "/bleed", reply_to=remark.id)
    assert table.state.players[2].hero.timer
    for seat in table.state.seats:
        if table.state.expedition:
            w.services.committer.commit(table, Actor(seat), Propose("return"))
    await w.settle()
    sent = w.messages(GROUP, BORIS)
    assert {it.thread_id for it in sent} == {post} and len([it for it in sent if it.photo]) == 3
    assert "откройте личный чат" in t.story and any(it.document for it in sent)
    w.assert_sound()


async def test_each_post_and_the_group_itself_have_a_table_of_their_own(w):
    threads = [w.tg.add_channel_post(GROUP, "Раз"), w.tg.add_channel_post(GROUP, "Два"), None]
    for user, thread in zip(USERS, threads, strict=False):
        await w.say(user, GROUP, "/play", thread_id=thread)
    assert [(it.thread_id, "За столом 1" in it.text) for it in w.messages(GROUP)] == [(it, True) for it in threads]


async def test_a_chain_of_replies_is_no_table(w):
    said = await w.say(ANYA, GROUP, "/play")
    for user in (BORIS, VIKA):
        said = await w.say(user, GROUP, "/play", reply_to=said.id)
    assert [len(table.state.seats) for table in tables(w, GROUP)] == [3]


async def test_a_commenter_need_not_join_the_group_to_be_the_gm(w):
    t = await Crew(w, thread=w.tg.add_channel_post(GROUP, "Играем")).gather()
    await t.order("Рассказ")
    w.tg.leave(GROUP, GM, silent=True)
    await t.write("Свет гаснет")
    assert "Свет гаснет" in t.story
    w.tg.join(GROUP, GM, silent=True)
    w.tg.remove(GROUP, GM, by=ZOYA, silent=True)
    await t.write("Я всё ещё здесь")
    assert "всё ещё здесь" not in t.story


@pytest.mark.parametrize("where", ["another post", "the same comments"])
async def test_the_campaign_under_a_deleted_post_goes_on_elsewhere(w, where):
    post, other = w.tg.add_channel_post(GROUP, "Раз"), w.tg.add_channel_post(GROUP, "Два")
    await w.party(thread=post)
    (table,) = tables(w, GROUP)
    w.tg.delete_message(GROUP, post)
    await w.say(ANYA, GROUP, "/play", thread_id=post)
    assert "под другим постом" in (await w.press(ANYA, w.card(GROUP), "Осмотреть")).text
    await w.say(ANYA, GROUP, "/play", thread_id=other if where == "another post" else post)
    notice, card = w.messages(GROUP)[-2:]
    assert notice.text.startswith("Пост") and card.buttons and tables(w, GROUP) == [table]
    assert notice.thread_id == card.thread_id == (other if where == "another post" else None)


async def test_with_topics_switched_off_commands_find_the_live_campaign(w):
    w.tg.add_group(FORUM, "Forum", members=USERS, forum=True)
    live, lobby, deleted = (w.tg.add_topic(FORUM, name) for name in "ABC")
    for thread in (live, deleted):
        await w.party(chat=FORUM, thread=thread)
    last_move = move(w, FORUM, deleted)
    await w.advance(1)
    await w.say(DINA, FORUM, "/play", thread_id=lobby)
    w.tg.delete_topic(FORUM, deleted)
    await w.tap(*last_move)
    assert w.table(FORUM, deleted).reach == "lost"
    w.tg.switch_topics(FORUM, on=False)
    await w.say(ANYA, FORUM, "/play")
    assert w.last(FORUM).id == w.feed(w.table(FORUM, live)).message_id
    await w.let_in(DINA, FORUM)
    await w.press(DINA, w.card(FORUM), "Меню")
    assert (len(w.table(FORUM, live).state.seats), len(tables(w, FORUM))) == (4, 3)
    w.tg.switch_topics(FORUM, on=True)
    await w.say(ANYA, FORUM, "/play", thread_id=live)
    await play(w, FORUM, 1, live)
    assert w.last(FORUM).thread_id == live


async def test_a_panel_under_a_post_works_though_its_taps_are_marked_as_a_topic_s(w):
    post = w.tg.add_channel_post(GROUP, "Играем")
    await w.party(thread=post)
    menu = await w.open(BORIS, w.card(GROUP, post), "Меню")
    assert w.tg.wire(menu)["is_topic_message"]
    assert not (await w.press(BORIS, menu, "Правила")).text and menu.edits == 1


async def test_topics_in_a_private_chat_share_one_game_that_answers_where_it_is_asked(w):
    w.tg.chats[ANYA].forum = True
    first, second = (w.tg.add_topic(ANYA, name) for name in ("Раз", "Два"))
    await w.say(ANYA, ANYA, "/start", thread_id=first)
    await w.press(ANYA, w.card(ANYA, first), "Создать героя")
    await w.say(ANYA, ANYA, "/play", thread_id=second)
    await w.press(ANYA, w.card(ANYA, second), "На станцию")
    await w.say(ANYA, ANYA, "/name", thread_id=second)
    await w.say(ANYA, ANYA, "Марфа", thread_id=second)
    (table,) = tables(w, ANYA)
    assert table.state.expedition and "Марфа" in w.last(ANYA, thread=second).text
    assert w.messages(ANYA, thread=first) == []
    w.assert_sound()

    w.tg.delete_topic(ANYA, second)
    w.services.cards.repost(table)
    await w.settle()
    assert w.card(ANYA).thread_id is None and table.reach == "open"


async def test_two_topics_of_a_forum_have_different_titles_and_a_typed_line_goes_to_the_console_above_it(w):
    w.tg.add_group(FORUM, "Форум", members=USERS, admins=[ZOYA], forum=True)
    await w.say(ZOYA, ZOYA, "/start")
    consoles = {}
    for name in ("Утро", "Вечер"):
        topic = w.tg.add_topic(FORUM, name)
        await w.party((ANYA,), FORUM, topic, depart=False)
        await w.say(ZOYA, FORUM, "/gm", thread_id=topic, reply_to=w.card(FORUM, topic).id)
        consoles[name] = w.last(ZOYA)
        assert f"Форум › {name}" in consoles[name].text
    morning = tables(w, FORUM)[0]
    await w.advance(5)
    await w.press(ANYA, w.card(FORUM, morning.thread_id), "На станцию")
    await w.say(ZOYA, ZOYA, "/enemy Звонарь")
    assert "Форум › Вечер" in w.last(ZOYA).text
    await w.say(ZOYA, ZOYA, "/enemy Пономарь", reply_to=consoles["Утро"].id)
    assert "Форум › Утро" in w.last(ZOYA).text
