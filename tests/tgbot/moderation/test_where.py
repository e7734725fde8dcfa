"""Where games go on, who opens a table, and putting one away."""

import pytest

from tests.support.world import ANYA, BORIS, DINA, labels
from tests.tgbot.moderation.public import ADMIN, PUBLIC, TROLL, Place, public_place, tables_in

QUESTIONS = ("/top", "/profile", "/daily", "/rules", "/scenarios", "/hero", "/settings", "/map", "/help", "/kick")


async def test_a_question_is_answered_and_opens_no_table(w, t):
    for command in QUESTIONS:
        asked = await t.say(DINA, command)
        assert t.last.reply_to == asked.id, command
    assert tables_in(w) == []


async def test_the_buttons_of_an_answer_work_with_no_table(w, t):
    await t.say(DINA, "/rules")
    rules = await w.open(DINA, t.last, "Правила")
    assert (rules.ephemeral_for, rules.thread_id) == (DINA, t.thread)
    assert "Назад" in labels(await w.open(DINA, rules, labels(rules)[0]))
    await t.say(DINA, "/profile")
    assert "Личное дело" in (await w.open(DINA, t.last, "Профиль")).text
    await t.say(DINA, "/top")
    assert (await w.press(DINA, t.last, "Скрыть мои")).text
    assert tables_in(w) == []
    w.tg.refusals[:] = [it for it in w.tg.refusals if "not modified" not in it.description]  # The ranking is empty.


async def test_here_keeps_games_in_one_topic_and_puts_the_others_away_whole(w, forum):
    other = Place(w, PUBLIC, w.tg.add_topic(PUBLIC, "Болталка"))
    await other.set_out()
    card, before = other.card, other.snapshot
    stale = card.buttons[0][0].data
    await forum.say(TROLL, "/here")
    assert "решает админ" in forum.last.text
    await forum.say(ADMIN, "/here", anonymous=True)
    assert "только здесь" in forum.last.text and card.buttons == []

    await w.restart()
    sent = len(w.messages(PUBLIC))
    for command in ("/play", "/join", "/gm", "/next", "/here", "/close", *QUESTIONS):
        await other.say(TROLL, command)
        await w.say(ANYA, PUBLIC, command)
    await other.reply(ANYA, card, "осматриваю дверь")
    assert "в одной теме" in (await w.tap(ANYA, card, stale)).text
    await w.advance(3600)
    assert len(w.messages(PUBLIC)) == sent and other.snapshot == before
    await forum.set_out()

    await forum.say(ADMIN, "/here")
    await other.say(ANYA, "/play")
    await other.move("Осмотреть")


async def test_an_admin_moves_the_games_from_a_topic_that_is_gone(w, forum):
    await forum.say(ADMIN, "/here")
    w.tg.delete_topic(PUBLIC, forum.thread)
    other = Place(w, PUBLIC, w.tg.add_topic(PUBLIC, "Новая"))
    await other.say(ADMIN, "/here")
    await other.set_out()


async def test_here_under_a_post_silences_the_rest_of_the_group(w):
    t = public_place(w, "comments")
    await t.say(ADMIN, "/here")
    await w.say(TROLL, PUBLIC, "/play")
    await w.say(TROLL, PUBLIC, "/play", thread_id=w.tg.add_channel_post(PUBLIC, "Другой пост"))
    await t.set_out()
    assert len(tables_in(w)) == 1


async def test_an_admin_can_keep_the_opening_of_tables_to_admins(w, t):
    await t.say(ADMIN, "/settings", anonymous=True)
    page = t.last
    assert "решает админ" in (await w.press(TROLL, page, "только админ")).text
    await w.press(ADMIN, page, "только админ")
    assert "открывает только админ" in page.text
    for command in ("/play", "/join", "/go", "/gm", "/next"):
        await t.say(TROLL, command)
        assert "только админ" in t.last.text
    assert tables_in(w) == []
    await t.say(ADMIN, "/play", anonymous=True)
    await t.say(ANYA, "/join")
    assert t.is_seated(ANYA)


@pytest.mark.parametrize("closer", [ADMIN, ANYA])
async def test_a_closed_table_keeps_everything_and_its_clocks_stand(w, t, closer):
    await t.set_out()
    await t.say(BORIS, "/close")
    assert t.table.reach == "open"
    card, before = t.card, t.snapshot
    stale = card.buttons[0][0].data
    await t.say(closer, "/close")
    await w.restart(down_for=60)
    await w.advance(7200)
    assert "убран" in (await w.tap(ANYA, card, stale)).text
    await t.say(BORIS, "/say эй")
    assert "убран" in t.last.text and t.snapshot == before
    await t.say(BORIS, "/play")
    await t.move("Осмотреть")


async def test_rules_and_bars_follow_a_group_that_is_upgraded(w):
    t = public_place(w, "plain")
    await t.set_out()
    await t.reply(ADMIN, await t.say(TROLL, "ха"), "/kick")
    t.chat = w.tg.upgrade(PUBLIC)
    await t.say(TROLL, "/join")
    assert not t.is_seated(TROLL)
