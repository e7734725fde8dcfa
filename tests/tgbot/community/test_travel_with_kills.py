"""Whatever happens around a journey, and wherever the process is killed, a hero is in exactly one place.

Each life of the bot is a forked process that makes some moves through the real committer, and gets SIGKILL just before
one of its SQL statements. Heroes are told apart by a portrait, which travels with them.
"""

import gc
import os
import signal
import tempfile
import traceback
from collections import Counter
from contextlib import closing, suppress
from functools import cache
from itertools import count
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import actions as act
from engine import api, legal
from engine import orders as gm
from tests.support.clock import FakeClock
from tests.support.effort import scaled
from tests.support.offline import Offline
from tests.support.world import ANYA, BORIS, GLEB, GROUP, game_of
from tests.tgbot.community.habits import OTHER_GROUP, STATION
from tgbot.features.guests.logic import bring, recall
from tgbot.features.guests.rows import GuestRows
from tgbot.storage import Store
from tgbot.tables.audit import audit

pytestmark = pytest.mark.slow

GROUPS = (GROUP, OTHER_GROUP)
JOURNEYS = ("bring", "recall")
MOVES = (*JOURNEYS, *JOURNEYS, "play", "play", "undo", "gift", "leave", "join", "swap")


class Bot(Offline):
    def __init__(self, path):
        super().__init__(Store.for_writing(path), STATION, FakeClock())

    def do(self, table, user, action):
        self.committer.commit(table, act.Actor(self.registry.enrol(table, user, "name").seat, admin=True), action)

    def set_up(self):
        self.do(self.registry.open(ANYA, 0, ""), ANYA, act.Join())
        for group in (self.registry.open(chat, 0, "title") for chat in GROUPS):
            for user, action in ((BORIS, act.Join()), (ANYA, act.Join()), (GLEB, act.TakeSeat())):
                self.do(group, user, action)

    def tag_solo_heroes(self):
        solo = self.registry.at(ANYA)
        for hero in solo.state.all_heroes:
            if (hero.uid, 1) not in self.store.personas.of_part(solo.id, "portrait"):
                self.store.personas.put(solo.id, "portrait", hero.uid, 1, 1, f"hero {hero.uid}")

    def attempt(self, kind, number):
        self.tag_solo_heroes()
        with suppress(act.Refused):
            self.move(kind, number)

    def move(self, kind, number):
        rng = Random(number)
        solo, group = self.registry.at(ANYA), self.registry.at(rng.choice(GROUPS))
        member, table = group.member(ANYA), rng.choice([solo, group])
        visitor, at_home = group.state.players[member.seat].hero, solo.state.players[1].hero
        if kind == "bring" and at_home:
            bring(self, group, member, at_home.uid)
        elif kind == "recall" and visitor:
            recall(self, group, member, visitor.uid)
        elif kind == "undo" and (order := self.committer.last_undo(group)):
            self.do(group, GLEB, order)
        elif kind == "gift" and visitor:
            self.do(group, GLEB, gm.GiveItem(visitor.uid, "relic"))
        elif kind in ("leave", "join"):
            self.do(group if kind == "leave" else table, ANYA, act.Leave() if kind == "leave" else act.Join())
        elif kind == "swap" and (swaps := solo.view(1).may(act.Swap)):
            self.do(solo, ANYA, swaps[0])
        elif kind == "play":
            for _ in range(rng.randrange(1, 9)):
                if offers := [offer for offer in legal.shared(game_of(table)) if offer.seats and offer.seats[0]]:
                    offer = rng.choice(offers)
                    self.committer.commit(table, act.Actor(offer.seats[0]), offer.action)


def live(path, moves, last_move, statement):
    """The kill comes before this statement of the last move, if it has so many."""
    bot = Bot(path)
    for move in moves:
        bot.attempt(*move)
    made = count()
    bot.store.db.conn.set_trace_callback(lambda _: next(made) == statement and os.kill(os.getpid(), signal.SIGKILL))
    bot.attempt(*last_move)


def in_a_process(*arguments):
    """Tells whether it was killed."""
    if not (child := os.fork()):
        gc.disable()  # A collection would copy every page that the child shares with its parent.
        try:
            live(*arguments)
        except BaseException:
            traceback.print_exc()
            os._exit(1)
        os._exit(0)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status in (0, -signal.SIGKILL)
    return status != 0


def check(path):
    """Every hero who was ever tagged is alive at one table, or in one table's hall."""
    with closing(Store.for_reading(path)) as store:
        assert audit(store).faults == []
        places, tagged, guests = Counter(), set(), []
        for table_id in store.tables.every():
            state, tags = api.load_state(store.tables.get(table_id).state), store.personas.of_part(table_id, "portrait")
            gone = [row for kind in ("died", "retired") for row in store.history.hall(table_id, kind, 1000)]
            heroes = [it for it in state.all_heroes if it.health != "dead"]
            everyone = [*heroes, *(api.load_events(row.event)[0].who for row in gone)]
            places.update(tags[it.uid, it.seat] for it in everyone if (it.uid, it.seat) in tags)
            tagged |= set(tags.values())
            guests += [table_id for it in heroes if it.guest]
            assert all((it.uid, it.seat) in tags for it in heroes if it.guest)
        assert places == Counter(tagged)
        assert sorted(guests) == [table_id for table_id, _ in GuestRows(store.db).visits(ANYA)]
        return guests


@cache
def set_up_database():
    with tempfile.TemporaryDirectory() as folder:
        bot = Bot(path := Path(folder) / "silence.db")
        bot.set_up()
        bot.store.close()
        return path.read_bytes()


def new_database(folder):
    (path := Path(folder) / "silence.db").write_bytes(set_up_database())
    return path


def test_a_kill_before_each_statement_of_a_journey_leaves_the_hero_where_they_were(tmp_path):
    path = new_database(tmp_path)
    for journey, guests_before in (("bring", 0), ("recall", 1)):
        kills = 0
        while in_a_process(path, [], (journey, 1), kills):
            assert len(check(path)) == guests_before
            kills += 1
        assert kills > 15 and len(check(path)) == 1 - guests_before


def moves(kinds):
    return st.tuples(st.sampled_from(kinds), st.integers(0, 50))


LIVES = st.lists(
    st.tuples(st.lists(moves(MOVES), max_size=8), moves((*JOURNEYS, "play")), st.integers(0, 40)),
    min_size=3,
    max_size=6,
)


@settings(max_examples=scaled(12), deadline=None, derandomize=True, database=None)
@given(LIVES)
def test_a_travelling_hero_is_never_doubled_or_lost_and_every_table_verifies(lives):
    with tempfile.TemporaryDirectory() as folder:
        path = new_database(folder)
        for life in lives:
            in_a_process(path, *life)
            check(path)
