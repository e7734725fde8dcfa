"""Parties that a release left in mid-round, in a vote or at rest go on from the buttons that are in their chats."""

import re

import pytest
from click.testing import CliRunner

from tests.support.players import play_until
from tests.support.released import FIGHTING, RESTING, VOTING_TO_REST, VOTING_TO_RETURN, in_play, unpack_database
from tests.support.world import ANYA, BORIS, GROUP, VIKA, labels
from tests.tgbot.gm.crew import PLAYERS, Crew
from tgbot.cli import main

pytestmark = pytest.mark.slow


def verify(folder):
    result = CliRunner().invoke(main, ["verify"], env={"SILENCE_DB": str(folder / "silence.db")})
    assert result.exit_code == 0, result.output
    return result.output


@pytest.fixture
async def w(tmp_path):
    async with in_play(tmp_path, 4, "parties") as opened:
        yield opened
        opened.assert_sound()
        assert not verify(tmp_path).startswith("Tables: 0")


async def reopened(w, chat, user, label):
    """The old card's button is of a kind that is gone, so it must bring fresh ones and change nothing."""
    t = Crew(w, chat)
    before = t.snapshot
    assert "устарела" in (await t.press(user, label)).text and t.snapshot == before
    return t


def wounds(t):
    return [t.hero(user).wounds for user in PLAYERS]


def test_they_verify_before_any_bot_has_opened_them(tmp_path):
    unpack_database(tmp_path, 4, "parties")
    assert "Faults: 0" in verify(tmp_path)


async def test_a_round_goes_on_with_those_who_have_not_had_their_turn(w):
    t = Crew(w, FIGHTING)
    await t.pick(VIKA, "Выстрел")
    assert (t.owing, t.state.expedition.fight.round) == ([ANYA], 1)
    assert "не ходит" in (await t.press(BORIS, "Бить")).text
    await t.pick(ANYA, "Бить")
    assert (t.owing, t.state.expedition.fight.round) == (list(PLAYERS), 2)
    assert [len(re.findall(f"{t.callsign(user)} (бьёт|стреляет)", t.story)) for user in PLAYERS] == [1, 1, 1]
    await play_until(w, FIGHTING, PLAYERS, lambda: t.state.phase != "combat")
    assert (t.state.phase, t.state.totals.deaths, t.state.expedition.depth) == ("doors", 0, 1)


async def test_a_round_of_the_first_release_gives_nobody_a_second_turn_and_its_fight_ends(tmp_path):
    async with in_play(tmp_path) as w:
        t = Crew(w)
        await t.say(ANYA, "/play")
        assert (t.owing, t.state.expedition.fight.round) == ([VIKA], 1)
        await play_until(w, GROUP, PLAYERS, lambda: t.state.phase != "combat")
        assert t.state.expedition and not t.state.expedition.fight
        w.assert_sound()
        assert verify(tmp_path).startswith("Tables: 2 replayed and matching")


async def test_a_round_that_nobody_answers_closes_by_the_old_clock(w):
    await w.advance(60)
    assert w.table(FIGHTING).state.expedition.fight.round == 2


async def test_a_vote_to_rest_keeps_its_aye(w):
    t = await reopened(w, VOTING_TO_REST, VIKA, "За")
    assert (t.owing, "✔ Борис — привал" in t.card.text) == ([ANYA, VIKA], True)
    await t.pick(VIKA, "Привал")
    assert (wounds(t), t.state.expedition.rests, t.state.phase) == ([1, 1, 1], 1, "doors")


async def test_a_vote_to_go_home_keeps_its_aye_and_asks_whoever_was_against_for_a_way(w):
    t = await reopened(w, VOTING_TO_RETURN, ANYA, "За")
    assert (t.owing, "✔ Борис — домой" in t.card.text) == ([ANYA, VIKA], True)
    await t.pick(ANYA, "В Хаб")
    await play_until(w, t.chat, PLAYERS, lambda: not t.state.pot and t.state.ending)
    assert (t.state.ending, [t.hero(user).points for user in PLAYERS]) == ("returned", [2, 2, 2])


async def test_a_resting_party_is_at_the_doors_and_rests_there_no_more(w):
    t = await reopened(w, RESTING, BORIS, "Сняться")
    assert (wounds(t), t.state.expedition.rests, "можно передавать вещи" in t.card.text) == ([1, 1, 1], 1, True)
    assert not any("Привал" in label for label in labels(t.card))
    await t.move("Люк")
    assert t.state.expedition.depth == 2
