"""Whole expeditions in each language, with everything that was ever on screen proofread."""

import html
import re

import pytest

from locales import locale
from tests.support.world import GLEB, GROUP, world
from tests.tgbot.languages.proofreading import (
    NAMES,
    TABLES,
    everything_shown,
    flaws,
    open_table,
    play_until,
    strange_signs,
)
from tgbot.ui import summary as summaries

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    "text",
    ["Loot: None.", "card.title", "walk_on", "{{ name }}", "Who(1)", "['a']", "Ann&#39;s", "<b>x", "Ход", "hits ."],
)
def test_the_proofreader_notices(text):
    assert flaws(text, "en")


def chronicle_lines(message):
    page = re.sub(r"<style>.*</style>", "", message.document[1].decode(), flags=re.S)
    return [html.unescape(line).strip() for line in re.sub(r"<[^>]*>", "", page).splitlines()]


@pytest.mark.parametrize("code", ["ru", "en"])
@pytest.mark.parametrize("kind", TABLES)
async def test_nothing_but_the_language_shows(tmp_path, code, kind):
    (chat, users), words = TABLES[kind], locale(code).in_chat("silence_bot", group=kind == "group")
    async with world(tmp_path, seed=f"{kind}-{code}", names=NAMES[code]) as w:
        since = await open_table(w, chat, users, code)
        card = w.card(chat)
        first = card.buttons[0][0].data
        if chat == GROUP:
            assert (await w.tap(GLEB, card, first)).text == words.plain("refusal.not_seated")
        path = ("more", "journal", "map") if chat == GROUP else ("map",)
        await w.open(users[0], card, *(words.plain(f"button.{key}") for key in path))
        (plan,) = [message for message in w.messages(chat, users[0]) if message.photo]
        assert plan.text.startswith(words.plain("map.caption"))

        await play_until(w, chat, users, lambda state: state.ending)
        assert (await w.tap(users[0], card, first)).text == words.plain("refusal.stale")
        summary = [message for message in w.messages(chat) if message.photo][-1]
        assert words.plain(f"ending.{w.table(chat).state.ending}") in summary.text
        await w.press(users[0], summary, words.plain("button.chronicle"))
        (book,) = [message for message in w.messages(chat) if message.document]
        assert f'<html lang="{code}">' in book.document[1].decode()
        for command in ("/hero", "/rules", "/settings"):
            await w.say(users[0], chat, command)

        ui = w.services.contexts.for_card(w.table(chat))
        chart = summaries.chart(ui)
        drawn = [chart.title, chart.subtitle, *chart.legend.values(), *(room.name for room in chart.rooms)]
        shown = {*everything_shown(w.tg.calls[since:]), *chronicle_lines(book), *drawn}
        assert len(shown) > 50 and {flaw for text in shown for flaw in flaws(text, code)} == set()
        assert strange_signs(shown) == set()
        w.assert_sound()
