"""Where boxes and arrows go, whichever way the arrows lead."""

from itertools import combinations, pairwise, product
from random import Random

import pytest

from tgbot.pictures.story.layout import lay_out


def holds(box, point):
    return box.left <= point[0] <= box.right and box.top <= point[1] <= box.bottom


def midpoint(one, other):
    return (one[0] + other[0]) / 2, (one[1] + other[1]) / 2


@pytest.mark.parametrize("seed", range(20))
def test_rows_keep_their_order_and_no_arrow_runs_through_a_box(seed):
    random, rows = Random(seed), []
    for number in range(random.randint(2, 8)):
        size = random.randint(260, 860), random.randint(80, 400)
        rows.append({f"{number}.{place}": size for place in range(random.randint(1, 4))})
    pairs = list(product([key for row in rows for key in row], repeat=2))
    ways = random.sample(pairs, min(len(pairs), 2 * seed + 1))
    layout = lay_out(rows, ways)
    boxes = layout.boxes

    for above, below in pairwise(rows):
        assert all(boxes[one].bottom < boxes[other].top for one, other in product(above, below))
    for one, other in (pair for row in rows for pair in combinations(map(boxes.get, row), 2)):
        assert one.top == other.top
        assert one.right < other.left or other.right < one.left
    insides = [box.grown(-0.1) for box in boxes.values()]
    for source, target in ways:
        curve = layout.curves[source, target]
        assert holds(boxes[source].grown(0.1), curve[0]) and holds(boxes[target].grown(0.1), curve[-1])
        points = [*curve, *map(midpoint, curve, curve[1:])]
        assert not any(holds(box, point) for box in insides for point in points)
        assert all(-0.1 < x < layout.width + 0.1 for x, _ in curve)
    ends = [curve[end] for curve in layout.curves.values() for end in (0, -1)]
    assert len(set(ends)) == len(ends)


def test_alternatives_stand_in_the_authors_order():
    rows = [dict.fromkeys(keys, (260, 100)) for keys in ("s", "abc", "de", "z")]
    boxes = lay_out(rows, [way for above, below in pairwise(rows) for way in product(above, below)][::-1]).boxes
    assert [sorted(row, key=lambda key: boxes[key].left) for row in rows] == [list(row) for row in rows]
