"""Profiles, rankings and the standing of heroes start from what a database of an earlier format holds."""

import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest
from msgspec.structs import replace

from engine import api
from engine import orders as gm
from tests.support.engine_walk import Walk
from tests.support.released import FIXTURES, in_play
from tests.support.trouble import commit
from tests.support.world import ANYA, BORIS, DINA, GROUP, VIKA, ZOYA, world
from tests.tgbot.community.habits import STATION, profile, top
from tgbot.storage.migrations import earlier_logs
from tgbot.storage.rows import LogRow


def unranked(w, chat):
    table = w.table(chat)
    return {table.user_at(hero.seat): hero.unranked for hero in table.view().heroes if hero.unranked}


async def test_a_released_database_fills_profiles_and_rankings_once(tmp_path):
    shutil.copy(FIXTURES / "database-1.sqlite", tmp_path / "silence.db")
    async with world(tmp_path) as w:
        for user in (ANYA, VIKA):
            await w.say(user, user, "/start")
        summary = await profile(w, ANYA)
        assert "Экспедиций: 1, рекорд — 20" in summary and "Бестиарий: 2 из" in summary
        assert "На покое: 1" in await profile(w, VIKA) and "Дрозд, такелажник" in await profile(w, VIKA, "Герои")
        assert "Не моё" in await profile(w, VIKA, "Достижения")
        assert "Аня" not in (await top(w, BORIS)).text and "За всё время\n1. Аня — 20" in (await top(w, ANYA)).text
        await w.restart()
        assert (await profile(w, ANYA)).startswith(summary)


async def test_an_expedition_on_an_upload_is_unranked_and_stays_so_through_an_undo(tmp_path):
    async with in_play(tmp_path) as w:
        assert (w.table(GROUP).view().trip.unranked, w.table(DINA).view().trip.unranked) == ("upload", None)
        commit(w, ZOYA, w.services.committer.last_undo(w.table(GROUP)))
        await w.settle()
        assert w.table(GROUP).view().trip.unranked == "upload"
        w.assert_sound()


async def test_a_hero_with_a_gm_s_gift_is_unranked_and_the_profile_says_so(tmp_path):
    async with in_play(tmp_path, version=3) as w:
        assert unranked(w, GROUP) == {ANYA: "gm"}
        await w.say(ANYA, ANYA, "/start")
        assert "вне рейтинга" in await profile(w, ANYA, "Герои")
        w.assert_sound()


@pytest.mark.parametrize("damage", ["'x'", "CAST(x'ff' AS TEXT)"])
async def test_a_damaged_log_stops_no_other_table_and_is_read_once_it_is_repaired(tmp_path, damage):
    shutil.copy(FIXTURES / "database-1.sqlite", tmp_path / "silence.db")

    def rewrite(expression):
        with closing(sqlite3.connect(tmp_path / "silence.db")) as db, db:
            db.execute(f"UPDATE log SET events = {expression} WHERE seq = 1 AND table_id = 1")

    rewrite(f"{damage} || events")
    async with world(tmp_path) as w:
        assert list(w.services.store.db["unread_tables"].rows) == [{"table_id": 1}]
        await w.stop()
        rewrite("CAST(substr(CAST(events AS BLOB), 2) AS TEXT)")
        await w.start()
        assert w.services.store.db["unread_tables"].count == 0


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.slow
async def test_a_log_judges_heroes_as_the_game_does_while_it_is_played(tmp_path, seed):
    """A pushed find that has had to wait in the queue is left out: a log does not tell it from any other find."""
    async with world(tmp_path, content=STATION) as w:
        store, rng, walk = w.services.store, Random(seed), Walk(STATION, seed, 3)
        table, kinds = w.services.registry.open(GROUP, 0, "title"), ["play"] * 6 + ["sheet"] * 2 + ["order"] * 2
        for step in [*walk.log, *walk.steps((rng.choice(kinds), n) for n in range(400))]:
            if isinstance(step.action, gm.Push) and step.action.kind == "find" and step.after.queue:
                break
            state, trip = step.after, step.after.expedition or step.before.expedition
            action, events = (api.dump(it).decode() for it in (step.action, step.events))
            row = LogRow(state.serial, 1, False, action, 0, 3, table.content_key, trip and trip.scenario, 0, events)
            store.history.append(table.id, row)
        store.tables.rewrite_state(table.id, api.dump_state(replace(state, standing=api.Standing())).decode())
        store.db.execute("INSERT INTO unread_tables VALUES (?)", [table.id])
        earlier_logs.read_all(store.db)
        judged = api.load_state(store.tables.get(table.id).state).standing
        assert state.standing.heroes and judged.heroes == state.standing.heroes
        assert bool(judged.trip) == bool(state.standing.trip)
