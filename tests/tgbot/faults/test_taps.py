"""Taps that come twice, at once, late, or from nowhere."""

import pytest

from tests.support.trouble import assert_up_to_date, move, play, seat_gm
from tests.support.world import ANYA, BORIS, GLEB, GROUP, USERS, VIKA, ZOYA, button, world

pytestmark = pytest.mark.slow


async def test_a_redelivered_update_is_applied_once_even_after_a_restart(w):
    await w.party()
    await w.say(GLEB, GROUP, "/join")
    await w.say(GLEB, GROUP, "/leave")
    await play(w, GROUP, 1)
    before, messages = w.table(GROUP).state, len(w.messages(GROUP))
    for _ in range(2):
        w.tg.redeliver(3)
        await w.settle()
        assert (w.table(GROUP).state, len(w.messages(GROUP))) == (before, messages)
        await w.restart()


async def test_what_was_refused_does_not_succeed_when_it_is_redelivered(w):
    await w.party(depart=False)
    await w.say(GLEB, GROUP, "/leave")
    await w.say(GLEB, GROUP, "/join")
    w.tg.redeliver(2)
    await w.settle()
    assert len(w.table(GROUP).state.seats) == 4


async def test_a_double_tap_and_an_old_card_change_nothing(w):
    await w.solo()
    tap, serial = move(w, ANYA), w.table(ANYA).state.serial
    first, second = w.tg.tap(*tap), w.tg.tap(*tap)
    await w.settle()
    assert (first.text, bool(second.text), w.table(ANYA).state.serial) == ("", True, serial + 1)
    await play(w, ANYA, 5)
    before = w.table(ANYA).state
    old = w.tg.tap(*tap, inaccessible=True)
    await w.settle()
    assert old.text == second.text
    assert w.table(ANYA).state == before
    w.assert_sound()


async def test_six_players_tap_at_once(w):
    await w.say(ANYA, GROUP, "/play")
    card = w.card(GROUP)
    for user in [*USERS[1:], *USERS[1:]]:
        w.tg.tap(user, card, button(card, "Сесть за стол").data)
    await w.settle()
    assert [w.table(GROUP).user_at(seat) for seat in w.table(GROUP).state.seats] == list(USERS[:6])
    await w.press(ANYA, w.card(GROUP), "На станцию")
    for _ in range(15):
        (_, card, data), before = move(w, GROUP), w.table(GROUP).state
        taps = [w.tg.tap(user, card, data) for user in [*USERS[:6]] * 2]
        await w.settle()
        after, taken = w.table(GROUP).state, [tap for tap in taps if tap.text[:1] in ("", "✔")]
        # No tap counts twice, and none is carried over into the next wait.
        assert 1 <= len(taken) == after.serial - before.serial <= 6
        assert after.waits == before.waits or (after.waits == before.waits + 1 and not after.picks)
    assert_up_to_date(w, GROUP)
    w.assert_sound()


async def test_forged_and_oversized_data_is_answered_and_changes_nothing(w):
    await w.party()
    user, _, data = move(w, GROUP)
    before, (_, table, stamp, digest, _) = w.table(GROUP).state, data.split(":")
    for forged in (
        "", ":", "a" * 5000, "🎲" * 64, "\0", data + "\n", data.upper(), f"a:{table}:{stamp}:0:", "{{ 7*7 }}",
        f"a:{table}:{int(stamp) + 1}:{digest}:", f"a:{table}:-1:{digest}:", f"a:{'9' * 12}:0:0:", f"a:{'9' * 30}:0:0:",
        f"A:{table}:0:0:gm", f"p:{table}:0::gm", f"m:{table}:{stamp}::gm", f"o:{table}:0::hero-1-2-3-4-5",
        f"x:{table}:0::forget", f"x:{table}:0::chronicle-{'9' * 25}", f"x:{table}:0::language-xx", "x:0:0::nothing",
    ):  # fmt: skip
        await w.tap(user, w.card(GROUP), forged)
        assert w.table(GROUP).state == before, forged
    assert w.table(GROUP).member(user)
    assert_up_to_date(w, GROUP)
    w.assert_sound()


async def test_another_tables_button_works_nowhere_else(w):
    await w.party()
    await w.solo(ANYA)
    await w.solo(BORIS)
    chats = (GROUP, ANYA, BORIS)
    before = [w.table(chat).state for chat in chats]
    for user, here, theirs in ((BORIS, BORIS, ANYA), (ANYA, GROUP, ANYA), (ANYA, ANYA, GROUP)):
        tap = await w.tap(user, w.card(here), move(w, theirs)[2])
        assert "другого стола" in tap.text
    assert [w.table(chat).state for chat in chats] == before


NAMES = ("<b>&amp;</i>", "{{ 7*7 }}{% x %}", "\u202eשלום\u200f", "👩‍👩‍👧‍👦" * 5, "Ж&" * 32, "\u3164\u200b", "<Зоя>")


@pytest.mark.parametrize("classic", [False, True])
async def test_awkward_names_and_words_are_shown_as_they_are(tmp_path, classic):
    async with world(tmp_path, names=NAMES, classic=classic) as w:
        await w.party(USERS[:6], depart=False)
        assert all(name in w.card(GROUP).text for name in ("<b>&amp;</i>", "{{ 7*7 }}{% x %}", "שלום", "Ж&Ж&"))
        await w.press(ANYA, w.card(GROUP), "На станцию")
        await seat_gm(w)
        for words in ("<a href='x'>&lt; {{ 7*7 }}", "🙂" * 500, "&<" * 250, "a\u202eb", "я" * 4092, "\u200f"):
            await w.say(VIKA, GROUP, f"/do {words}")
        for words in ("<" * 1500, "🙂" * 1500, "🙂" * 2048):
            await w.open(ZOYA, await _console(w), "Рассказ")
            await w.say(ZOYA, ZOYA, words)
        told = w.story(GROUP)
        assert all(words in told for words in ("<a href='x'>&lt; {{ 7*7 }}", "🙂" * 500, "&<" * 250, "<" * 1500))
        assert told.count("🙂") >= 500 + 1500 + 2048
        assert "\u202e" not in told
        await play(w, GROUP, 25)
        assert_up_to_date(w, GROUP)
        w.assert_sound()


async def _console(w):
    await w.say(ZOYA, ZOYA, "/gm")
    return w.last(ZOYA)
