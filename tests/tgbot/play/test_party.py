"""A party has one card, everyone picks at once, and each button means "my hero does this"."""

import re
from typing import get_args

import pytest

from engine import events as ev
from engine.content.base import MoveKind
from engine.table.pace import TURN_SECONDS
from tests.support import engine_content as make
from tests.support.world import ANYA, BORIS, GLEB, GROUP, VIKA, button, labels
from tests.tgbot.play.friends import PLAYERS, friends, has_struck, name, station
from tgbot.delivery.cards import TICK_SECONDS

ROOMS, FIGHTS = station(), station(enemy={})
WEAK = {"might": 1, "control": 1, "mind": 1, "defence": 1}
AMBUSH = station(
    enemy={"name": "Огр", "melee": 20, "initiative": 5},
    types={
        "bait": make.hero_type(wounds=2, attributes={"control": 6}, passive={"rule": "taunts"}),
        "first": make.hero_type(wounds=20, attributes=WEAK),
        "second": make.hero_type(wounds=20, attributes=WEAK),
    },
)
"""The bait goes first, the ogre fells it, and the other two have yet to move."""
both_servers = pytest.mark.parametrize("classic", [False, True], ids=["modern", "classic"])
pytestmark = pytest.mark.slow


def dice_in(toast):
    return int(re.search(r"(\d+)🎲", toast)[1])


def ticked(f):
    return [user for user in PLAYERS if re.search(rf"{f.callsign(user)}[^·\n]*❤️[^·\n]*✔", f.card.text)]


async def test_one_button_is_each_tappers_own_attack_and_the_toast_has_its_dice(tmp_path):
    async with friends(tmp_path, FIGHTS) as f:
        players, data = f.players_of("brute", "thief", "seer"), button(f.card, "Бить: Крыса").data
        toasts = {}
        for user in players:
            assert not f.events(ev.Attacked), "nothing is rolled before the last pick"
            toasts[user] = (await f.w.tap(user, f.card, data)).text
        attacks = {it.who.seat: it for it in f.events(ev.Attacked)}
        assert [attacks[f.seat(user)].mode for user in players] == ["pointblank", "ranged", "psi"]
        for user, word in zip(players, ("В упор", "Выстрел", "Пси"), strict=True):
            assert toasts[user].startswith("✔") and word in toasts[user]
            assert dice_in(toasts[user]) == len(attacks[f.seat(user)].roll.faces)
            assert has_struck(f.callsign(user), f.card.text)


async def test_the_card_ticks_who_has_picked_and_waits_for_the_rest(tmp_path):
    async with friends(tmp_path, FIGHTS) as f:
        card = f.card
        assert (ticked(f), f.awaited) == ([], list(PLAYERS))
        await f.pick("Бить", VIKA)
        assert (ticked(f), f.awaited) == ([VIKA], [ANYA, BORIS])
        await f.pick("Бить", ANYA)
        assert (ticked(f), f.awaited) == ([ANYA, VIKA], [BORIS])
        await f.pick("Бить", BORIS)
        assert (ticked(f), f.awaited) == ([], list(PLAYERS)) and "Раунд 2" in f.card.text and f.card is card


async def test_under_pacing_the_ticks_of_a_few_seconds_share_one_edit(tmp_path):
    async with friends(tmp_path, FIGHTS, pacing=True) as f:
        card, edits = f.card, f.card.edits
        await f.pick("Бить", ANYA)
        await f.w.advance(TICK_SECONDS / 2)
        await f.pick("Бить", BORIS)
        assert card.edits == edits
        await f.w.advance(TICK_SECONDS / 2)
        assert card.edits == edits + 1 and ticked(f) == [ANYA, BORIS]
        await f.w.advance(10)
        await f.pick("Бить", VIKA)
        assert card.edits == edits + 2, "a round's result waits for nothing"

        await f.w.advance(10)
        await f.pick("Бить", *PLAYERS)
        await f.w.advance(10)
        assert card.edits == edits + 3 and "Раунд 3" in card.text, "ticks that the result overtakes cost no edit"


async def test_a_player_may_change_their_mind_until_the_last_has_picked(tmp_path):
    async with friends(tmp_path, ROOMS) as f:
        await f.pick("Взломать", ANYA)
        assert "✔ Аня — Взломать" in f.card.text
        await f.pick("Подумать", ANYA)
        assert "✔ Аня — Подумать" in f.card.text and "— Взломать" not in f.card.text
        await f.pick("Не лезть", BORIS, VIKA)
        assert [(it.who.seat, it.attribute) for it in f.events(ev.Checked)] == [(f.seat(ANYA), "mind")]


@pytest.mark.parametrize(("content", "label"), [(ROOMS, "Взломать"), (ROOMS, "Не лезть"), (FIGHTS, "Бить")])
async def test_a_stranger_a_repeat_and_a_late_tap_are_told_why_not(tmp_path, content, label):
    async with friends(tmp_path, content) as f:
        card, data = f.card, button(f.card, label).data
        await f.pick(label, ANYA)
        serial, shown = f.state.serial, card.html
        assert "Вы не за столом" in (refusal := await f.press(GLEB, label)) and "/join" in refusal
        assert "уже выбрали" in (refusal := await f.press(ANYA, label)) and "передумать" in refusal
        assert (f.state.serial, card.html) == (serial, shown)
        await f.pick(label, BORIS, VIKA)
        assert "устарела" in (await f.w.tap(ANYA, f.card, data)).text and not f.state.picks


async def test_those_who_back_one_option_help_its_best_hero_with_a_die_each(tmp_path):
    async with friends(tmp_path, ROOMS) as f:
        brute, thief, seer = f.players_of("brute", "thief", "seer")
        might = f.hero(brute).attributes["might"]
        alone = await f.press(thief, "Взломать")
        assert "Бросаете вы" in alone and dice_in(alone) == f.hero(thief).attributes["might"]
        helped = await f.press(brute, "Взломать")
        assert "Бросаете вы" in helped and dice_in(helped) == might + 1
        assert re.search(r"\d+%", helped)[0] in next(it for it in f.card.text.split("\n") if "— Взломать" in it)
        helping = await f.press(seer, "Взломать")
        assert f"Бросает {f.callsign(brute)}, вы помогаете" in helping and dice_in(helping) == might + 2
        (check,) = f.events(ev.Checked)
        assert check.who.seat == f.seat(brute) and len(check.roll.faces) == might + 2
        helpers = re.search(r"помогают (.*?)\)", f.story)[1].split(", ")
        assert set(helpers) == {f.callsign(thief), f.callsign(seer)}


async def test_a_hero_who_covers_a_friend_takes_the_blow(tmp_path):
    bait = make.hero_type(wounds=20, attributes={"control": 1}, passive={"rule": "taunts"})
    types = {"bait": bait, "guard": make.hero_type(wounds=20), "other": make.hero_type(wounds=20)}
    async with friends(tmp_path, station(enemy={"melee": 14}, types=types)) as f:
        ward, guard, other = f.players_of("bait", "guard", "other")
        assert not any("Прикрыть" in label for label in labels(f.card)), "nobody is hurt yet"
        await f.pick("Бить")
        wounds, label = f.hero(ward).wounds, f"Прикрыть: {f.callsign(ward)}"
        assert "Себя не прикроешь" in await f.press(ward, label)
        assert await f.press(guard, label) == f"✔ {label}"
        await f.pick("Бить", ward, other)
        assert f"но {f.callsign(ward)} за чужой спиной. {f.callsign(guard)} " in f.card.text
        assert f.hero(ward).wounds == wounds and f.hero(guard).wounds


async def test_a_fall_reopens_the_round_for_a_rescue_and_the_summary_remembers_it(tmp_path):
    async with friends(tmp_path, AMBUSH) as f:
        bait, saviour, other = f.players_of("bait", "first", "second")
        saved, by = f.callsign(bait), f.callsign(saviour)
        await f.pick("Бить")
        assert "Раунд прерван" in f.card.text and set(f.awaited) == {saviour, other}
        assert labels(f.card)[:2] == [f"Спасти: {saved}", "Не менять ход"]
        assert "истекает кровью" in await f.press(bait, "Спасти")
        assert "Аптечка" in await f.press(saviour, "Спасти")
        await f.pick("Не менять ход", other)
        assert f"{saved} приходит в себя" in f.story and f.hero(bait).health == "stable"
        assert {it.who.seat for it in f.events(ev.Attacked)} >= {f.seat(saviour), f.seat(other)}
        assert "до конца боя" in await f.press(bait, "Бить")
        await f.abandon()
        assert f"{saved} выживает: выручает {by}" in f.story and "бережёт лекарство" not in f.story


async def test_the_summary_remembers_who_kept_their_medicine(tmp_path):
    async with friends(tmp_path, AMBUSH) as f:
        bait, *others = f.players_of("bait", "first", "second")
        lost, misers = f.callsign(bait), [f.callsign(user) for user in others]
        await f.pick("Бить")
        await f.pick("Не менять ход")
        assert f.hero(bait).health == "dead"
        assert "по рации" in await f.press(bait, "Бить")
        await f.abandon()
        assert all(f"{lost} умирает, а {it} бережёт лекарство" in f.story for it in misers)
        assert "выручает" not in f.story


@both_servers
async def test_rarer_moves_are_in_a_panel_of_ones_own(tmp_path, classic):
    async with friends(tmp_path, FIGHTS, classic=classic) as f:
        brute, thief, seer = f.players_of("brute", "thief", "seer")
        shown = f.card.html
        panel = await f.open(brute, "Ещё…")
        assert panel.chat_id == brute if classic else panel.ephemeral_for == brute
        assert "Что делает ваш герой?" in panel.text and f.card.html == shown
        panel = await f.w.open(brute, panel, "Манёвр")
        assert (await f.w.press(brute, panel, "Выждать")).text == "✔ Выждать"
        assert "Ваш ход: Выждать" in panel.text and ticked(f) == [brute] and "Выждать" not in f.card.text
        await f.w.press(brute, panel, f"Прикрыть: {f.callsign(seer)}")
        assert "Ваш ход: Прикрыть" in panel.text
        assert "Что делает ваш герой?" in (await f.open(thief, "Ещё…")).text
        assert "не ходит" in (await f.open(GLEB, "Ещё…")).text
        await f.pick("Бить", thief, seer)
        assert f"{f.callsign(brute)} встаёт впереди" in f.card.text and "выжидает" not in f.card.text


async def test_a_free_action_alone_is_no_move_yet(tmp_path):
    async with friends(tmp_path, FIGHTS) as f:
        (brute,) = f.players_of("brute")
        panel = await f.open(brute, "Ещё…", "Манёвр")
        assert "выберите ещё действие" in (await f.w.press(brute, panel, "Подойти вплотную")).text
        assert not ticked(f) and brute in f.awaited
        assert "Подойти вплотную, " in await f.press(brute, "Бить") and ticked(f) == [brute]


ANSWERS = {
    "swing": "Отскочить", "volley": "Вплотную", "rush": "Прицелиться", "guard": "Выждать", "gather": "Бить",
    "trick": "Изучить",
}  # fmt: skip


@pytest.mark.parametrize("kind", get_args(MoveKind))
async def test_the_answer_to_an_announced_move_is_on_the_shared_card(tmp_path, kind):
    able = make.hero_type(wounds=20, attributes={"might": 3, "control": 6, "mind": 6, "defence": 6})
    content = station(enemy={"wounds": 60, "moves": {"it": make.move(kind)}}, types={"able": able})
    async with friends(tmp_path, content) as f:
        answered = 0
        for _ in range(8):
            intent = f.state.expedition.fight.foes[0].intent
            targets = [user for user in PLAYERS if intent.move and f.hero(user).uid in intent.targets]
            for user in targets:
                assert re.search(rf"(Грозит|копится|уловка).*; цель — .*{f.callsign(user)}", f.card.text)
                await f.pick(ANSWERS[kind], user)
                answered += 1
            await f.pick("Бить")
            if f.events(ev.MoveFoiled):
                break
        assert answered and "сорван" in f.story


async def test_a_vote_shows_names_and_closes_on_a_majority(tmp_path):
    async with friends(tmp_path, ROOMS) as f:
        await f.pick("Не лезть")
        one, other = f.doors[:2]
        await f.pick(one, ANYA)
        assert f"✔ Аня — {one}" in f.card.text and f.awaited == [BORIS, VIKA]
        await f.pick(other, BORIS)
        await f.pick(other, VIKA)
        assert f"{other} — Борис, Вика; {one} — Аня." in f.story and "жребий" not in f.story
        await f.pick("Не лезть")
        await f.pick(f.doors[0], ANYA, VIKA)
        assert f.state.expedition.depth == 3, "Борис could have changed nothing"


async def test_a_tie_goes_by_lot_and_the_card_says_so(tmp_path):
    async with friends(tmp_path, ROOMS, users=(ANYA, BORIS)) as f:
        await f.pick("Не лезть")
        doors = dict(zip((ANYA, BORIS), f.doors, strict=False))
        for user, door in doors.items():
            await f.pick(door, user)
        entered = f"Люк {f.state.expedition.node.room.removeprefix('hall')}."
        winner = next(user for user, door in doors.items() if door == entered)
        assert f"{entered} — {name(winner)};" in f.story and "решает жребий" in f.story


@pytest.mark.parametrize("pacing", [False, True], ids=["ticked", "before the tick is shown"])
async def test_a_restart_keeps_a_half_picked_round(tmp_path, pacing):
    async with friends(tmp_path, FIGHTS, pacing=pacing) as f:
        card, count = f.card, len(f.w.messages(GROUP))
        await f.pick("Бить", ANYA)
        await f.w.restart(down_for=3600)
        await f.w.advance(10)
        assert (f.card, len(f.w.messages(GROUP))) == (card, count)
        assert (ticked(f), f.awaited) == ([ANYA], [BORIS, VIKA])
        assert "уже выбрали" in await f.press(ANYA, "Бить")
        await f.pick("Бить", BORIS, VIKA)
        assert [it.who.seat for it in f.events(ev.Attacked)].count(f.seat(ANYA)) == 1 and "не отвечает" not in f.story


async def test_nobody_is_blamed_while_the_whole_table_is_silent(tmp_path):
    async with friends(tmp_path, FIGHTS) as f:
        await f.w.advance(TURN_SECONDS["live"])
        assert "не отвечает" not in f.story
        await f.pick("Бить", ANYA)
        await f.w.advance(TURN_SECONDS["live"])
        assert any(it.change in ("missed", "autopilot") for it in f.events(ev.SeatChanged))


async def test_an_unwounded_friend_can_be_covered_from_the_card_when_several_blows_come(tmp_path):
    bait = make.hero_type(wounds=20, attributes={"control": 1}, passive={"rule": "taunts"})
    types = {"bait": bait, "guard": make.hero_type(wounds=20), "other": make.hero_type(wounds=20)}
    async with friends(tmp_path, station({"enter": [{"spawn": "rat"}] * 2}, enemy={}, types=types)) as f:
        (ward,) = f.players_of("bait")
        assert not f.hero(ward).wounds and any(f"Прикрыть: {f.callsign(ward)}" in it for it in labels(f.card))


async def test_those_whose_try_a_success_forestalls_are_named(tmp_path):
    async with friends(tmp_path, ROOMS) as f:
        brute, thief, seer = f.players_of("brute", "thief", "seer")
        await f.pick("Взломать", brute, thief)
        await f.pick("Подумать", seer)
        assert f"До остального дело не доходит: {name(seer)} — Подумать" in f.story
