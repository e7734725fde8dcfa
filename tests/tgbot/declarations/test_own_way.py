"""With no GM, a player's words become a roll of their own choosing."""

import pytest

from engine import events as ev
from engine.phases import Phase
from locales import languages, locale
from tests.support import engine_content as make
from tests.support.trouble import forget, on_disk
from tests.support.world import ANYA, BORIS, GLEB, GROUP, labels, world
from tests.tgbot.gm import crew
from tests.tgbot.play.friends import PLAYERS, friends, station
from tgbot.features.declarations.logic import leanings, may_be_a_move

ALL_ROUND = {"might": 6, "control": 6, "mind": 6, "defence": 6}
HEROES = {key: make.hero_type(wounds=12, attributes=ALL_ROUND) for key in "abc"}


def newest(w, chat, user=None):
    return next(message for message in reversed(w.messages(chat, user)) if message.buttons)


@pytest.mark.parametrize(
    ("words", "attribute", "purpose"),
    [
        ("Выламываю решётку ломом", "might", "through"),
        ("осторожно обшариваю шкафчики", "control", "search"),
        ("Изучаю схему на стене, чтобы узнать дорогу", "mind", "find_out"),
        ("I force the hatch and squeeze through", "might", "through"),
    ],
)
def test_the_words_point_to_an_attribute_and_a_purpose_in_any_form(words, attribute, purpose):
    assert {attribute, purpose} <= leanings(words).keys()


@pytest.mark.parametrize("words", ["ахаха", "ну да", "спасибо!", "👍", "+"])
def test_small_talk_is_no_move(words):
    assert not may_be_a_move(words, "Ну и темно же тут. Спасения нет.")


@pytest.mark.parametrize("code", languages())
def test_each_table_of_results_has_eight_different_lines(code):
    words = locale(code)
    for table in words.keys("turned_out"):
        assert len(set(words.plain(f"turned_out.{table}").splitlines())) >= 8, table


async def test_alone_plain_text_is_an_idea_with_the_likeliest_pair_on_top(tmp_path):
    async with world(tmp_path, content=station(types=HEROES)) as w:
        await w.solo()
        await w.say(ANYA, ANYA, "Изучаю <b>схему</b> на стене")
        card = w.card(ANYA)
        assert "Изучаю <b>схему</b> на стене" in card.text and "не открыли" in card.text
        assert labels(card)[0].startswith("Ум: разведать")
        await w.press(ANYA, card, labels(card)[0])
        assert "пробует разведать по-своему: Изучаю <b>схему</b> на стене" in w.story(ANYA)
        assert "По-своему" not in labels(w.card(ANYA))
        await w.say(ANYA, ANYA, "и ещё раз")
        assert "в сцене это можно раз" in w.story(ANYA)
        w.assert_sound()


async def test_in_a_group_only_a_players_reply_that_says_something_is_answered(tmp_path):
    async with friends(tmp_path, station(types=HEROES)) as t:
        before, shown = t.state.serial, len(t.w.messages(GROUP))
        await t.w.say(BORIS, GROUP, "обыскиваю тут все шкафы")
        await t.w.say(BORIS, GROUP, "ахаха", reply_to=t.card.id)
        await t.w.say(GLEB, GROUP, "обыскиваю тут все шкафы", reply_to=t.card.id)
        assert (t.state.serial, len(t.w.messages(GROUP))) == (before, shown)

        await t.w.say(BORIS, GROUP, "обыскиваю тут все шкафы", reply_to=t.card.id)
        offer = newest(t.w, GROUP)
        assert "обыскать" in labels(offer)[0] and BORIS in t.awaited
        await t.w.press(ANYA, offer, labels(offer)[0])
        assert not t.state.picks
        await t.w.press(BORIS, offer, labels(offer)[0])
        assert BORIS not in t.awaited and f"Борис — по-своему, {labels(offer)[0].split()[-1]}" in t.card.text


@pytest.mark.parametrize("classic", [False, True])
async def test_a_fight_and_a_scene_are_played_by_words_alone_across_a_restart_and_then_forgotten(tmp_path, classic):
    async with friends(tmp_path, station(enemy={"wounds": 8}, types=HEROES), classic=classic) as t:
        w = t.w

        async def declare(user, words):
            await w.advance(20)
            await w.say(user, GROUP, f"/do {words}")
            await w.press(user, offer := newest(w, GROUP), labels(offer)[0])

        await declare(ANYA, "роняю на неё шкаф, тайный приём")
        await w.restart()
        while t.state.phase == Phase.COMBAT:
            await declare(t.awaited[0], "бью её трубой")
        assert t.state.phase == Phase.ROOM
        for user in PLAYERS:
            await declare(user, f"обыскиваю гнездо {user}")
        assert t.state.phase == Phase.DOORS and t.state.expedition.loot > 0
        assert not [it for it in t.events(ev.Attacked) if it.who.seat]
        assert "роняю на неё шкаф, тайный приём" in t.story

        assert on_disk(w, "тайный приём")
        await forget(w, ANYA)
        assert not on_disk(w, "тайный приём") and not on_disk(w, f"гнездо {ANYA}")
        assert on_disk(w, f"гнездо {BORIS}")


async def test_a_long_idea_with_a_spoiler_reaches_the_chat_whole_and_stays_hidden(tmp_path):
    async with friends(tmp_path, station(types=HEROES)) as t:
        words = "/do ключ " + "обыскиваю шкаф, " * 200 + "и всё"
        await t.w.say(ANYA, GROUP, words, entities=[{"type": "spoiler", "offset": 4, "length": 4}])
        offer = newest(t.w, GROUP)
        assert "<tg-spoiler>ключ</tg-spoiler>" in offer.html
        await t.w.press(ANYA, offer, labels(offer)[0])
        await t.pick("Не лезть", *PLAYERS[1:])
        await t.w.advance(20)
        (post,) = (it for it in t.w.messages(GROUP) if it.text.endswith("и всё"))
        assert "<tg-spoiler>ключ</tg-spoiler>" in post.html


async def test_the_enemy_that_the_words_name_is_the_target_until_another_is_picked(tmp_path):
    async with world(tmp_path, content=crew.station()) as w:
        t = await crew.Crew(w).gather()
        await t.fight()
        await t.fight("Голем")
        await t.order("Настройки", "Уступить место", "боту")
        await t.say(ANYA, "/do роняю шкаф на голема")
        offer = newest(w, GROUP)
        assert {"✔ Голем", "Крыса"} <= set(labels(offer))
        await w.open(ANYA, offer, "Крыса", "ранить")
        assert t.state.picks[t.seat(ANYA)][0].target == t.state.expedition.fight.foes[0].uid
