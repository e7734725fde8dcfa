"""This module puts one scenario's whole picture together, from top to bottom."""

from collections.abc import Sequence
from math import ceil

from engine.content import Content
from engine.content.base import Text
from engine.content.station import in_language
from locales import locale
from scenarios.simulation import Tally
from tgbot.pictures.station.layout import Box
from tgbot.pictures.station.pen import FRAME, GREEN, WALL, Colour
from tgbot.pictures.station.text import Typeface
from tgbot.pictures.story.arrows import arrows
from tgbot.pictures.story.cards import SMALL, Column, draw_row
from tgbot.pictures.story.drawing import Drawing, Figure, Line, rounded, stacked
from tgbot.pictures.story.layout import GAP, lay_out
from tgbot.pictures.story.outline import ENDINGS, START, Card, outline

_CARD_WIDTHS = {1: 480, 2: 380, 3: 290, 4: 260}
"""A card's width depends on how many stand side by side. Any more than four go on in another row."""
_GROUP_WIDTH = 860
_MARGIN = 28
_LONGEST_TEXT = 300


def draw_story(content: Content, scenario_id: str, tally: Tally, language: str, face: Typeface) -> Drawing:
    def say(text: Text) -> str:
        return face.clean(in_language(text, language), _LONGEST_TEXT)

    words = locale(language)
    story = outline(content, scenario_id, tally, words, say)
    rows = [
        dict(zip((card.path for card in row), draw_row(row, _CARD_WIDTHS[len(row)], face), strict=True))
        for step in story.steps
        for row in _in_rows(step, max(_CARD_WIDTHS))
    ]
    if story.epilogues:
        heading = words.plain("story_map.epilogues", count=len(story.epilogues))
        rows.append({ENDINGS: _group(heading, GREEN, story.epilogues, face)})
    sizes = [{path: (it.width, it.height) for path, it in row.items()} for row in rows]
    layout = lay_out(sizes, [(link.source, link.target) for link in story.links])
    figures = arrows(story.links, layout, face)
    for path, drawing in (pair for row in rows for pair in row.items()):
        figures += drawing.placed(layout.boxes[path].left, layout.boxes[path].top)
    # Arrows that go round can push the column aside, and what stands under it moves with it.
    left, bottom = max(0, layout.boxes[START].centre[0] - _GROUP_WIDTH / 2), layout.height
    below = [_group(words.plain("story_map.memories"), WALL, story.memories, face)] if story.memories else []
    legend = Column(face, _GROUP_WIDTH)
    legend.add(words.plain("story_map.legend", runs=tally.runs, linked=not story.epilogues), SMALL, WALL, 6)
    foot = stacked([*below, legend.drawing()], GAP)
    whole = Drawing(
        max(layout.width, left + _GROUP_WIDTH), bottom + GAP + foot.height, [*figures, *foot.placed(left, bottom + GAP)]
    )
    return stacked([whole], 0, _MARGIN)


def _in_rows(cards: Sequence[Card], most: int) -> list[Sequence[Card]]:
    across = ceil(len(cards) / ceil(len(cards) / most))
    return [cards[first : first + across] for first in range(0, len(cards), across)]


def _group(heading: str, colour: Colour, cards: Sequence[Card], face: Typeface) -> Drawing:
    """Draws cards in a frame, in reading order."""
    inside = _GROUP_WIDTH - 2 * GAP
    title = Column(face, inside)
    title.add(heading, 22, colour, 2)
    rows, parts = _in_rows(cards, 2), [title.drawing()]
    width = (inside + GAP) / len(rows[0]) - GAP
    for row in rows:
        drawn = draw_row(row, width, face)
        figures: list[Figure] = [figure for n, it in enumerate(drawn) for figure in it.placed(n * (width + GAP), 0)]
        parts.append(Drawing(inside, drawn[0].height, figures))
    body = stacked(parts, 14, GAP)
    frame = rounded(Box(0, 0, body.width, body.height), 16)
    return Drawing(body.width, body.height, [Line([*frame, frame[0]], FRAME, 2.5), *body.figures])
