"""Barring a person, by an admin, by a host and by Telegram itself."""

import pytest

from tests.support.trouble import forget
from tests.support.world import ANYA, BORIS, DINA, GLEB, VIKA, labels, world
from tests.tgbot.community import habits
from tests.tgbot.moderation.public import ADMIN, PLACES, PUBLIC, TROLL, Place, public_place


async def troll_speaks(t):
    await t.set_out()
    await t.say(TROLL, "/name Гадость")
    return await t.say(TROLL, "/say мерзкие слова")


def shows_the_troll(t):
    return [word in t.card.text for word in ("Егор", "Гадость", "мерзкие")]


async def test_one_command_rids_an_admin_of_a_troll_and_one_tap_undoes_it(w, t):
    post = await troll_speaks(t)
    hero = t.hero(TROLL).uid
    assert all(shows_the_troll(t))
    await t.reply(ADMIN, post, "/kick")
    (notice,) = [it for it in w.messages(t.chat) if "Егор больше не играет в этом чате" in it.text]
    await w.restart()
    await t.say(ANYA, "/play")
    assert not t.is_seated(TROLL) and not any(shows_the_troll(t))
    assert "закрыли игру" in (await t.press(TROLL, "Сесть")).text
    await t.say(ANYA, "/chronicle")
    assert "мерзкие" not in t.last.document[1].decode()

    assert "решает админ" in (await w.press(ANYA, notice, "Отменить")).text
    await w.press(ADMIN, notice, "Отменить")
    assert "Егор снова может играть" in w.story(t.chat)
    await t.say(TROLL, "/join")
    assert t.hero(TROLL).uid == hero and "Гадость" in t.card.text


async def test_three_taps_do_the_same(w, t):
    await troll_speaks(t)
    page = await w.open(ADMIN, t.card, "Меню", "Порядок в чате")
    await w.press(ADMIN, page, "Выгнать: Егор")
    assert not t.is_seated(TROLL) and not any(shows_the_troll(t))
    await w.press(ADMIN, page, "Вернуть: Егор")
    assert t.table.barred == set()


async def test_an_anonymous_admin_replies_to_a_post_that_the_bot_sent_for_the_troll(w, t):
    await t.set_out()
    await w.open(TROLL, t.card, "Меню", "Реплика")
    await w.say(TROLL, TROLL, "все на spam.com")
    (post,) = [it for it in w.messages(t.chat) if "spam.com" in it.text]
    await t.reply(ADMIN, post, "/kick", anonymous=True)
    assert not t.is_seated(TROLL)
    await t.reply(ADMIN, post, "/unkick", anonymous=True)
    assert t.table.barred == set()


async def test_an_anonymous_admin_uses_the_whole_page(w, t):
    await t.set_out()
    await t.say(ADMIN, "/kick", anonymous=True)
    page = t.last
    assert all(
        [
            (await w.press(DINA, page, it)).text
            for it in ("Выгнать: Аня", "Места закрыты", "только здесь", "Убрать стол")
        ]
    )
    for label in ("Выгнать: Егор", "Места закрыты", "только здесь"):
        await w.press(ADMIN, page, label)
    await t.say(DINA, "/join")
    assert "закрыт для новых" in t.last.text
    assert not t.is_seated(TROLL) and "только здесь" in page.text and "Сесть" not in labels(t.card)
    await w.press(ADMIN, page, "Убрать стол")
    assert t.table.reach == "closed" and "Убрать стол" not in labels(page)


async def test_a_host_bars_only_from_their_own_table_and_never_an_admin(w, forum):
    post = await troll_speaks(forum)
    await forum.reply(BORIS, post, "/kick")
    await forum.reply(ANYA, await forum.say(ADMIN, "привет"), "/kick")
    assert "выгнать нельзя" in forum.last.text and forum.is_seated(TROLL)
    await forum.reply(ANYA, post, "/kick")
    assert "за этим столом" in w.story(PUBLIC) and not forum.is_seated(TROLL)
    other = Place(w, PUBLIC, w.tg.add_topic(PUBLIC, "Другая"))
    await other.set_out((TROLL, VIKA))
    await forum.reply(ANYA, post, "/unkick")
    await forum.say(TROLL, "/join")
    assert forum.is_seated(TROLL)


async def test_an_admin_bars_from_every_table_a_gm_and_one_who_only_asks_for_a_seat(w, forum):
    await forum.set_out((ANYA, BORIS))
    await forum.say(TROLL, "/join")
    other = Place(w, PUBLIC, w.tg.add_topic(PUBLIC, "Другая"), gm=TROLL)
    await other.gather()
    await forum.reply(ADMIN, await forum.say(TROLL, "ха"), "/kick")
    assert (forum.state.knocking, other.state.master.seat) == ([], None)


async def test_deleting_ones_data_does_not_lift_a_bar(w, forum):
    await forum.reply(ADMIN, await troll_speaks(forum), "/kick")
    await forget(w, TROLL)
    assert "закрыли игру" in (await forum.press(TROLL, "Сесть")).text
    page = await w.open(ADMIN, forum.card, "Меню", "Порядок в чате", "Вернуть")
    assert "Егор" not in page.text and "Просьба" in (await forum.press(TROLL, "Сесть")).text


async def test_a_host_who_is_banned_in_silence_loses_the_table_and_their_words_are_not_sent_again(w, t):
    await t.set_out((TROLL, ANYA, BORIS), depart=False)
    await t.say(TROLL, "/name Гадость")
    await t.say(TROLL, "/say мерзкие слова")
    w.tg.remove(t.chat, TROLL, by=ADMIN, silent=True)
    await w.advance(61)
    since = len(w.tg.calls)
    await t.say(ANYA, "/play")
    assert t.state.host == t.seat(ANYA) and not any(shows_the_troll(t))
    assert not any("мерзкие" in it.params.get("text", "") for it in w.tg.calls[since:])
    w.tg.join(t.chat, TROLL)
    await t.say(TROLL, "/join")
    assert t.is_seated(TROLL)


async def test_a_muted_player_keeps_the_seat_and_plays_again_within_a_minute_of_the_end(w, t):
    await t.set_out()
    await t.say(ANYA, "/settings")
    await w.open(ANYA, t.last, "Настройки", "Без часов")
    w.tg.chats[t.chat].muted.append(TROLL)
    await w.advance(61)
    asked = w.tg.counts["getChatMember"]
    for _ in range(3):
        assert "нельзя писать" in (await t.press(TROLL, "Осмотреть")).text
    assert w.tg.counts["getChatMember"] == asked + 1 and t.is_seated(TROLL)
    w.tg.chats[t.chat].muted.clear()
    await w.advance(61)
    await t.pick(TROLL, "Осмотреть")


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("how", ["kicked", "banned"])
async def test_they_leave_the_chats_ranking(tmp_path, place, how):
    async with world(tmp_path, content=habits.STATION) as w:
        t = public_place(w, place)
        await habits.begin_daily(w, TROLL)
        await habits.go_home(w, TROLL, [TROLL])
        asked = await t.say(TROLL, "/top")
        assert "Егор" in t.last.text
        if how == "kicked":
            await t.reply(ADMIN, asked, "/kick")
        else:
            w.tg.remove(t.chat, TROLL, by=ADMIN, silent=True)
        await w.advance(61)
        await t.say(GLEB, "/top")
        assert "Рейтинг" in t.last.text and "Егор" not in t.last.text
        await t.reply(ADMIN, asked, "/unkick")
        await t.say(GLEB, "/top")
        assert ("Егор" in t.last.text) == (how == "kicked")
        w.assert_sound()


async def test_a_trolls_own_table_is_free_as_soon_as_they_are_barred(w, t):
    await t.set_out((TROLL,))
    await t.reply(TROLL, await t.say(VIKA, "а мне можно?"), "/kick")
    await w.open(TROLL, t.card, "Меню", "Настройки", "Порядок в чате", "Места закрыты")
    post = await t.say(TROLL, "ха")
    await t.reply(ADMIN, post, "/kick")
    await t.say(VIKA, "/join")
    assert t.is_seated(VIKA) and not t.table.is_on_station
    await t.reply(ADMIN, post, "/kick")
    assert "уже выгнан" in t.last.text
