"""What has been answered or confirmed outlasts a power cut, a crash and a dead proxy."""

import os
import shutil
import socket
import sqlite3
from contextlib import closing

import pytest

from engine import orders as gm
from tests.support.trouble import commit, hero_of, in_flight, move, set_pace
from tests.support.world import ANYA, GROUP, USERS, world
from tests.tgbot.gm.crew import GM, Crew, station
from tgbot.handlers import intake
from tgbot.settings import Settings
from tgbot.storage.store import SET_ASIDE_DAYS, Store


@pytest.fixture
async def w(tmp_path):
    async with world(tmp_path, content=station(), settings={"silence_sync": "full"}) as made:
        yield made


def moves_in(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("SELECT count(*) FROM log").fetchone()[0]


async def test_a_batch_of_taps_takes_one_flush_and_none_is_answered_before_it(w, tmp_path, monkeypatch):
    for user in USERS:
        await w.solo(user)
    flushes = []

    def keep_what_a_power_cut_would_leave(_):
        for end in ("", "-wal"):
            shutil.copy(f"{w.db}{end}", tmp_path / f"after-the-cut.db{end}")
        flushes.append((sum(tap.answered for tap in taps), moves_in(tmp_path / "after-the-cut.db")))

    monkeypatch.setattr(os, "fsync", keep_what_a_power_cut_would_leave)
    before, taps = moves_in(w.db), [w.tg.tap(*move(w, user)) for user in USERS]
    await w.settle()
    assert flushes == [(0, before + len(USERS))] and all(tap.answered for tap in taps)


def test_the_default_is_to_flush():
    assert Settings().silence_sync == "full"


async def test_texts_that_wait_for_a_membership_check_outlast_a_crash_and_keep_their_order(w):
    t = await Crew(w).gather()
    await t.untimed()
    await t.order("Рассказ")
    async with in_flight(w, "getChatMember"):
        for words in ("Первое", "Второе", "Третье"):
            w.tg.say(GM, GM, words)
        await w.tg.drained()
        await w.until(lambda: w.tg.calls[-1].method in ("getChatMember", "getUpdates"))
        await w.stop()
    assert "Первое" not in t.story
    asked = w.tg.counts["getChatMember"]
    await w.start()
    await w.restart()
    assert [line for line in t.story.split() if line in ("Первое", "Второе", "Третье")] == [
        "Первое",
        "Второе",
        "Третье",
    ]
    assert w.tg.counts["getChatMember"] == asked + 1 and w.services.store.waiting_updates.all() == []


@pytest.mark.parametrize("trouble", ["a dead proxy", "another program"])
@pytest.mark.slow
async def test_a_gm_s_timer_stands_still_while_the_webhook_gets_no_taps(w, trouble):
    t = await Crew(w).gather()
    await set_pace(w, "untimed")
    await w.stop()
    with socket.create_server(("127.0.0.1", 0)) as ours, socket.create_server(("127.0.0.1", 0)) as dead:
        port, dead_url = ours.getsockname()[1], f"http://127.0.0.1:{dead.getsockname()[1]}/"
    url = dead_url if trouble == "a dead proxy" else f"http://127.0.0.1:{port}/"
    await w.start(webhook=intake.Webhook(url, "127.0.0.1", port))
    commit(w, GM, gm.StartTimer(hero_of(w, ANYA).uid, 60))
    await w.settle()
    if trouble == "a dead proxy":
        w.tg.say(ANYA, GROUP, "/hero")
        await w.until(lambda: w.tg.webhook.last_error)
    else:
        await w.tg.webhook.set(dead_url, "")

    async def pass_seconds(seconds):
        for _ in range(seconds // intake.POLL_SECONDS):
            await w.until(lambda: w.clock.sleepers)
            w.clock.move_to(w.clock.now() + intake.POLL_SECONDS)
            await w.until(lambda: w.clock.sleepers)
            w.services.deadlines.fire_due()

    await pass_seconds(120)
    assert hero_of(w, ANYA).health == "bleeding" and len(w.errors) == 1 and "deadlines stand still" in w.errors.pop()
    w.tg.updates.keep(lambda _: False)
    await w.tg.webhook.set(url, "")
    await pass_seconds(90)
    assert t.state.totals.deaths == 1


async def test_the_database_that_a_restore_sets_aside_goes_after_a_week(w, tmp_path):
    await w.solo()
    w.services.store.back_up(tmp_path / "backup.db")
    await w.stop()
    with closing(Store.for_reading(tmp_path / "backup.db")) as backup:
        kept = backup.restore_to(w.db)
    os.utime(kept, (w.clock.wall(), w.clock.wall()))
    await w.start()
    await w.restart(down_for=SET_ASIDE_DAYS * 24 * 3600 - 1)
    assert (kept / w.db.name).exists()
    await w.restart(down_for=2)
    assert not kept.exists()
