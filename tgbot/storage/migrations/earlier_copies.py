"""These steps of migration 5 read the logs to find out whose the stored copies of a text are.

They read the JSON as it was stored, and pass over a damaged row, so that one table cannot stop an upgrade.
"""

from collections import defaultdict
from typing import NamedTuple

from sqlite_utils import Database

_PARTS = ("name", "biography", "portrait")
_HERO = "table_id = ? AND hero = ? AND seat = ? AND part = ?"
_PUT = "INSERT OR REPLACE INTO personas (table_id, hero, seat, part, author, value) VALUES (?, ?, ?, ?, ?, ?)"
_ARRIVALS = """
WITH arrival AS (
    SELECT table_id, seq, events, json_extract(action, '$.guest') AS guest,
        json_extract(action, '$.traveller') AS brought
    FROM log WHERE action LIKE '{"do":"receive_hero"%' AND json_valid(action) AND json_valid(events)
)
SELECT user_id, guest, table_id, json_extract(event.value, '$.who[0]'), seat, json_extract(event.value, '$.who[1]'),
    json_extract(player.value, '$.hero.uid'), json_extract(player.value, '$.hero.seat')
FROM arrival JOIN members USING (table_id), json_each(events) AS event, json_each(brought, '$.players') AS player
WHERE json_extract(event.value, '$.way') IN ('arrived', 'came_home') AND seat = json_extract(event.value, '$.who[2]')
    AND user_id IS NOT NULL
ORDER BY table_id, seq
"""
_SOLO_SEATS = """
SELECT table_id, seat FROM members JOIN tables ON id = table_id
WHERE user_id = ? AND (chat_id = user_id AND thread_id = 0 OR chat_id IS NULL AND title = '')
"""
_DEPARTURE = """SELECT 1 FROM log WHERE table_id = ? AND action LIKE '{"do":"send_hero"%' AND instr(events, ?)"""
_KEYS_AND_MASTERS = """
SELECT content, CASE WHEN instr(events, '"change":"gm"') AND json_valid(events) THEN (
    SELECT json_extract(value, '$.seat') FROM json_each(events) WHERE json_extract(value, '$.change') = 'gm'
) END FROM log WHERE table_id = ? ORDER BY seq
"""

_Place = tuple[int, int, int]
"""This is a table's id, and a hero's uid and seat there."""


class _Arrival(NamedTuple):
    is_guest: bool
    table_id: int
    uid: int
    seat: int
    callsign: str
    earlier_uid: int
    earlier_seat: int

    @property
    def place(self) -> _Place:
        return self.table_id, self.uid, self.seat


def join_travelled_heroes(db: Database) -> None:
    """Gives each hero who has travelled one record, in place of a copy at every table."""
    by_user = defaultdict[int, list[_Arrival]](list)
    for user_id, *fields in db.execute(_ARRIVALS).fetchall():
        by_user[user_id].append(_Arrival(*fields))
    for user_id, arrivals in by_user.items():
        for way in _ways(db, user_id, arrivals):
            _join(db, way)


def _ways(db: Database, user_id: int, arrivals: list[_Arrival]) -> list[list[_Place]]:
    """Returns where each of one person's heroes has been, in order: at home, in a group, at home again, and so on."""
    visits, returns = dict[_Place, _Arrival](), [it for it in arrivals if not it.is_guest]
    for table_id, seat in db.execute(_SOLO_SEATS, [user_id]).fetchall():
        for visit in (it for it in arrivals if it.is_guest):
            if db.execute(_DEPARTURE, [table_id, f'"who":[{visit.earlier_uid},"{visit.callsign}",{seat},']).fetchone():
                visits[table_id, visit.earlier_uid, seat] = visit
    ways = []
    while visits:
        way = [min(visits)]
        while left_for := visits.pop(way[-1], None):
            way.append(left_for.place)
            same = left_for.uid, left_for.seat, left_for.callsign
            if back := next((it for it in returns if (it.earlier_uid, it.earlier_seat, it.callsign) == same), None):
                returns.remove(back)
                way.append(back.place)
        ways.append(way)
    return ways


def _join(db: Database, way: list[_Place]) -> None:
    """The record is the hero's last one at home, with whatever their player has written on a visit since."""
    home = way[::2][-1]
    for place in (it for it in way if it != home):
        db.execute("INSERT OR IGNORE INTO hero_links VALUES (?, ?, ?, ?, ?, ?, ?)", [*place, *home, place != way[-1]])
    for part in _PARTS:
        rows = [db.execute(f"SELECT author, value FROM personas WHERE {_HERO}", [*it, part]).fetchone() for it in way]
        for step, (place, row) in enumerate(zip(way, rows, strict=True)):
            if row is None and step % 2 and rows[step - 1]:
                # Someone at this group cleared it, so it stays hidden there.
                db.execute(_PUT, [*place, part, 0, ""])
            elif row and place != home and row[0] in (0, place[2]):
                db.execute(f"DELETE FROM personas WHERE {_HERO}", [*place, part])
                if place == way[-1] and row[0] == place[2]:
                    db.execute(_PUT, [*home, part, home[2], row[1]])


def find_authors(db: Database) -> None:
    """A table took the uploads of its GM, or of its one player. An author who has had their data deleted is 0."""
    with_uploads = "SELECT table_id FROM log WHERE content LIKE '%+%'"
    sql = f"SELECT id, coalesce(chat_id > 0, title = '') FROM tables WHERE id IN ({with_uploads})"
    for table_id, is_solo in db.execute(sql).fetchall():
        users = dict(db.execute("SELECT seat, coalesce(user_id, 0) FROM members WHERE table_id = ?", [table_id]))
        seat, last_key = 1 if is_solo else None, ""
        for key, new_gm in db.execute(_KEYS_AND_MASTERS, [table_id]).fetchall():
            for digest in key.split("+")[1:] if key != last_key and seat in users else ():
                db.execute(
                    "INSERT OR IGNORE INTO authors SELECT hash, ? FROM contents WHERE hash = ?", [users[seat], digest]
                )
            seat, last_key = new_gm or seat, key
    db.execute("DELETE FROM authors WHERE user_id = 0 AND hash IN (SELECT hash FROM authors WHERE user_id != 0)")


def note_present_keys(db: Database) -> None:
    """From now on, all that a table's key names is stored, and is kept for that table."""
    for table_id, key in db.execute("SELECT id, content FROM tables WHERE content LIKE '%+%'").fetchall():
        base, *added = key.split("+")
        for digest in added:
            sql = "INSERT OR IGNORE INTO table_contents SELECT ?, hash FROM contents WHERE hash = ?"
            db.execute(sql, [table_id, digest])
        kept = {row[0] for row in db.execute("SELECT hash FROM table_contents WHERE table_id = ?", [table_id])}
        db.execute(
            "UPDATE tables SET content = ? WHERE id = ?",
            ["+".join([base, *(it for it in added if it in kept)]), table_id],
        )
