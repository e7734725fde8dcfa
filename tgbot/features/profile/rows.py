"""These rows keep what a person has done at all their tables. No query reads through everyone's rows."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from tgbot.storage.connection import Rows

ResultKind = Literal["trip", "daily", "practice"]


class Result(NamedTuple):
    """A result says how one expedition ended for one person."""

    user_id: int
    table_id: int
    seq: int
    chat_id: int
    day: int
    """The day is 0 if it is not known, as in a log from before profiles."""
    kind: ResultKind
    ending: str
    scenario: str
    epilogue: str | None
    hazard: int
    points: int
    ranked: bool


_RESULTS = f"SELECT {', '.join(Result._fields)} FROM results"


class ProfileRows(Rows):
    def add_result(self, result: Result) -> None:
        self._db.execute(f"INSERT OR IGNORE INTO results VALUES ({', '.join('?' * len(result))})", result)

    def results(self, user_id: int) -> list[Result]:
        return [Result(*row) for row in self._db.execute(f"{_RESULTS} WHERE user_id = ?", [user_id])]

    def result_at(self, table_id: int) -> Result | None:
        return self._row(Result._make, f"{_RESULTS} WHERE table_id = ?", table_id)

    def daily_result(self, user_id: int, day: int) -> Result | None:
        return self._row(Result._make, f"{_RESULTS} WHERE user_id = ? AND day = ? AND kind = 'daily'", user_id, day)

    def hazard_opened(self, user_id: int) -> int:
        """Returns the level above the highest at which the user has taken the Sphere. The day's station opens none."""
        sql = "SELECT max(hazard) + 1 FROM results WHERE user_id = ? AND ending = 'sphere' AND kind = 'trip'"
        return self._value(sql, user_id) or 0

    def has_achievement(self, user_id: int, key: str) -> bool:
        sql = "SELECT 1 FROM achievements WHERE user_id = ? AND key = ?"
        return bool(self._value(sql, user_id, key))

    def add_achievement(self, user_id: int, key: str, table_id: int, seq: int) -> None:
        self._db.execute("INSERT OR IGNORE INTO achievements VALUES (?, ?, ?, ?)", [user_id, key, table_id, seq])

    def achievements(self, user_id: int) -> set[str]:
        return set(self._column("SELECT key FROM achievements WHERE user_id = ?", user_id))

    def take_back(self, table_id: int, seq: int) -> list[int]:
        """Deletes what an undone action has earned, and returns the users who lose a result."""
        where, move = "WHERE table_id = ? AND seq = ?", [table_id, seq]
        people = self._column(f"SELECT user_id FROM results {where}", *move)
        for name in ("results", "achievements"):
            self._db.execute(f"DELETE FROM {name} {where}", move)
        return people

    def add_studies(self, user_id: int, enemy: str, stats: Iterable[str]) -> None:
        for stat in stats:
            self._db.execute("INSERT OR IGNORE INTO studies VALUES (?, ?, ?)", [user_id, enemy, stat])

    def studies(self, user_id: int) -> list[tuple[str, str]]:
        return list(self._db.execute("SELECT enemy, stat FROM studies WHERE user_id = ?", [user_id]))

    def extend_streak(self, user_id: int, day: int) -> None:
        days = "iif(last_day = :day - 1, days + 1, 1)"
        self._db.execute(
            "INSERT INTO streaks VALUES (:user, :day, 1, 1) ON CONFLICT (user_id) DO UPDATE "
            f"SET last_day = :day, days = {days}, best = max(best, {days}) WHERE last_day < :day",
            {"user": user_id, "day": day},
        )

    def streak(self, user_id: int, today: int) -> tuple[int, int]:
        """Returns the present streak, which a day with no play yet does not break, and the best one."""
        sql = "SELECT iif(last_day >= ? - 1, days, 0), best FROM streaks WHERE user_id = ?"
        return self._row(tuple, sql, today, user_id) or (0, 0)

    def erase(self, user_id: int) -> None:
        for name in ("results", "achievements", "studies", "streaks"):
            self._db.execute(f"DELETE FROM {name} WHERE user_id = ?", [user_id])
