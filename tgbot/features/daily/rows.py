"""These rows keep each day's secrets, who has had their scored attempt, and how the scores fell."""

from typing import NamedTuple

from tgbot.storage.connection import Rows


class Day(NamedTuple):
    day: int
    seed: str
    key: str
    """The marks of attempts are hashed with this key. Unlike the seed, it is in no table's log."""
    content: str


class DayRows(Rows):
    def get(self, day: int) -> Day | None:
        return self._row(Day._make, "SELECT * FROM days WHERE day = ?", day)

    def add(self, day: Day) -> None:
        self._db.table("days").insert(day._asdict())

    def forget_before(self, day: int) -> bool:
        """Deletes the earlier days with their marks, and tells whether there were any."""
        return self._db.execute("DELETE FROM days WHERE day < ?", [day]).rowcount > 0

    def has_mark(self, day: int, mark: bytes) -> bool:
        return bool(self._value("SELECT 1 FROM attempts WHERE day = ? AND mark = ?", day, mark))

    def add_mark(self, day: int, mark: bytes) -> None:
        self._db.table("attempts").insert({"day": day, "mark": mark})

    def count_score(self, day: int, points: int, people: int) -> None:
        """Counts a score when `people` is 1, and takes one back when it is −1."""
        sql = "INSERT INTO day_scores VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET people = people + excluded.people"
        self._db.execute(sql, [day, points, people])
        self._db.execute("DELETE FROM day_scores WHERE day = ? AND points = ? AND people <= 0", [day, points])

    def compare(self, day: int, points: int) -> tuple[int, int]:
        """Returns how many of that day's scores are lower than `points`, and how many there are in all."""
        sql = "SELECT total(people * (points < ?)), total(people) FROM day_scores WHERE day = ?"
        lower, everyone = self._db.execute(sql, [points, day]).fetchone()
        return int(lower), int(everyone)
