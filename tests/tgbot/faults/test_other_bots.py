"""Beside another bot, a bare command may never arrive, so the bot prints commands with its own name."""

import re

import pytest

from tests.support.world import ANYA, BORIS, DINA, GROUP, VIKA, world
from tests.tgbot.gm.crew import Crew, station


@pytest.fixture
async def w(tmp_path):
    async with world(tmp_path, content=station()) as made:
        yield made
        made.assert_sound()


def printed(text, name):
    return re.search(rf"/{name}\b\S*?(?=[.,;]?(\s|$))", text)[0]


async def retype(w, user, text, name, rest=""):
    w.tg.post_as_other_bot(GROUP, "Погода: ясно")
    await w.say(user, GROUP, printed(text, name) + rest)


async def test_what_the_bot_prints_in_a_group_reaches_it(w):
    await w.say(ANYA, GROUP, "/map")
    await retype(w, ANYA, w.last(GROUP).text, "play")
    await w.press(ANYA, w.card(GROUP), "На станцию")
    refused = await w.press(BORIS, w.card(GROUP), "Осмотреть")
    await retype(w, BORIS, refused.text, "join")
    assert w.table(GROUP).state.knocking
    await w.say(VIKA, GROUP, "/help")
    assert re.findall(r"/\w+\b(?!@silence_bot)", w.last(GROUP).text) == []


async def test_peoples_own_words_keep_their_commands_as_typed(w):
    t = await Crew(w).gather()
    await t.say(ANYA, "/do")
    await retype(w, ANYA, w.last(GROUP).text, "do", " пишу на стене /play")
    assert re.search("пишу на стене /play$", t.story, re.MULTILINE)


@pytest.mark.parametrize(("asked", "told"), [("/leave", "play"), ("/gm", "gm"), ("/help", "join")])
async def test_what_it_says_in_private_to_type_in_a_group_reaches_it(w, asked, told):
    await w.say(DINA, DINA, asked)
    await retype(w, DINA, w.last(DINA).text, told)
    assert w.table(GROUP)


async def test_commands_for_the_private_chat_stay_short(w):
    await w.say(DINA, DINA, "/help")
    assert [printed(w.last(DINA).text, name) for name in ("play", "map")] == ["/play", "/map"]
