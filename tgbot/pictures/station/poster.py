"""A poster shows how an expedition ended, in one picture that is made to be forwarded. It has the dossier's frame."""

import asyncio
import math
import random
from dataclasses import dataclass
from typing import NamedTuple

from tgbot.pictures.station.dossier import below, bevelled, draw_backdrop, draw_heading, draw_label, fit_biography
from tgbot.pictures.station.icons import draw_icon
from tgbot.pictures.station.layout import Box, Point
from tgbot.pictures.station.pen import (
    AMBER,
    DECK,
    DUSK,
    FLOOR,
    FRAME,
    GREEN,
    RED,
    SPACE,
    STEEL,
    VIOLET,
    WALL,
    WHITE,
    Colour,
    Pen,
    arc,
    mix,
)
from tgbot.pictures.station.picture import EASEL
from tgbot.pictures.station.text import Typeface

MOST_HEROES, MOST_ROOMS = 6, 18
# Sizes are in pixels. A phone shows the poster at 0.4 of its size, so only a long bot's name is set smaller than 28.
_WIDTH, _BANNER = 900, Box(20, 96, 880, 416)
_PADDING, _LEADING = 24, 1.24
_TEXT_WIDTH = 792 - 2 * _PADDING
_COLOURS = {"sphere": VIOLET, "returned": GREEN, "wiped": RED, "abandoned": AMBER}
_CRACKS = ((-24, 6, -48, 34, -88, 42), (4, 26, -8, 50, -4, 78), (18, 12, 34, 14, 54, 30), (-14, -14, -30, -22))
"""Each crack in the visor is the x and y of its bends."""


class PosterHero(NamedTuple):
    name: str
    kind: str
    is_dead: bool
    contract: str = ""
    kept: bool = False


@dataclass(frozen=True)
class Poster:
    heading: str
    ending: str
    """The kind of ending picks the emblem and the colour."""
    outcome: str
    story: str
    rooms: list[str | None]
    """Each room is given as the map's mark for it, if it has one."""
    figures: list[tuple[str, str]]
    """Each is a number and its label."""
    text_heading: str
    text: str
    heroes_heading: str
    heroes: list[PosterHero]
    more_heroes: str
    epitaph: str
    last_words: str
    invitation: str
    bot: str


async def draw_poster_aside(poster: Poster) -> bytes:
    """Runs `draw_poster` off the event loop, on the thread that draws maps."""
    return await asyncio.get_running_loop().run_in_executor(EASEL, draw_poster, poster)


def draw_poster(poster: Poster) -> bytes:
    """Returns a JPEG. A part that is empty takes no space."""
    face, colour = Typeface(), _COLOURS[poster.ending]
    text = fit_biography(face, poster.text, _TEXT_WIDTH)
    epitaph = face.fit(face.clean(poster.epitaph), _TEXT_WIDTH, 30, 28, 3)
    words = face.fit(face.clean(poster.last_words, 400), _TEXT_WIDTH, 44 - len(poster.last_words) // 15, 28, 8)
    hero_height = 122 if any(it.contract for it in poster.heroes) else 88

    track = below(_BANNER.bottom, 44 if poster.rooms else 0, gap=24)
    figures = below(track.bottom, 96 if poster.figures else 0, gap=20)
    indent = 66 if poster.text_heading else 18
    quote = below(figures.bottom, indent + len(text.lines) * text.size * _LEADING + 18, gap=22)
    label = below(quote.bottom, 30 if poster.heroes_heading else 0, gap=24)
    heroes = below(label.bottom, math.ceil(len(poster.heroes) / 2) * hero_height, gap=22)
    more = below(heroes.bottom, 40 if poster.more_heroes else 0, gap=0)
    carved = epitaph.height + words.height * 1.1 + 12 * bool(words.lines)
    grave = below(more.bottom, carved and carved + 40, gap=10)
    footer = below(grave.bottom, 84, gap=26 if carved else 10)

    sheet = Box(0, 0, _WIDTH, footer.bottom + 18)
    pen = Pen(sheet, 1, face)
    draw_backdrop(pen, sheet, footer.top)
    draw_heading(pen, poster.heading)
    _draw_banner(pen, poster, colour)
    _draw_track(pen, track, poster.rooms)
    _draw_figures(pen, figures, poster.figures)
    pen.shape(bevelled(quote, 16), FLOOR, STEEL, 2)
    draw_label(pen, (quote.left + _PADDING, quote.top + 40), poster.text_heading, _TEXT_WIDTH, colour, 36)
    pen.block((quote.left + _PADDING, quote.top + indent), text, WHITE, leading=_LEADING)
    draw_label(pen, (label.left, label.centre[1]), poster.heroes_heading.upper(), _TEXT_WIDTH, AMBER, 28)
    for number, hero in enumerate(poster.heroes):
        left, top = heroes.left + number % 2 * 404, heroes.top + number // 2 * hero_height
        _draw_hero(pen, Box(left, top, left + 388 if poster.heroes[1:] else heroes.right, top + hero_height), hero)
    draw_label(pen, (more.left, more.top + 14), poster.more_heroes, _TEXT_WIDTH, WALL, 28)
    if carved:
        pen.shape(bevelled(grave, 16), SPACE, mix(SPACE, RED, 0.7), 2)
        pen.block((grave.centre[0], grave.top + 20), epitaph, WALL, "mm")
        pen.block((grave.centre[0], grave.top + 32 + epitaph.height), words, AMBER, "mm", leading=1.21)
    end = draw_label(pen, (footer.left, footer.centre[1]), poster.invitation, 470, AMBER, 40)
    bot = face.fit(poster.bot, footer.right - end - 20, 30, 20, 1)
    pen.text((footer.right, footer.centre[1]), "".join(bot.lines), bot.size, WALL, "rm")
    return pen.jpeg()


def _draw_banner(pen: Pen, poster: Poster, colour: Colour) -> None:
    """Draws it on a sheet of its own, which cuts off the glow."""
    banner, centre = Pen(_BANNER, 2, pen.face), (190, _BANNER.centre[1])
    for step in range(60):
        banner.disc(centre, 620 - step * 9, mix(SPACE, colour, 0.42 * (step / 60) ** 3))
    stars = random.Random(poster.story)
    for _ in range(70):
        at = stars.uniform(_BANNER.left, _BANNER.right), stars.uniform(_BANNER.top, _BANNER.bottom)
        banner.disc(at, stars.uniform(0.6, 1.6), STEEL)
    {"sphere": _draw_sphere, "wiped": _draw_helmet}.get(poster.ending, _draw_hatch)(banner, centre, colour)
    pen.inlay(banner.image(), bevelled(_BANNER, 0))
    outcome = pen.face.fit(pen.face.clean(poster.outcome).upper(), 480, 76, 44, 2)
    story = pen.face.fit(pen.face.clean(poster.story), 480, 40, 28, 2)
    top = centre[1] - (outcome.height + 14 + story.height) / 2
    pen.block((366, top), outcome, WHITE)
    pen.block((366, top + outcome.height + 14), story, colour)


def _draw_sphere(pen: Pen, centre: Point, colour: Colour) -> None:
    x, y = centre
    orbit = [(x + dx * 0.94 + dy * 0.1, y - dx * 0.34 + dy * 0.26) for dx, dy in arc((0, 0), 158, steps=96)]
    pen.line(orbit, WALL, 3)
    for step in range(48):
        share = step / 48
        shade = mix(DUSK, colour, share * 1.6) if share < 0.625 else mix(colour, WHITE, (share - 0.625) / 0.375)
        pen.disc((x - 38 * share, y - 42 * share), 112 * (1 - share), shade)
    pen.line(arc(centre, 112, steps=96), colour, 3)
    pen.line(orbit[:49], WHITE, 4)


def _draw_helmet(pen: Pen, centre: Point, colour: Colour) -> None:
    x, y = centre
    pen.shape(bevelled(Box(x - 126, y - 44, x + 126, y + 32), 14), FRAME, STEEL, 3)
    pen.shape(bevelled(Box(x - 78, y + 76, x + 78, y + 126), 16), FRAME, STEEL, 3)
    pen.shape(arc((x, y - 8), 112, steps=72), DECK, WALL, 5)
    pen.shape([(x + dx, y - 4 + dy * 0.78) for dx, dy in arc((0, 0), 86, steps=72)], SPACE, STEEL, 4)
    pen.line(arc((x - 8, y + 4), 58, 195, 244), mix(SPACE, WALL, 0.6), 6)
    for crack in _CRACKS:
        steps = zip((0, *crack[::2]), (0, *crack[1::2]), strict=True)
        pen.line([(x + 28 + dx, y - 20 + dy) for dx, dy in steps], colour, 3)
    pen.disc((x + 28, y - 20), 7, colour)


def _draw_hatch(pen: Pen, centre: Point, colour: Colour) -> None:
    pen.shape(arc(centre, 132, 22.5, 382.5, 8), FRAME, STEEL, 4)
    pen.shape(arc(centre, 100, steps=72), DECK, colour, 6)
    for bolt in arc(centre, 116, 22.5, 382.5, 8):
        pen.disc(bolt, 5, WALL)
    for spoke in arc(centre, 76, 15, 375, 6):
        pen.line([centre, spoke], WALL, 8)
        pen.disc(spoke, 7, WALL)
    pen.line(arc(centre, 54, steps=72), WALL, 10)
    pen.disc(centre, 18, colour)


def _draw_track(pen: Pen, box: Box, rooms: list[str | None]) -> None:
    """Draws the rooms from left to right. A longer way shows only its end."""
    shown, y = rooms[-MOST_ROOMS:], box.centre[1]
    step = min((box.right - box.left) / MOST_ROOMS * 1.6, (box.right - box.left) / max(len(shown), 1))
    half = min(24, step / 2 - 3)
    for number, mark in enumerate(shown):
        x = box.centre[0] + (number - (len(shown) - 1) / 2) * step
        if number or len(rooms) > MOST_ROOMS:
            pen.line([(x - step + half, y), (x, y)], STEEL, 4)
        pen.shape(bevelled(Box(x - half, y - half, x + half, y + half), 7), SPACE if mark else FLOOR, STEEL, 2)
        if mark:
            draw_icon(pen, mark, (x, y), half * 0.66, SPACE)


def _draw_figures(pen: Pen, box: Box, figures: list[tuple[str, str]]) -> None:
    for number, (value, label) in enumerate(figures):
        x = box.left + (number + 0.5) * (box.right - box.left) / len(figures)
        pen.text((x, box.top + 32), value, 62, WHITE, "mm")
        pen.text((x, box.top + 80), label, 28, WALL, "mm")


def _draw_hero(pen: Pen, box: Box, hero: PosterHero) -> None:
    x, y, width = box.left + 66, box.top, box.right - box.left - 66
    draw_icon(pen, "death" if hero.is_dead else "party", (box.left + 26, y + 36), 25, DECK)
    draw_label(pen, (x, y + 18), hero.name, width, RED if hero.is_dead else WHITE, 40)
    draw_label(pen, (x, y + 56), hero.kind, width, WALL, 28)
    if hero.contract:
        colour = GREEN if hero.kept else mix(STEEL, WALL, 0.4)
        strokes = [[(-11, 0), (-3, 9), (12, -10)]] if hero.kept else [[(-9, -9), (9, 9)], [(-9, 9), (9, -9)]]
        for stroke in strokes:
            pen.line([(box.left + 26 + dx, y + 90 + dy) for dx, dy in stroke], colour, 4)
        draw_label(pen, (x, y + 90), hero.contract, width, colour, 28)
