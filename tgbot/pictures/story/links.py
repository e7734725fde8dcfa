"""This module chooses which arrows are drawn."""

from collections import Counter
from typing import NamedTuple

from scenarios.simulation import Tally
from tgbot.pictures.story.outline import Card

ENDINGS = "epilogues"
"""Arrows lead to the epilogues as a whole, and each has its share on its card."""
RARE = 0.05
"""A way taken less often than this is left out, unless it is the commonest way into its card."""
MOST_FROM_A_CARD = 4


class Link(NamedTuple):
    source: str
    target: str
    share: float | None
    """This is a share of the runs that went on from the source, or None if no run went this way."""


def links(steps: list[list[Card]], tally: Tally) -> list[Link]:
    rows = [*([card.path for card in step] for step in steps), [ENDINGS]]
    paths = [path for row in rows for path in row]
    onward: dict[str, Counter[str]] = {path: Counter() for path in paths}
    for (source, target), times in sorted(tally.story_links.items()):
        end = ENDINGS if target.startswith(f"{ENDINGS}.") else target
        if source in onward and end in onward:
            onward[source][end] += times
    main_source = {target: max(paths, key=lambda source: onward[source][target]) for target in paths}
    found = [
        Link(source, target, times / ways.total())
        for source, ways in onward.items()
        for place, (target, times) in enumerate(ways.most_common())
        if (place < MOST_FROM_A_CARD and times >= RARE * ways.total()) or place == 0 or main_source[target] == source
    ]
    return found + _untravelled(rows, found, tally)


def _untravelled(rows: list[list[str]], found: list[Link], tally: Tally) -> list[Link]:
    """A card that no run came to or left is tied to the commonest card of the step beside it."""
    commonest = [max(row, key=lambda path: tally.reached[path]) for row in rows]
    entered, left = {link.target for link in found}, {link.source for link in found}
    ways_in = [
        (before, path) for before, row in zip(commonest, rows[1:], strict=False) for path in row if path not in entered
    ]
    ways_out = [
        (path, after) for row, after in zip(rows, commonest[1:], strict=False) for path in row if path not in left
    ]
    return [Link(source, target, None) for source, target in dict.fromkeys(ways_in + ways_out)]
