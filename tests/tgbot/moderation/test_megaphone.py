"""Nobody can make the bot shout for them, or spend a table's messages from the audience."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markupsafe import Markup

from tests.support.trouble import calls_to
from tests.support.world import ANYA, BORIS, DINA, NAMES, USERS, labels, world
from tests.tgbot.community import habits
from tests.tgbot.gm.crew import GM, station
from tests.tgbot.moderation.public import ADMIN, PLACES, TROLL, live_parts, public_place
from tgbot.sandbox.entities import normalize_text
from tgbot.telegram import text
from tgbot.telegram.inert import JOINER, inert, inert_markup

LOUD = ("@ivan1 @olga2", "https://a.com/x", "t.me/spam", "/leave", "tg://resolve?domain=x")


@given(st.lists(st.sampled_from([*LOUD, *"@/.: \n<", "ivan1", "com", "Марфа", "<b>", "&"])).map("".join))
def test_inert_text_reads_the_same_and_holds_no_link(words):
    made = text.plain(inert_markup(Markup("<i>{}</i><b>{}</b>").format(words[:3], words[3:])))
    assert made == inert(words) == inert(made) and made.replace(JOINER, "") == words
    assert normalize_text(made, [])[1] == []


@pytest.mark.parametrize("place", PLACES)
async def test_a_name_is_never_live_on_a_card_or_a_list(tmp_path, place):
    async with world(tmp_path, content=habits.STATION, names=(*LOUD, *NAMES[5:])) as w:
        t = public_place(w, place)
        await t.set_out(USERS[:5], depart=False)
        for user, name in zip(USERS, (*LOUD[1:], LOUD[0]), strict=False):
            await t.say(user, f"/name {name}")
            await t.say(user, "/roll 3")
        await t.say(BORIS, "/gm")
        await habits.begin_daily(w, ANYA)
        await habits.go_home(w, ANYA, [ANYA])
        await t.say(ANYA, "/top")
        await t.press(ANYA, "На станцию")
        await t.say(ANYA, "/map")
        for path in (
            ("Герой", "Досье"),
            ("Меню", "Настройки", "Имена"),
            ("Меню", "Настройки", "Порядок", "Выгнать: t"),
        ):
            await w.open(ANYA, t.card, *path)
        shown = w.messages(t.chat, ANYA)
        assert all(name in w.story(t.chat).replace(JOINER, "") for name in LOUD)
        assert [part for it in shown for part in live_parts(it)] == []
        w.assert_sound()


async def test_a_gms_invention_is_not_live_either(w, t):
    await t.gather()
    await w.say(GM, GM, "/enemy @ivanov")
    await w.press(GM, w.last(GM), "В бой")
    assert "ivanov" in t.card.text and [part for it in w.messages(t.chat) for part in live_parts(it)] == []


@pytest.mark.parametrize("pace", ["Живой", "Неспешный"])
async def test_a_posts_mention_and_link_are_live_once_however_often_the_card_comes(w, t, pace):
    await t.gather()
    await w.open(ANYA, t.card, "Меню", "Настройки", pace)
    link = [{"type": "text_link", "offset": 5, "length": 3, "url": "https://a.com/"}]
    await t.say(BORIS, "/say тут @ivan1", entities=link)
    await t.say(BORIS, "/do зову @olga2")
    await t.order("Нет")
    plain = await t.say(BORIS, "/say тихо")
    for _ in range(3):
        await t.say(ANYA, "/play")
    w.tg.edit(plain, "/say громко @petr3")
    await t.say(ANYA, "/play")
    await t.move("Осмотреть")
    live = [part for it in w.messages(t.chat) for part in live_parts(it)]
    assert sorted(live) == ["@ivan1", "@olga2", *["@petr3"] * (pace == "Неспешный"), "https://a.com/"]
    sent = [it.params["text"] for it in w.tg.calls if it.method == "sendMessage" and it.params["chat_id"] == t.chat]
    assert sum("@ivan1" in it for it in sent) == sum("@olga2" in it for it in sent) == 1


async def test_a_spectator_changes_no_setting_and_rolls_no_dice(w, t):
    await t.set_out(depart=False)
    before = t.snapshot
    assert "не за столом" in (await t.press(DINA, "English")).text
    await t.say(DINA, "/roll 5")
    await t.say(DINA, "/top")
    top = t.last
    assert "игроки и админы" in (await w.press(DINA, top, "Присылать итоги")).text
    settings = await w.open(DINA, t.card, "Меню", "Настройки")
    assert all([(await w.press(DINA, settings, it)).text for it in ("Без часов", "Пощада", "Гости")])
    assert (t.snapshot, t.table.language) == (before, "ru")
    await w.press(TROLL, top, "Присылать итоги")
    await w.press(ADMIN, top, "Не присылать")
    assert "Присылать итоги дня" in labels(top)


@pytest.mark.slow
@pytest.mark.parametrize("place", PLACES)
async def test_a_crowd_of_spectators_gets_a_few_messages_between_them(tmp_path, place):
    async with world(tmp_path, content=station(), pacing=True) as w:
        t, crowd = public_place(w, place), range(500, 530)
        for user in crowd:
            w.tg.add_user(user, "Зевака")
            w.tg.join(t.chat, user, silent=True)
        await t.say(ANYA, "/go")
        await w.advance(30)
        since = len(w.tg.calls)
        for number, user in enumerate([*crowd] * 4):
            await t.say(user, ("/play", "/top", "/roll 5", "/help", "/hero", "/say эй", "/rules")[number % 7])
            await w.advance(0.5)
        assert len(calls_to(w, t.chat, since)) <= 7
        await t.say(DINA, "/join")
        assert t.state.knocking == [t.seat(DINA)]
        await w.advance(10)
        asked = await t.say(ANYA, "/hero")
        await w.advance(1)
        assert t.last.reply_to == asked.id
