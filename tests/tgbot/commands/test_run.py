"""`silence run` in a process of its own, against the stand-in in this one."""

import asyncio
import random
import socket
import sqlite3
from contextlib import closing, suppress

import aiohttp
import pytest

from engine.state import load_state
from tests.benchmarks.soak import Party, check_chats, soak
from tests.support.chat_record import check_lines
from tests.support.effort import scaled
from tests.support.process import PATIENCE, bot, reading, silence
from tests.support.trouble import seat_gm
from tests.support.world import ANYA, GROUP, ZOYA, world
from tgbot.sandbox.errors import ApiError

pytestmark = pytest.mark.slow


def parties(tg, folder):
    return [Party.gather(tg, folder, n, size, random.Random(n)) for n, size in enumerate((1, 3))]


async def play(tg, playing, moves):
    await tg.drained(PATIENCE)
    await asyncio.gather(*(party.play(party.answered + moves) for party in playing))


async def refusal(folder, tg, *options, **settings):
    async with bot(folder, tg, *options, ready=False, **settings) as process:
        status = await process.ended()
    (line,) = process.output.splitlines()
    return status, line


@pytest.mark.parametrize("classic", [False, True])
async def test_it_plays_solo_and_in_a_group_and_a_sigterm_finishes_the_work_in_hand(tmp_path, tg, classic):
    tg.classic, playing = classic, parties(tg, tmp_path)
    async with bot(tmp_path, tg, SILENCE_CLASSIC=int(classic)) as process:
        await play(tg, playing, scaled(10))
        assert (await silence(tmp_path, "backup", "copy.db"))[0] == 0
        tg.fail("502", chat_id=playing[0].chat, times=2)
        last = asyncio.create_task(play(tg, playing[:1], 1))
        await tg.until(lambda: tg.calls[-1].injected or not tg.faults, PATIENCE)
        assert await process.stop() == 0
        await last
    # A card that is late, after a 502 or on a busy machine, may be cut into messages differently.
    assert check_chats(tmp_path, tg, playing, classic=classic, check=check_lines) == 0
    assert tg.refusals == []
    assert all(tap.answered for tap in tg.taps)
    assert not any(secret in process.output for secret in (tg.token, "Player", "ERROR"))


async def test_with_no_token_it_exits_with_2(tmp_path):
    status, output = await silence(tmp_path, "run")
    assert (status, len(output.splitlines())) == (2, 1)
    assert "BOT_TOKEN is not set" in output


async def test_each_reason_not_to_start_is_one_clear_line(tmp_path, tg):
    (tmp_path / "file").write_text("not a database, and not a folder " * 9)
    with closing(sqlite3.connect(tmp_path / "newer.db")) as newer:
        newer.execute("PRAGMA user_version = 999")
    for settings, expected, words in (
        ({"BOT_TOKEN": "nonsense"}, 2, "BOT_TOKEN is malformed"),
        ({"BOT_TOKEN": "2:wrong"}, 2, "does not accept BOT_TOKEN"),
        ({"SILENCE_DB": tmp_path / "file" / "silence.db"}, 1, "Cannot write the database"),
        ({"SILENCE_DB": tmp_path / "file"}, 1, "not a database"),
        ({"SILENCE_DB": tmp_path / "newer.db"}, 1, "newer release"),
    ):
        status, line = await refusal(tmp_path, tg, **settings)
        assert (status, words in line, "2:wrong" in line) == (expected, True, False), line
    status, line = await refusal(
        tmp_path, tg, "--webhook", f"{tg.url}/hook", "--listen", tg.url.removeprefix("http://")
    )
    assert (status, "Cannot listen" in line) == (1, True)


async def test_a_second_instance_gives_way(tmp_path, tg):
    async with bot(tmp_path, tg) as first:
        status, line = await refusal(tmp_path, tg)
        assert (status, "already running on the database" in line) == (3, True)
        assert await first.stop() == 0

    async def incumbent():
        while True:
            with suppress(ApiError):
                await tg.updates.poll(0, 100, 10)

    rival = asyncio.create_task(incumbent())
    async with bot(tmp_path, tg, ready=False) as second:
        assert await second.ended() == 3
    rival.cancel()
    assert second.output.splitlines()[-1] == "Error: Another instance is already running with this BOT_TOKEN."


async def test_kills_under_load_lose_and_double_nothing(tmp_path):
    report = await soak(tmp_path, kills=4, tables=4, most_calls=150)
    assert report["moves, each logged once"] > 20


async def test_a_timer_that_was_running_at_a_kill_kills_once(tmp_path):
    def state():
        with reading(tmp_path) as store:
            return load_state(store.tables.get(1).state)

    async with world(tmp_path) as w:  # It only sets the table, on a fixed seed.
        await w.party()
        await seat_gm(w)
        await w.stop()
        async with bot(tmp_path, w.tg):
            w.tg.say(ZOYA, GROUP, "/bleed 5s", reply_to=w.tg.say(ANYA, GROUP, "Ouch").id)
            await w.tg.drained(PATIENCE)
        assert state().players[1].hero.timer
        async with bot(tmp_path, w.tg) as process:
            await w.tg.until(lambda: state().totals.deaths, PATIENCE)
            assert await process.stop() == 0
    with reading(tmp_path) as store:
        assert (store.stats()["deaths"], len(store.history.hall(1, "died", 9)), store.tables.behind()) == (1, 1, [])


async def test_a_webhook_wants_its_secret_and_acknowledges_only_what_is_committed(tmp_path, tg):
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    url, playing = f"http://{address}/hook", parties(tg, tmp_path)
    header = {"X-Telegram-Bot-Api-Secret-Token": "right"}
    async with (
        bot(tmp_path, tg, "--webhook", url, "--listen", address, SILENCE_WEBHOOK_SECRET="right") as process,
        aiohttp.ClientSession() as http,
    ):
        await play(tg, playing, 5)
        await tg.drained(PATIENCE)  # A tap may be answered before its own delivery is.
        await tg.webhook.delete()  # From here the test posts the updates itself.
        solo = playing[0]
        step = asyncio.create_task(solo.play(solo.answered + 1))
        update = (await tg.updates.changed.until(lambda: tg.updates.pending))[0].body
        for headers, status, logged in (
            ({}, 401, 5),
            (dict.fromkeys(header, "wrong"), 401, 5),
            *[(header, 200, 6)] * 2,
        ):
            async with http.post(url, json=update, headers=headers) as response:
                with reading(tmp_path) as store:
                    assert (response.status, len(solo.logged(store))) == (status, logged)
        async with http.post(url, data=b"\xff{", headers=header) as response:
            assert response.status == 400
        tg.updates.keep(lambda _: False)
        await step
        assert await process.stop() == 0
    assert check_chats(tmp_path, tg, playing, check=check_lines) == 0
    assert tg.counts["getUpdates"] == 0
