"""Things that happen while a call is in flight, and pages that cannot be drawn."""

import pytest

from engine import events as ev
from engine import orders as gm
from tests.support.trouble import assert_up_to_date, commit, hero_of, in_flight, move, play, seat_gm, sent, set_pace
from tests.support.world import ANYA, BORIS, GROUP, VIKA, ZOYA
from tgbot.delivery import ending_map
from tgbot.features.play.screens import card, keyboard
from tgbot.features.privacy import handlers
from tgbot.ui import routes, story

pytestmark = pytest.mark.slow


def rung(w):
    """The new messages in which a timer's warning mentions the players."""
    lines = [line for message in sent(w) for line in message["text"].splitlines()]
    return [line for line in lines if "время выходит" in line and "tg://user" in line]


async def bleeding(w):
    await w.party()
    await set_pace(w, "untimed")
    await seat_gm(w)
    commit(w, ZOYA, gm.StartTimer(hero_of(w, BORIS).uid, 600))
    await w.settle()
    return w.table(GROUP).due_at() - w.services.uptime.now() + 1


def narrate(w, words):
    commit(w, ZOYA, gm.Narrate(w.table(GROUP).state.serial + 1), text=words)


async def test_an_action_committed_during_a_call_is_shown_after_it(w):
    await w.party()
    await seat_gm(w)
    async with in_flight(w, "sendMessage", GROUP):
        narrate(w, "first words")
        await w.settle()
        narrate(w, "second words")
        await w.settle()
    assert "second words" in w.story(GROUP)
    assert_up_to_date(w, GROUP)


async def test_a_warning_that_falls_due_during_a_repost_rings_once(w):
    await w.advance(await bleeding(w) - 1.5)
    async with in_flight(w, "sendMessage"):
        await w.say(VIKA, GROUP, "/play")
        await w.advance(0.75)  # A slower call would hold the timer.
    assert len(rung(w)) == 1
    await w.restart()
    await w.say(VIKA, GROUP, "/play")
    assert w.story(GROUP).count("время выходит") == 1
    assert len(rung(w)) == 1
    assert_up_to_date(w, GROUP)


async def test_a_warning_rings_even_if_its_page_is_closed_before_it_can_be_shown(w):
    await w.advance(await bleeding(w) - 1.5)
    async with in_flight(w, "sendMessage", GROUP):
        narrate(w, "wait")
        await w.advance(0.75)
        for letter in "abc":
            narrate(w, letter * 1400)
    assert "время выходит" not in w.card(GROUP).text
    assert len(rung(w)) == 1
    assert_up_to_date(w, GROUP)


async def test_a_warning_is_not_hidden_behind_a_menu(w):
    to_the_warning = await bleeding(w)
    w.services.cards.repost(w.table(GROUP), routes.Rules())
    await w.advance(to_the_warning)
    assert len(rung(w)) == 1


async def test_a_move_during_a_repost_does_not_repost_again(w):
    await w.solo()
    while w.table(ANYA).state.phase != "combat":
        await play(w, ANYA, 1)
    await w.say(ANYA, ANYA, "/play")
    async with in_flight(w, "sendMessage"):
        await w.say(ANYA, ANYA, "/play")
        await play(w, ANYA, 1)
        calls = len(w.tg.calls)
    assert sent(w, calls) == []
    assert_up_to_date(w, ANYA)


async def test_a_menu_on_screen_at_a_crash_is_known_after_it(w, monkeypatch):
    await w.solo()
    await w.advance(1)
    monkeypatch.setattr(w.services.registry.pending, "flush", lambda: None)  # As in a crash.
    await w.press(ANYA, w.card(ANYA), "Меню")
    await w.restart()
    await w.press(ANYA, w.card(ANYA), "К игре")
    await play(w, ANYA, 1)


async def test_a_table_erased_in_mid_delivery_says_no_more(w):
    await w.solo()
    async with in_flight(w, "editMessageText"):
        await play(w, ANYA, 1)
        w.services.cards.repost(w.table(ANYA))
        handlers.forget(w.services, ANYA)
        calls = len(w.tg.calls)
    await w.advance(60)
    assert (sent(w, calls), w.services.store.tables.every()) == ([], [])


async def test_a_whisper_is_not_sent_to_one_who_deleted_their_data_while_it_waited(w):
    await w.party()
    await seat_gm(w)
    w.tg.unblock_bot(ANYA)
    w.tg.fail("502", chat_id=ANYA)
    commit(w, ZOYA, gm.Whisper(1, w.table(GROUP).state.serial + 1), text="a secret")
    await w.settle()
    handlers.forget(w.services, ANYA)
    await w.advance(5)
    assert w.messages(ANYA) == []


async def test_a_panel_that_waited_is_drawn_for_who_its_reader_is_now(w):
    await w.party()
    await seat_gm(w)
    console = w.last(ZOYA)
    w.tg.fail("502", "editMessageText", ZOYA)
    await w.press(ZOYA, console, "Шёпот")
    commit(w, ZOYA, gm.HandSeat(None))
    await w.advance(5)
    assert console.buttons == []


def _raise(*_, **__):
    raise KeyError("a fault")


def _wording_of_attacks_raises(monkeypatch):
    line = story.line
    monkeypatch.setattr(
        story,
        "line",
        lambda look, e: _raise() if e.line is None and isinstance(e.event, ev.Attacked) else line(look, e),
    )


FAULTS = {
    "line": _wording_of_attacks_raises,
    "card": lambda monkeypatch: monkeypatch.setattr(card, "_story", _raise),
    "keyboard": lambda monkeypatch: monkeypatch.setattr(keyboard, "_browsing", _raise),
    "closed_page": lambda monkeypatch: monkeypatch.setattr(story, "closed", _raise),
    "picture": lambda monkeypatch: monkeypatch.setattr(ending_map, "draw_aside", _raise),
    "markup": lambda monkeypatch: monkeypatch.setattr(card, "_story", lambda *_: "<br>"),
}


@pytest.mark.parametrize("fault", FAULTS)
async def test_a_page_that_cannot_be_drawn_does_not_strand_the_table(w, monkeypatch, fault):
    await w.solo()
    FAULTS[fault](monkeypatch)
    while w.table(ANYA).state.expedition and (len(w.errors) < 3 or fault == "picture"):
        await play(w, ANYA, 1)
    assert not w.feed(w.table(ANYA)).behind
    assert w.errors and all("table 1" in line for line in w.errors)
    w.errors.clear()


async def test_a_chat_that_refuses_everything_is_left_alone_until_someone_writes(w, monkeypatch):
    await w.solo()
    with monkeypatch.context() as patch:
        patch.setattr("tgbot.sandbox.api.messages.reach_chat", _raise)
        await w.tap(*move(w, ANYA))
    assert (w.table(ANYA).reach, len(w.errors)) == ("shut", 3)
    w.errors.clear()
    await w.say(ANYA, ANYA, "/play")
    await play(w, ANYA, 2)
