"""A persona is the name, biography and portrait that people give a hero. The game never reads them.

A hero who travels gets a new uid at each table, and `hero_links` leads from each of these to the hero's one record, in
the solo game. What a host or a GM does to a guest is a row at their own table, which covers that record only there.
"""

from collections.abc import Set

from tgbot.storage.connection import Rows
from tgbot.storage.rows import SEATS_OF_USER

HeroAt = tuple[int, int, int]
"""This is a table's id, and a hero's uid and seat there. An undo can hand the same uid to another player's hero."""
HIDDEN = ""
"""A row with this value covers a guest's own record with nothing."""
_HERO = "table_id = ? AND hero = ? AND seat = ?"


class PersonaRows(Rows):
    def put(self, table_id: int, part: str, hero: int, seat: int, author: int, value: str) -> None:
        here = table_id, hero, seat
        if author == seat and (home := self._home(here)):
            self._delete(here, part)
            (table_id, hero, seat), author = home, home[2]
        row = {"table_id": table_id, "part": part, "hero": hero, "seat": seat, "author": author, "value": value}
        self._db.table("personas").insert(row, replace=True)

    def remove(self, table_id: int, part: str, hero: int, seat: int, by: int) -> None:
        """`by` is the seat that asks. A guest's own player removes the GM's words first, if those are what shows."""
        here = table_id, hero, seat
        sql = f"DELETE FROM personas WHERE {_HERO} AND part = ? AND value != ?"
        was_here, home = self._db.execute(sql, [*here, part, HIDDEN]).rowcount, self._home(here)
        if home and (by != seat or self._has_left(here)):
            self.put(table_id, part, hero, seat, 0, HIDDEN)
        elif home and not was_here:
            self._delete(home, part)

    def keep_for_undo(self, seq: int, part: str, hero: HeroAt) -> None:
        """Notes this table's row as it is, or that there is none, for as long as action `seq` can be undone."""
        self._db.execute(
            "INSERT INTO earlier_personas SELECT undo.table_id, seq, :part, :hero, :seat, author, value, carried_from "
            "FROM undo LEFT JOIN personas AS it ON (it.table_id, part, hero, seat) = (:table, :part, :hero, :seat) "
            "WHERE undo.table_id = :table AND seq = :seq",
            {"table": hero[0], "hero": hero[1], "seat": hero[2], "part": part, "seq": seq},
        )

    def undo(self, table_id: int, seq: int, by: int) -> bool:
        """Brings back what seat `by` replaced with action `seq`, unless another has rewritten it since.
        Tells whether there was any such thing."""
        sql = (
            "SELECT part, hero, seat, author, value, carried_from FROM earlier_personas WHERE table_id = ? AND seq = ?"
        )
        earlier = list(self._db.execute(sql, [table_id, seq]))
        for part, hero, seat, author, value, carried_from in earlier:
            sql = f"DELETE FROM personas WHERE {_HERO} AND part = ? AND author = ?"
            if self._db.execute(sql, [table_id, hero, seat, part, by]).rowcount and value is not None:
                row = {"table_id": table_id, "part": part, "hero": hero, "seat": seat, "author": author}
                self._db.table("personas").insert(row | {"value": value, "carried_from": carried_from})
        return bool(earlier)

    def of_part(self, table_id: int, part: str, barred: Set[int] = frozenset()) -> dict[tuple[int, int], str]:
        """Returns the values by uid and seat, less what the `barred` seats wrote. A table that a guest has left reads
        only their name, for its history."""
        sql = (
            "SELECT link.hero, link.seat, link.seat, value FROM hero_links AS link JOIN personas AS own "
            "ON (own.table_id, own.hero, own.seat) = (home_table, home_hero, home_seat) "
            "WHERE link.table_id = :table AND part = :part AND (part = 'name' OR NOT has_left) "
            "UNION ALL SELECT hero, seat, author, value FROM personas WHERE table_id = :table AND part = :part"
        )
        rows = self._db.execute(sql, {"table": table_id, "part": part})
        found = {(hero, seat): value for hero, seat, author, value in rows if author not in barred}
        return {hero: value for hero, value in found.items() if value != HIDDEN}

    def name(self, table_id: int, hero: int, seat: int) -> str | None:
        return self.of_part(table_id, "name").get((hero, seat))

    def link(self, origin: HeroAt, destination: HeroAt) -> None:
        """Notes that a hero has travelled."""
        home = self._home(origin) or origin
        self._db.execute("INSERT INTO hero_links VALUES (?, ?, ?, ?, ?, ?, 0)", [*destination, *home])
        self._db.execute(f"UPDATE hero_links SET has_left = 1 WHERE {_HERO}", origin)

    def tables_of(self, hero: HeroAt) -> list[int]:
        """Returns every table that this hero has been at."""
        home = self._home(hero) or hero
        sql = "SELECT table_id FROM hero_links WHERE home_table = ? AND home_hero = ? AND home_seat = ?"
        return sorted({home[0], *self._column(sql, *home)})

    def erase(self, user_id: int) -> None:
        """Erases the personas of the person's heroes, and what they wrote for others. `carried_from` marks a GM's
        words that a guest brought home under database 4."""
        own = f"(table_id, seat) IN ({SEATS_OF_USER}) OR (table_id, author) IN ({SEATS_OF_USER})"
        for rows in ("personas", "earlier_personas"):
            self._db.execute(f"DELETE FROM {rows} WHERE {own} OR carried_from = :user", {"user": user_id})

    def _home(self, hero: HeroAt) -> HeroAt | None:
        return self._row(tuple, f"SELECT home_table, home_hero, home_seat FROM hero_links WHERE {_HERO}", *hero)

    def _has_left(self, hero: HeroAt) -> bool:
        return bool(self._value(f"SELECT has_left FROM hero_links WHERE {_HERO}", *hero))

    def _delete(self, hero: HeroAt, part: str) -> None:
        self._db.execute(f"DELETE FROM personas WHERE {_HERO} AND part = ?", [*hero, part])
