"""Maps and chronicles: whose turn it is, who gets to see them, and what comes when they cannot be sent."""

import asyncio
import re
import threading

import pytest

from tests.support.players import reach
from tests.support.trouble import time_out_held_calls, turn_back_at_once
from tests.support.world import ANYA, BORIS, GROUP, VIKA, ZOYA, button, labels, world
from tgbot.features.chronicle import screens, sending
from tgbot.features.chronicle.sending import PARTS_AT_ONCE
from tgbot.pictures.station.picture import draw_aside
from tgbot.sandbox.api.methods import METHODS
from tgbot.sandbox.errors import bad_request
from tgbot.telegram.calling import TRIES


@pytest.fixture
async def w(tmp_path):
    async with world(tmp_path) as made:
        yield made


def files(w, method):
    return [call.params["chat_id"] for call in w.tg.calls if call.method == method]


def hold_the_first_chronicle(monkeypatch, worded_for=None):
    """Returns an event that says its wording has begun, and one that lets it go on."""
    loop, began, go_on, sections = asyncio.get_running_loop(), asyncio.Event(), threading.Event(), screens.sections

    def held(ui, entries):
        assert threading.current_thread() is not threading.main_thread()
        if worded_for is not None:
            worded_for.append(ui.chat.table_id)
        loop.call_soon_threadsafe(began.set)
        go_on.wait()
        return sections(ui, entries)

    monkeypatch.setattr(screens, "sections", held)
    return began, go_on


@pytest.mark.slow
async def test_taps_are_answered_while_a_chronicle_is_worded_and_people_take_turns(w, monkeypatch):
    groups = [GROUP - 1, GROUP - 2, GROUP - 3]
    for group in groups:
        w.tg.add_group(group, "Свои", members=[ANYA])
        await w.party([ANYA], group)
    await w.solo(BORIS)
    await w.solo(VIKA, depart=False)
    began, go_on = hold_the_first_chronicle(monkeypatch)
    try:
        for group in groups:
            w.tg.say(ANYA, group, "/chronicle")
        w.tg.say(BORIS, BORIS, "/chronicle")
        await w.until(began.is_set)
        tap = w.tg.tap(VIKA, w.card(VIKA), button(w.card(VIKA), "На станцию").data)
        await w.tg.until(lambda: tap.answered and "Отсек 1" in w.story(VIKA))
        assert files(w, "sendDocument") == []
    finally:
        go_on.set()
    await w.settle()
    assert files(w, "sendDocument") == [groups[0], BORIS, *groups[1:]]


@pytest.mark.slow
async def test_a_long_chronicle_holds_up_no_map_and_another_chronicle_for_one_file(w, monkeypatch):
    await w.solo()
    await reach(w, ANYA, [ANYA], "doors", 2)
    await w.solo(BORIS)
    monkeypatch.setattr(screens, "PART_BYTES", 1)
    worded_for = []
    began, go_on = hold_the_first_chronicle(monkeypatch, worded_for)
    try:
        w.tg.say(ANYA, ANYA, "/chronicle")
        await w.until(began.is_set)
        w.tg.say(BORIS, BORIS, "/chronicle")
        w.tg.say(BORIS, BORIS, "/map")
        await w.tg.until(lambda: files(w, "sendPhoto") == [BORIS])
        await w.until(lambda: w.services.workshop.files._waiters)
    finally:
        go_on.set()
    await w.settle()
    # Files that are ready go out side by side, so only the order of their wording is certain.
    assert worded_for[:2] == [w.table(ANYA).id, w.table(BORIS).id]
    assert files(w, "sendDocument").count(ANYA) == PARTS_AT_ONCE


async def tap_the_map_too_late(w, monkeypatch):
    async def slowly(chart):
        w.clock.move_to(w.clock.now() + 16)
        return await draw_aside(chart)

    monkeypatch.setattr(sending, "draw_aside", slowly)
    return await w.press(BORIS, w.card(GROUP), "Карта")


def shows_the_map(messages):
    return any(it.photo or "0. Шлюз" in it.text for it in messages)


@pytest.mark.parametrize("classic", [False, True])
@pytest.mark.parametrize("private", ["open", "never opened", "takes no photo"])
@pytest.mark.slow
async def test_a_tapped_map_that_cannot_be_ephemeral_is_never_public(tmp_path, monkeypatch, classic, private):
    async with world(tmp_path, classic=classic) as w:
        if private != "never opened":
            await w.say(BORIS, BORIS, "/start")
        if private == "takes no photo":
            w.tg.chats[BORIS].can_send_photos = False
        await w.party([BORIS])  # A party's card has no room for the map's button.
        await reach(w, GROUP, [BORIS], "doors", 1)
        before = w.messages(GROUP)
        tap = await tap_the_map_too_late(w, monkeypatch)
        assert ("в личный чат" in tap.text) == classic
        if private == "never opened":
            invitation = w.last(GROUP)
            assert invitation.text.startswith("Борис, карта ждёт")
            w.tg.open_link(BORIS, invitation.buttons[0][0].url)
            await w.settle()
        else:
            assert w.messages(GROUP) == before
        assert shows_the_map([w.last(BORIS)]) and "Стол «Crew»" in w.last(BORIS).text
        assert bool(w.last(BORIS).photo) == (private != "takes no photo")
        assert not shows_the_map(w.messages(GROUP))


async def test_the_link_to_a_map_gives_nothing_to_a_stranger(w):
    await w.party()
    await w.say(ZOYA, ZOYA, f"/start t{w.table(GROUP).id}-map")
    assert files(w, "sendPhoto") == []


async def test_where_files_are_forbidden_the_map_comes_in_words_and_the_chronicle_says_why(w, monkeypatch):
    for method, kind in (("sendPhoto", "photos"), ("sendDocument", "documents")):

        def refuse(*_, kind=kind):
            raise bad_request(f"not enough rights to send {kind} to the chat")

        monkeypatch.setitem(METHODS, method, refuse)
    await w.party()
    await w.open(BORIS, w.card(GROUP), "Меню", "Журнал", "Карта")
    assert "0. Шлюз" in w.last(GROUP, BORIS).text and "Шлюз" not in w.last(GROUP, VIKA).text
    await w.say(ANYA, GROUP, "/map")
    assert "запрещено отправлять фото" in w.last(GROUP).text and re.search(
        r"^1\. .* вы здесь$", w.last(GROUP).text, re.M
    )
    await w.say(ANYA, GROUP, "/chronicle")
    assert "отправлять файлы в этом чате боту запрещено" in w.last(GROUP).text


async def test_a_file_that_keeps_failing_or_hangs_gives_way_to_text_within_half_a_minute(w):
    await w.solo()
    w.tg.fail("502", "sendPhoto", times=99)
    await w.say(ANYA, ANYA, "/map")
    await w.advance(30)
    assert w.story(ANYA).count("Картинку отправить не удалось") == 1 and "0. Шлюз" in w.story(ANYA)
    assert w.last(ANYA) is w.card(ANYA)

    w.tg.fail("timeout", "sendDocument")
    w.tg.say(ANYA, ANYA, "/chronicle")
    await w.tg.until(lambda: files(w, "sendDocument"))
    w.clock.move_to(w.clock.now() + 29)
    await w.settle()
    assert "Файл с хроникой отправить не удалось" in w.story(ANYA)
    assert len(files(w, "sendDocument")) == 1


@pytest.mark.parametrize("trouble", ["504", "timeout", "forbidden"])
@pytest.mark.slow
async def test_an_endings_picture_that_cannot_be_sent_holds_up_nothing(tmp_path, trouble):
    async with world(tmp_path, pacing=True) as w:
        await w.say(ANYA, GROUP, "/play")
        await w.say(ANYA, GROUP, "/go")
        if trouble == "forbidden":
            w.tg.chats[GROUP].can_send_photos = False
        else:
            w.tg.fail(trouble, "editMessageMedia", times=99)
        time_out_held_calls(w)
        await turn_back_at_once(w, GROUP)
        await w.advance(12)
        summary, card = w.messages(GROUP)[-2:]
        assert (labels(summary), summary.photo, "На станцию" in labels(card)) == (["Хроника", "Поделиться"], None, True)
        await w.advance(300)
        assert 1 <= len(files(w, "editMessageMedia")) <= TRIES
        assert (w.services.tasks.running, w.last(GROUP)) == (set(), card)
