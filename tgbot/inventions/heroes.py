"""A hero's sheet from a line: «Ионафан, стрелок, Мощь 2, Ум 3, раны 7, вещи: лом, Дедов наган ДБ +2»."""

import re
from typing import NamedTuple

from engine import orders as gm
from engine.content.base import ATTRIBUTES, SheetStat
from tgbot.inventions import items
from tgbot.inventions.errors import Unreadable
from tgbot.inventions.invention import Invention, Shelved
from tgbot.inventions.line import EDGES, Grammar, read_line, split_at
from tgbot.inventions.sources import Sources
from tgbot.inventions.tokens import keywords, names_of

STATS: tuple[SheetStat, ...] = (*ATTRIBUTES, "wounds")
KitEntry = str | Shelved | Invention
"""The id of one of the game's items, one from the shelf, or one that the line makes up."""


class Sheet(NamedTuple):
    name: str | None
    biography: str | None
    stats: dict[SheetStat, int]
    type: str | None
    statuses: tuple[str, ...]
    kit: list[KitEntry] | None


def read(typed: str, sources: Sources) -> Sheet:
    typed, biography = split_at("description", typed)
    typed, kit = split_at("kit", typed)
    if kit is not None:
        kit, _, after = kit.partition("\n\n")
        typed = f"{typed}\n{after}"
    traits = names_of("types", sources.in_play("types")) | names_of("statuses", sources.in_play("statuses"))
    line = read_line(typed, Grammar(keywords(*STATS), traits))
    if line.like:
        raise Unreadable("unknown", words=line.like)
    stats = {stat: line.numbers[stat] for stat in STATS if stat in line.numbers}
    for stat, value in stats.items():
        if value not in (allowed := gm.sheet_range(stat)):
            cause, limit = ("too_low", allowed[0]) if value < allowed[0] else ("too_high", allowed[-1])
            raise Unreadable(cause, field=stat, limit=limit)
    statuses = tuple(key for kind, key in line.traits if kind == "statuses")
    entries = None if kit is None else _kit(kit, sources)
    return Sheet(line.name, biography or line.text, stats, dict(line.traits).get("types"), statuses, entries)


def _kit(typed: str, sources: Sources) -> list[KitEntry]:
    names = [name for it in re.split("[,;\n]", typed) if (name := it.strip(f"{EDGES}."))]
    if len(names) > gm.MAX_KIT:
        raise Unreadable("too_many", field="kit", limit=gm.MAX_KIT)
    return [_entry(name, sources) for name in names]


def _entry(typed: str, sources: Sources) -> KitEntry:
    if known := sources.own("items", typed) or sources.named(typed, sources.in_play("items")):
        return known
    made = items.read(typed, sources)
    made.piece()
    return made
