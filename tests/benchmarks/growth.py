"""The rows that set a move at a table that has grown against the same at a young one.

A move is its commit and the drawing of its card, with no HTTP to dilute them.
"""

from random import Random
from time import process_time

from engine import actions as act
from engine import orders as gm
from engine.content.station import Keepsakes
from engine.content.stored import dump_content
from tests.benchmarks import stock
from tests.benchmarks.report import Row
from tests.support import engine_content as make
from tgbot.features.play.feature import CARD
from tgbot.ui import story

GROUP, GM = 3, 7
"""The place of a group of three, and a person outside it."""


async def measure(folder, size, wanted):
    kinds = {
        "onlookers": (_watched, size.onlookers, 25, "in a chat where {:,} people have tapped", 1.2),
        "by-hand": (_run_by_hand, size.rooms, 10, "after {:,} rooms run by hand", 1.3),
    }
    rows = []
    for name, (moves, many, times, words, target) in kinds.items():
        if name in wanted:
            with stock.house(folder / f"{name}-many.db") as large, stock.house(folder / f"{name}-few.db") as small:
                grown, young = _compare(moves(large, many), moves(small, many // times), size)
            title, detail = f"Cost of a move {words.format(many)}, against {many // times}", "{:.2f} against {:.2f} ms"
            ratio = grown / young
            rows.append(Row(title, f"≤ {target}×", f"{ratio:.2f}×", ratio <= target, detail.format(grown, young)))
    return rows


def _compare(large, small, size):
    """Each side makes a move when it is asked for its next item. The first also grows the table, untimed."""
    seconds, rounds = {large: 0.0, small: 0.0}, size.slices * size.moves
    for side in seconds:
        next(side)
    for number in range(rounds):
        # The side that goes first compiles a template for both, so they take turns at that.
        for side in (large, small) if number % 2 else (small, large):
            start = process_time()
            next(side)
            seconds[side] += process_time() - start
    return [1000 * taken / rounds for taken in seconds.values()]


def _move(house, table, seat, action):
    move = house.committer.commit(table, act.Actor(seat), action)
    CARD.draw(house.card(table), story.Page.of(move.entries(0)), None)


def _watched(house, people):
    table, rng = house.open(GROUP), Random(0)
    for user in range(people):
        house.registry.enrol(table, 10**6 + user, f"Зритель {user}")
    while True:
        _move(house, table, *stock.next_move(table, rng))
        yield


def _run_by_hand(house, rooms):
    """The GM makes up a room each time that the party waits for one."""
    table, rng = house.open(GROUP), Random(0)
    seat = house.registry.enrol(table, GM, "Мастер").seat
    for action in (act.TakeSeat(), gm.SetByHand(True), act.Depart()):
        house.committer.commit(table, act.Actor(seat, admin=True), action)
    while True:
        depth = table.state.expedition.depth
        if table.state.awaits_scene:
            key = f"invented-{seat}-{depth}"
            pieces = Keepsakes(rooms={key: make.room(options={"on": make.option()})})
            _move(house, table, seat, gm.Invent(dump_content(pieces), gm.Push("room", key)))
        else:
            _move(house, table, *stock.next_move(table, rng))
        if depth >= rooms:
            yield
