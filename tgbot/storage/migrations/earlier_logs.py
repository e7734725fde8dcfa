"""The logs of tables from before profiles are read once, for results, bestiaries, achievements and who is unranked."""

import logging
import sqlite3
from collections.abc import Callable
from copy import deepcopy
from functools import cache

from sqlite_utils import Database

import scenarios
from engine import api
from engine import events as ev
from engine.actions import Action
from engine.api import Standing, ranking
from engine.content import Content
from tgbot.storage.contents import Contents
from tgbot.storage.history import History
from tgbot.storage.rows import LogRow
from tgbot.storage.tables import TableRows

log = logging.getLogger(__name__)
PROFILE_RULES = 4
"""From these rules on, every move has been written into the profiles as it was made."""


_RANK_ALL_TIME = """
INSERT OR REPLACE INTO standings SELECT * FROM (SELECT :chat, :user, 'all', sum(best) AS points, 0 FROM (
    SELECT max(points) AS best FROM results WHERE user_id = :user AND chat_id = :chat AND ranked GROUP BY day
)) WHERE points IS NOT NULL
"""


def read_all(db: Database) -> None:
    """Each table has a transaction of its own, so that a start that is cut short goes on where it stopped."""
    if unread := db.execute("SELECT table_id FROM unread_tables").fetchall():
        log.info("Reading the logs of %d tables into their players' profiles", len(unread))

    @cache
    def base(digest: str) -> Content:
        return api.load_content(Content, Contents(db).get(digest) or "")

    for (table_id,) in unread:
        try:
            with db.atomic():
                _Reader(db, base, table_id).read()
                db.execute("DELETE FROM unread_tables WHERE table_id = ?", [table_id])
        except (ValueError, LookupError, sqlite3.DatabaseError) as error:
            # It stays unread, and is tried again at each start, in case it has been repaired.
            log.warning("The log of table %d cannot be read into profiles: %s", table_id, type(error).__name__)


class _Reader:
    def __init__(self, db: Database, base: Callable[[str], Content], table_id: int) -> None:
        row = TableRows(db).get(table_id)
        assert row is not None
        self._db, self._base, self._row, self._id = db, base, row, table_id
        self._members = {it.seat: it for it in TableRows(db).members(table_id) if it.user_id}
        self._standing, self._heroes, self._seats = Standing(), set[int](), list[int]()
        self._with_results: set[int] = set()

    def read(self) -> None:
        history, state = History(self._db), api.load_state(self._row.state)
        undo_states, judged = history.undo_states(self._id), (history.last_rules(self._id) or 0) >= PROFILE_RULES
        for row in history.not_undone(self._id):
            if row.rules >= PROFILE_RULES:
                break
            if row.seq in undo_states and self._standing != Standing():
                earlier = api.load_state(undo_states[row.seq])
                earlier.standing = deepcopy(self._standing)
                history.rewrite_undo(self._id, row.seq, api.dump_state(earlier).decode())
            self._read_move(row, api.load_action(row.action), api.load_events(row.events))
        if state.expedition:
            ranking.note_party(self._standing, (hero.uid for hero in state.all_heroes if hero.seat in state.seats))
        if self._standing != Standing() and not judged:
            state.standing = self._standing
            TableRows(self._db).rewrite_state(self._id, api.dump_state(state).decode())
        for member in (self._members[seat] for seat in state.players if seat in self._members):
            for study in ((enemy, stat) for enemy, stats in state.known.items() for stat in stats):
                self._insert("studies", member.user_id, *study)
            if member.seat in self._with_results and self._row.chat_id:
                self._insert("ranked_people", self._row.chat_id, member.user_id, member.name, None)
                self._db.execute(_RANK_ALL_TIME, {"chat": self._row.chat_id, "user": member.user_id})

    def _insert(self, table: str, *values: object) -> None:
        self._db.execute(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(values))})", values)

    def _is_upload(self, row: LogRow) -> bool:
        sql = "SELECT 1 FROM contents WHERE hash = ? AND json_extract(json, '$.id') = ?"
        return any(self._db.execute(sql, [it, row.scenario]).fetchone() for it in row.content.split("+")[1:])

    def _read_move(self, row: LogRow, action: Action, events: list[ev.Event]) -> None:
        standing = self._standing
        ranking.note_order(standing, action, self._heroes, under_way=row.scenario is not None)
        for event in events:
            match event:
                case ev.SceneOpened(kind="intro"):
                    ranking.note_departure(standing, row.scenario or "", uploaded=self._is_upload(row))
                case ev.HeroRolled():
                    self._heroes.add(event.who.uid)
                case ev.SeatChanged(change="joined" | "left"):
                    self._seats = [it for it in self._seats if it != event.seat] + [event.seat] * (
                        event.change == "joined"
                    )
            ranking.note_events(standing, action, [event])
            if row.scenario and isinstance(event, ev.HeroEvent):
                ranking.note_party(standing, [event.who.uid])
            if isinstance(event, ev.ExpeditionEnded) and event.ending != "abandoned":
                ranking.note_party(standing, (it.uid for it in event.survivors))
                self._add_results(row, event)
            for deed in api.deeds.told_deeds(event, self._seats):
                self._add_achievements(row, deed)

    def _add_results(self, row: LogRow, ended: ev.ExpeditionEnded) -> None:
        """The log has no dates, and does not say what the finds were worth."""
        scales = self._base(row.content.partition("+")[0]).station.tuning.salvage_by_party
        haul = ended.loot / scales[min(max(1, len(self._seats)), len(scales)) - 1]
        points = api.score_of(ended.ending, len(ended.nodes) - 1, ended.story, haul).total
        epilogue = None if self._is_upload(row) else ended.epilogue
        for member in (self._members[seat] for seat in self._seats if seat in self._members):
            facts = ended.ending, ended.scenario, epilogue, 0, points, not self._standing.trip
            self._insert("results", member.user_id, self._id, row.seq, self._row.chat_id or 0, 0, "trip", *facts)
            self._with_results.add(member.seat)

    def _add_achievements(self, row: LogRow, deed: api.deeds.Deed) -> None:
        if member := self._members.get(deed.seat):
            for key in api.deeds.met_by(deed, scenarios.bundled().station.achievements):
                self._insert("achievements", member.user_id, key, self._id, row.seq)
