import random
from itertools import combinations, pairwise

import pytest

from tgbot.pictures.station.chart import MAX_ROOMS, Chart, ChartRoom, compartments
from tgbot.pictures.station.layout import HEADER, PADDING, Box, lay_out
from tgbot.pictures.station.text import Typeface

NAMES = ["Шлюз", "Оранжерея", "Зал криогенных капсул", "Cargo bay", "", "Пост наблюдения за внешней обшивкой"]
FACE = Typeface()


def tree(seed):
    rng = random.Random(seed)
    forks = rng.choice([0.1, 0.3, 0.6, 1])
    reach = rng.choice([2, 5, 100])
    rooms = [ChartRoom("Шлюз", 0, 4)]
    for number in range(1, rng.randint(1, MAX_ROOMS)):
        parent = rng.randrange(max(0, number - reach), number) if rng.random() < forks else number - 1
        rooms.append(ChartRoom(rng.choice(NAMES), parent, rng.randint(0, 4)))
    return rooms


def shaped(parent_of, count=60):
    return [ChartRoom("Трюм", parent_of(number) if number else 0, 4) for number in range(count)]


def overlap(a, b):
    return a.left < b.right and b.left < a.right and a.top < b.bottom and b.top < a.bottom


def on_wall(point, box):
    x, y = point
    return (x in (box.left, box.right) and box.top < y < box.bottom) or (
        y in (box.top, box.bottom) and box.left < x < box.right
    )


def check(rooms):
    plan = lay_out(compartments(Chart("", "", rooms, 0, {})), FACE)
    boxes = [place.box for place in plan.places]
    assert not any(overlap(a, b) for a, b in combinations([box.grown(20) for box in boxes], 2))
    stretches, doors = [], []
    for number, (room, place) in enumerate(zip(rooms, plan.places, strict=True)):
        box = place.box
        assert " ".join(place.name.lines) == room.name
        assert all(FACE.width(line, place.name.size) <= box.right - box.left - PADDING for line in place.name.lines)
        assert HEADER + place.name.height < box.bottom - box.top
        assert len(place.doors) == room.doors
        assert all(on_wall(door, box) for door in place.doors)
        doors += [Box(x - 13, y - 29, x + 13, y) for x, y in place.doors]
        if number:
            assert on_wall(place.corridor[0], boxes[room.parent])
            assert on_wall(place.corridor[-1], box)
        for (x1, y1), (x2, y2) in pairwise(place.corridor):
            assert (x1 == x2) != (y1 == y2)
            stretches.append((number, Box(min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2))))
    for number, line in stretches:
        wide = line.grown(13)
        for other, box in enumerate(boxes):
            assert not overlap(line if other in (number, rooms[number].parent) else wide, box)
        assert not any(overlap(wide, door) for door in doors)
        assert not (plan.vacant and overlap(wide, plan.vacant))
    # Only corridors out of one room may meet.
    for (first, a), (second, b) in combinations([(number, line.grown(14)) for number, line in stretches], 2):
        assert rooms[first].parent == rooms[second].parent or not overlap(a, b)


@pytest.mark.parametrize("seed", range(50))
def test_nothing_collides_on_a_random_tree(seed):
    check(tree(seed))


@pytest.mark.parametrize(
    "parent_of",
    [lambda n: n - 1, lambda n: 0, lambda n: (n - 1) // 2, lambda n: (n - 1) // 4, lambda n: min(n - 1, 59 - n)],
    ids=["chain", "star", "binary", "four doors", "a detour at every step back"],
)
def test_nothing_collides_on_an_extreme_tree(parent_of):
    check(shaped(parent_of))


@pytest.mark.parametrize("at", [0, 30, 150, 299])
@pytest.mark.parametrize("parent_of", [lambda n: n - 1, lambda n: 0, lambda n: (n - 1) // 2])
def test_a_huge_station_keeps_the_airlock_and_the_party_and_counts_the_rest(parent_of, at):
    rooms = shaped(parent_of, 300)
    shown = compartments(Chart("", "", rooms, at, {}))
    assert len(shown) <= MAX_ROOMS
    assert shown[0].number == 0
    assert [each.number for each in shown if each.party] == [at]
    assert [each.room.name for each in shown if each.number is None] == [f"+{301 - len(shown)}"]
    for index, each in enumerate(shown[1:], 1):
        assert each.room.parent < index
        if each.number is not None:
            assert shown[each.room.parent].number in (None, rooms[each.number].parent)
