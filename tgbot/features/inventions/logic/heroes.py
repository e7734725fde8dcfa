"""A hero's sheet is read here from a line: «Ионафан, стрелок, Мощь 2, Ум 3, раны 7, вещи: лом, Дедов наган ДБ +2»."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from engine import orders as gm
from engine.content.base import ATTRIBUTES, SheetStat
from engine.content.invented import INVENTED
from tgbot.features.inventions.logic import items
from tgbot.features.inventions.logic.invention import Invention, Shelved
from tgbot.features.inventions.logic.line import EDGES, Grammar, read_line
from tgbot.features.inventions.logic.sources import Sources
from tgbot.ui.tokens import is_named, keywords, names_of, tokens, vocabulary
from tgbot.ui.unreadable import Unreadable

STATS: tuple[SheetStat, ...] = (*ATTRIBUTES, "wounds")
_COUNT = re.compile(r"^([1-9][0-9]?) (?=[^\W\d_])|\s[×xх]\s?([1-9][0-9]?)$")
KitEntry = str | Shelved | Invention
"""An entry is the id of one of the game's items, an item from the shelf, or one that the line makes up."""


class Sheet(NamedTuple):
    name: str | None
    biography: str | None
    stats: dict[SheetStat, int]
    type: str | None
    statuses: tuple[str, ...]
    kit: list[KitEntry] | None


def read(typed: str, sources: Sources, now: Mapping[SheetStat, int]) -> Sheet:
    traits = names_of("types", sources.in_play("types")) | names_of("statuses", sources.in_play("statuses"))
    line = read_line(typed, Grammar(keywords(*STATS) | vocabulary({"health": "wounds"}), traits), with_kit=True)
    if line.like:
        raise Unreadable("unknown", words=line.like)
    # A sheet has no preview, so words that stand alone are not taken for a name.
    if line.name and not (line.is_named or line.numbers or line.traits or line.kit is not None):
        raise Unreadable("unlabelled_name", words=line.name)
    line.numbers = line.added_to({str(stat): value for stat, value in now.items()})
    stats = {stat: line.numbers[stat] for stat in STATS if stat in line.numbers}
    for stat, value in stats.items():
        if value not in (allowed := gm.sheet_range(stat)):
            cause, limit = ("too_low", allowed[0]) if value < allowed[0] else ("too_high", allowed[-1])
            raise Unreadable(cause, field=stat, limit=limit)
    statuses = tuple(key for kind, key in line.traits if kind == "statuses")
    kit = None if line.kit is None else _kit(line.kit, sources)
    return Sheet(line.name, line.text, stats, dict(line.traits).get("types"), statuses, kit)


def _kit(typed: str, sources: Sources) -> list[KitEntry]:
    names: list[str] = []
    for part in re.split("[,;\n]", typed):
        name = part.strip(f"{EDGES}.•*")
        if not name or keywords("nothing").whole(tokens(name)):
            continue
        if names and any(it.number is not None for it in tokens(name)) and _is_nameless(name, sources):
            names[-1] += f", {name}"
        else:
            names.append(name)
    counted = [_counted(name) for name in names]
    if sum(count for _, count in counted) > gm.MAX_KIT:
        raise Unreadable("too_many", field="kit", limit=gm.MAX_KIT)
    return [entry for name, count in counted for entry in [_entry(name, sources)] * count]


def _is_nameless(typed: str, sources: Sources) -> bool:
    """Tells whether the text names no item, like the second half of «наган, ДБ +2»."""
    return not _COUNT.search(typed) and items.line_of(typed, sources, is_new=True).name is None


def _counted(typed: str) -> tuple[str, int]:
    count = _COUNT.search(typed)
    return (_COUNT.sub("", typed, 1), int(count[1] or count[2])) if count else (typed, 1)


def _entry(typed: str, sources: Sources) -> KitEntry:
    """Part of a name finds only starting kit: «нож» is a plain knife, and not the artefact that has the word in it."""
    in_play = {key: it for key, it in sources.in_play("items").items() if not key.startswith(INVENTED)}
    exact = (key for key, it in in_play.items() if any(is_named(typed, name) for name in it.name.values()))
    starting = {key: in_play[key] for keys in sources.station.starting.values() for key in keys}
    if known := next(exact, None) or sources.own("items", typed) or sources.named(typed, starting):
        return known
    made = items.read(typed, sources)
    made.piece()
    return made
