"""Reads the logs of tables from before profiles, once: results, bestiaries, achievements, and who is unranked.

The standing is written into the table's snapshots. That is safe: such a table's next action stores a checkpoint.
"""

import logging
from copy import deepcopy

from engine import api
from engine import events as ev
from engine.actions import Action
from engine.api import Standing, ranking
from engine.content import Content
from tgbot.storage import Store
from tgbot.storage.rows import LogRow, Result
from tgbot.tables.library import Library
from tgbot.tables.rankings import Rankings

log = logging.getLogger(__name__)
PROFILE_RULES = 4
"""From these rules on, every move has been written into the profiles as it was made."""


def read_all(store: Store, library: Library, rankings: Rankings) -> None:
    """Each table in a transaction of its own, so that a start that is cut short goes on where it stopped."""
    if unread := store.profiles.unread_tables():
        log.info("Reading the logs of %d tables into their players' profiles", len(unread))
    for table_id in unread:
        try:
            with store.atomic():
                _Reader(store, library, table_id).read(rankings)
                store.profiles.mark_read(table_id)
        except (ValueError, LookupError) as error:
            # It stays unread, and is tried again at each start, in case it has been repaired.
            log.warning("The log of table %d cannot be read into profiles: %s", table_id, type(error).__name__)


class _Reader:
    def __init__(self, store: Store, library: Library, table_id: int) -> None:
        row = store.tables.get(table_id)
        assert row is not None
        self._store, self._library, self._row, self._id = store, library, row, table_id
        self._members = {it.seat: it for it in store.tables.members(table_id) if it.user_id}
        self._standing, self._heroes, self._seats = Standing(), set[int](), list[int]()
        self._with_results: set[int] = set()

    def read(self, rankings: Rankings) -> None:
        history, state = self._store.history, api.load_state(self._row.state)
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
            self._store.tables.rewrite_state(self._id, api.dump_state(state).decode())
        for member in (self._members[seat] for seat in state.players if seat in self._members):
            for enemy, stats in state.known.items():
                self._store.profiles.add_studies(member.user_id or 0, enemy, stats)
            if member.seat in self._with_results and self._row.chat_id:
                rankings.count_in(self._row.chat_id, member.user_id or 0, member.name)

    def _read_move(self, row: LogRow, action: Action, events: list[ev.Event]) -> None:
        standing, content = self._standing, self._library.get(row.content)
        ranking.note_order(standing, action, self._heroes, under_way=row.scenario is not None)
        for event in events:
            match event:
                case ev.SceneOpened(kind="intro"):
                    ranking.note_departure(standing, row.scenario or "", uploaded=row.scenario in content.uploaded)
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
                self._add_results(row, content, event)
            for deed in api.deeds.told_deeds(event, self._seats):
                self._add_achievements(row, deed)

    def _add_results(self, row: LogRow, content: Content, ended: ev.ExpeditionEnded) -> None:
        """The log has no dates, and does not say what the finds were worth."""
        scales = content.station.tuning.salvage_by_party
        haul = ended.loot / scales[min(max(1, len(self._seats)), len(scales)) - 1]
        points = api.score_of(ended.ending, len(ended.nodes) - 1, ended.story, haul).total
        epilogue = None if ended.scenario in content.uploaded else ended.epilogue
        for member in (self._members[seat] for seat in self._seats if seat in self._members):
            facts = ended.ending, ended.scenario, epilogue, 0, points, not self._standing.trip
            result = Result(member.user_id or 0, self._id, row.seq, self._row.chat_id or 0, 0, "trip", *facts)
            self._store.profiles.add_result(result)
            self._with_results.add(member.seat)

    def _add_achievements(self, row: LogRow, deed: api.deeds.Deed) -> None:
        if member := self._members.get(deed.seat):
            for key in api.deeds.met_by(deed, self._library.bundled.station.achievements):
                self._store.profiles.add_achievement(member.user_id or 0, key, self._id, row.seq)
