"""Databases to measure on, played without Telegram through the bot's own committer, and ways to read them back."""

import sqlite3
from contextlib import closing, contextmanager
from math import ceil
from random import Random

from engine import actions as act
from engine import legal
from scenarios.simulation import sensible
from tests.benchmarks.rig import PERIOD, place
from tests.support.offline import Offline
from tests.support.world import game_of
from tgbot.features.rankings.logic import Rankings
from tgbot.runtime.clock import Clock
from tgbot.storage import Store


class House(Offline):
    def __init__(self, store, clock=None, **settings):
        super().__init__(store, None, clock or Clock(), "bench", **settings)
        self.rankings, self.card = Rankings(self), self.contexts.for_card

    def open(self, number, *, seat=True):
        chat, users = place(number)
        table = self.registry.open(chat, 0, "Экипаж" if chat < 0 else "")
        for user in users if seat else ():
            member = self.registry.enrol(table, user, f"Игрок {user % 10 + 1}")
            self.committer.commit(table, act.Actor(member.seat), act.Join())
        return table

    def put_away(self, table):
        """As if its chat had been told everything."""
        record = self.feeds.of(table)
        record.pages_closed((table.state.serial + 1, 0))
        record.caught_up(save_now=True)


@contextmanager
def house(db, **options):
    with closing(Store.for_writing(db)) as store:
        yield House(store, **options)


def next_move(table, rng):
    """One expedition after another."""
    game = game_of(table)
    if table.state.expedition:
        return sensible(game, rng)
    if table.state.vote:
        offer = next(offer for offer in legal.shared(game) if isinstance(offer.action, act.Ballot))
        return offer.seats[0], offer.action
    return table.state.host, act.Depart()


def build(db, tables, actions):
    """With no actions the tables are empty, and only their dice are fixed."""
    with house(db) as made:
        for number in range(tables):
            table, rng = made.open(number, seat=actions > 0), Random(number)
            while table.state.serial < actions:
                seat, action = next_move(table, rng)
                made.committer.commit(table, act.Actor(seat), action)
            made.put_away(table)
    return db


def multiply(db, total):
    """Copy the tables, with their members and logs, to every like place below `total`."""
    with closing(sqlite3.connect(db)) as connection, connection:
        (originals,) = connection.execute("SELECT count(*) FROM tables").fetchone()
        step = ceil(originals / PERIOD) * PERIOD
        moved = {
            "table_id": "table_id + :by",
            "chat_id": "iif(chat_id < 0, chat_id - :by, chat_id + 10 * :by)",
            "user_id": "user_id + 10 * :by",
        }
        for name in ("tables", "table_contents", "members", "log", "hall"):
            key = "id" if name == "tables" else "table_id"
            values = moved | {"id": "id + :by" if name == "tables" else "NULL"}
            columns = ", ".join(values.get(row[1], row[1]) for row in connection.execute(f"PRAGMA table_info({name})"))
            connection.executemany(
                f"INSERT INTO {name} SELECT {columns} FROM {name} WHERE {key} <= :last",
                [{"by": by, "last": min(originals, total - by)} for by in range(step, total, step)],
            )
    return db


def _read(db, sql, *values):
    with closing(sqlite3.connect(f"{db.as_uri()}?mode=ro", uri=True)) as connection:
        return connection.execute(sql, values).fetchall()


def actions(db):
    """People's accepted actions so far."""
    return _read(db, "SELECT count(*) FROM log WHERE seat != ?", act.SYSTEM.seat)[0][0]


def clock_actions(db):
    return logged(db) - actions(db)


def actions_in(db, chat):
    return _read(db, "SELECT max(seq) FROM log JOIN tables ON id = table_id WHERE chat_id = ?", chat)[0][0]


def table_in(db, chat):
    return _read(db, "SELECT id FROM tables WHERE chat_id = ?", chat)[0][0]


def logged(db):
    return _read(db, "SELECT count(*) FROM log")[0][0]


def is_half_picked(db, chat):
    return _read(db, "SELECT json_extract(state, '$.picks') IS NOT NULL FROM tables WHERE chat_id = ?", chat)[0][0]
