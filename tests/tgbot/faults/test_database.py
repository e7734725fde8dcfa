"""A disk that is full, and a file that is locked."""

import sqlite3
from contextlib import closing, contextmanager, suppress

import pytest

from engine import orders as gm
from tests.support.trouble import assert_up_to_date, commit, hero_of, in_flight, move, play, seat_gm
from tests.support.world import ANYA, BORIS, GROUP, USERS, VIKA, ZOYA

pytestmark = pytest.mark.slow


@contextmanager
def locked(w):
    with closing(sqlite3.connect(w.db)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield
    assert all("locked" in line for line in w.errors)
    w.errors.clear()


async def test_a_locked_database_refuses_the_action_and_keeps_the_state(w):
    await w.party()
    before, tap = w.table(GROUP).state, move(w, GROUP)
    with locked(w):
        assert "ничего не изменилось" in (await w.tap(*tap)).text
        await w.say(ANYA, ANYA, "/start")
        assert "ничего не изменилось" in w.last(ANYA).text
    assert w.table(GROUP).state == before
    assert (await w.tap(*tap)).text.startswith("✔")
    assert_up_to_date(w, GROUP)


async def test_a_full_disk_refuses_the_action_and_keeps_the_state(w):
    await w.solo()
    db = w.services.store.db
    db.execute("PRAGMA max_page_count = 1").fetchall()  # SQLite raises it to the present size.
    for _ in range(200):
        before = w.table(ANYA).state
        if toast := (await w.tap(*move(w, ANYA))).text:
            break
    assert "ничего не изменилось" in toast
    assert w.errors and all("disk is full" in line for line in w.errors)
    assert w.table(ANYA).state == before
    await w.restart()
    w.errors.clear()
    assert w.table(ANYA).state == before
    await play(w, ANYA, 3)
    assert_up_to_date(w, ANYA)


async def test_a_card_sent_under_a_lock_is_recorded_afterwards(w):
    await w.party()
    lock = locked(w)
    async with in_flight(w, "sendMessage"):
        await w.say(VIKA, GROUP, "/play")
        lock.__enter__()
    lock.__exit__(None, None, None)
    await w.restart()
    await play(w, GROUP, 1)
    assert_up_to_date(w, GROUP)


@contextmanager
def full(w):
    """No page is free, so only writes that fit where their rows already lie go through."""
    db = w.services.store.db
    db.execute("CREATE TABLE filler (bytes)")
    db.execute("PRAGMA max_page_count = 1").fetchall()
    with suppress(sqlite3.OperationalError):
        while True:
            with db.atomic():
                db.execute("INSERT INTO filler VALUES (zeroblob(3000))")
    yield
    db.execute("PRAGMA max_page_count = 1000000").fetchall()
    assert all("disk is full" in line for line in w.errors)
    w.errors.clear()


@pytest.mark.parametrize("refusing", [locked, full])
async def test_clocks_stand_still_while_the_database_refuses_moves(w, refusing):
    await w.party()
    await seat_gm(w)
    commit(w, ZOYA, gm.StartTimer(hero_of(w, BORIS).uid, 45))
    await w.advance(5)
    with refusing(w):
        while "ничего не изменилось" not in (await w.tap(*move(w, GROUP))).text:
            pass
        before = w.table(GROUP).state
        for _ in range(7):
            await w.advance(10)
    await w.advance(0)
    assert w.table(GROUP).state == before
    assert f'unix="{w.clock.now() + 40:.0f}"' in w.card(GROUP).html
    await w.advance(39)
    assert w.table(GROUP).state.totals.deaths == 0
    await w.advance(2)
    assert w.table(GROUP).state.totals.deaths == 1


async def test_an_upgrade_under_a_lock_is_not_lost(w):
    w.tg.add_group(-77, "Basic", members=USERS, supergroup=False)
    await w.party(chat=-77, depart=False)
    with locked(w):
        new = w.tg.upgrade(-77)
        await w.settle()
    await w.advance(1)
    assert len(w.table(new).state.seats) == 3
