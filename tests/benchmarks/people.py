"""The rows that set /top and /profile among very many people against the same among a hundred.

Only the queries and the drawing are timed, with no HTTP to dilute them. Everyone is in one chat's ranking.
"""

import shutil
import sqlite3
from contextlib import closing
from random import Random
from time import process_time

from engine import actions as act
from tests.benchmarks import stock
from tests.benchmarks.report import Row
from tgbot.ui import routes, routing

CHAT, TRIPS = -1, 3
COPIED = {
    "tables": "id", "members": "table_id", "hall": "table_id", "results": "table_id", "achievements": "table_id",
    "studies": "user_id", "streaks": "user_id", "ranked_people": "user_id", "standings": "user_id",
}  # fmt: skip
"""Each with the column that tells the originals from their copies. A person has the id of their solo table."""


async def measure(folder, size, wanted):
    few = _play(folder / "few.db", size.few)
    many = _multiply(shutil.copy(few, folder / "many.db"), size.few, size.people)
    with stock.house(many) as large, stock.house(few) as small:
        return [_compare(command, large, small, size) for command in (_top, _profile)]


def _play(db, people):
    with stock.house(db) as made:
        tables = [made.registry.open(user, 0, "") for user in range(1, people + 1)]
        group = made.registry.open(CHAT, 0, "Экипаж")
        for table in tables:
            name, rng = f"Игрок {table.id}", Random(table.id)
            made.committer.commit(table, act.Actor(made.registry.enrol(table, table.id, name).seat), act.Join())
            while table.state.expedition or table.state.totals.started < TRIPS:
                seat, action = stock.next_move(table, rng)
                made.committer.commit(table, act.Actor(seat), action)
            made.registry.enrol(group, table.id, name)
            made.rankings.ask(CHAT, table.id, name)
    return db


def _multiply(db, originals, total):
    """The copies have no logs or snapshots, which only their own players would read."""
    moved = {
        "user_id": "user_id + :by",
        "table_id": "table_id + :by",
        "chat_id": "iif(chat_id < 0, chat_id, chat_id + :by)",
        "points": "points + :by / :last % 97",
        "state": "''",
    }
    steps = [{"by": by, "last": originals} for by in range(2 * originals, total + originals, originals)]
    with closing(sqlite3.connect(db)) as connection, connection:
        for name, key in COPIED.items():
            values = moved | {"id": "id + :by" if name == "tables" else "NULL"}
            columns = ", ".join(values.get(row[1], row[1]) for row in connection.execute(f"PRAGMA table_info({name})"))
            connection.execute(f"CREATE TEMP TABLE originals AS SELECT * FROM {name} WHERE {key} <= {originals}")
            connection.executemany(f"INSERT INTO {name} SELECT {columns} FROM originals", steps)
            connection.execute("DROP TABLE originals")
        assert connection.execute("SELECT count(*) FROM ranked_people WHERE chat_id = ?", [CHAT]).fetchone() == (total,)
    return db


def _top(house, user):
    group = house.registry.at(CHAT)
    house.rankings.ask(CHAT, user, f"Игрок {user}")
    routing.draw(house.contexts.for_seat(group, group.member(user).seat), routes.Top())


def _profile(house, user):
    ui = house.contexts.for_seat(house.registry.at(user), 1)
    for page in (routes.Profile(), routes.OwnHeroes()):
        routing.draw(ui, page)


def _compare(command, large, small, size):
    """The first slice of each side is left out, since it fills the caches."""
    seconds = {large: [], small: []}
    for _ in range(1 + 5 * size.slices):
        for house, taken in seconds.items():
            start = process_time()
            for user in range(1, size.few + 1):
                command(house, user)
            taken.append(process_time() - start)
    many, few = (1000 * sum(taken[1:]) / len(taken[1:]) / size.few for taken in seconds.values())
    name = f"Cost of /{command.__name__[1:]}, {size.people:,} people against {size.few}"
    return Row(name, "≤ 1.2×", f"{many / few:.2f}×", many <= 1.2 * few, f"{many:.2f} against {few:.2f} ms of CPU")
