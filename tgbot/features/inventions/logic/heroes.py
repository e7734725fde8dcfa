"""A hero's sheet is read here from a line: «Ионафан, стрелок, Мощь 2, Ум 3, раны 7, вещи: лом, Дедов наган ДБ +2»."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from engine import orders as gm
from engine.content.base import ATTRIBUTES, SheetStat
from tgbot.features.inventions.logic import items
from tgbot.features.inventions.logic.invention import Invention, Noted
from tgbot.features.inventions.logic.line import Line, ask_about_stray, check, sort_out
from tgbot.features.inventions.logic.questions import Choice, ask, instead
from tgbot.features.inventions.logic.sources import Sources, counted
from tgbot.features.inventions.logic.spans import Span
from tgbot.features.inventions.logic.stats import Stats
from tgbot.ui.tokens import keywords, tokens
from tgbot.ui.unreadable import Unreadable

STATS: tuple[SheetStat, ...] = (*ATTRIBUTES, "wounds")
KitEntry = str | Noted | Invention
"""An entry is the id of one of the game's items, an item from the notebook, or one that the line makes up."""


class Sheet(NamedTuple):
    name: str | None
    biography: str | None
    stats: dict[SheetStat, int]
    type: str | None
    statuses: tuple[str, ...]
    kit: list[KitEntry] | None
    adds_kit: bool = False
    """The kit joins what the hero has. Otherwise it replaces that."""


def read(typed: Span, sources: Sources, now: Mapping[SheetStat, int]) -> Sheet:
    traits = sources.traits("types", sources.in_play("types")) | sources.traits("statuses", sources.in_play("statuses"))
    grammar = Stats(sources, "heroes", {it: it for it in STATS} | {"health": "wounds"}, traits, STATS)
    rest, listed, replaces = _part_kit(typed, grammar)
    line = sort_out(rest, grammar)
    for name, value, is_signed, span in line.fields:
        # «+1 рана» is more likely a wound taken, which is no part of a sheet.
        if span and name == "wounds" and is_signed and not keywords("maximum").within(span.tokens):
            ask("maximum", span, instead([f"{grammar.spelled('maximum')} {value:+}"]), keep="")
    _ask_about_strays(line, grammar, is_alone=not (line.fields or listed))
    check(line, grammar)
    numbers = line.numbers(now)
    stats = {stat: numbers[stat] for stat in STATS if stat in numbers}
    for stat, value in stats.items():
        if value not in (allowed := gm.sheet_range(stat)):
            cause, limit = ("too_low", allowed[0]) if value < allowed[0] else ("too_high", allowed[-1])
            raise Unreadable(cause, field=stat, limit=limit)
    kit = [it for clause in listed[: gm.MAX_KIT + 1] for it in _entries(clause, sources)]
    if len(kit) > gm.MAX_KIT:
        raise Unreadable("too_many", field="kit", limit=gm.MAX_KIT)
    words, statuses = line.words, tuple(key for kind, key in line.traits if kind == "statuses")
    hero_type, given = dict(line.traits).get("types"), kit if kit or replaces else None
    return Sheet(words.get("name"), words.get("text"), stats, hero_type, statuses, given, bool(kit) and not replaces)


def _ask_about_strays(line: Line, grammar: Stats, *, is_alone: bool) -> None:
    """With no label, a name must head a sheet and stand apart, and a biography must begin as a sentence does."""
    strays = []
    if (name := line.name) and not line.is_named:
        is_apart = re.match(r" *(?:[,;.(\n|—–]|- )", name.line[name.end :])
        is_name = name.words.lstrip('«"“')[:1].isupper() and not grammar.sources.exact(name.words, "items")
        strays += [] if is_apart and is_name and not is_alone else [name]
    for first in line.unlabelled[:1]:
        is_sentence = first.opens_sentence and first.words[0].isupper() and len(first.tokens) > 1
        strays += [] if is_sentence or ":" in first.words else [first]
    for stray in strays:
        if keywords("loot", "heal").within(stray.tokens) and any(it.number for it in stray.tokens):
            raise Unreadable("not_on_a_sheet", words=stray.words)
        to_kit = Choice("as_kit", f"{grammar.spelled('kit')}: + {stray.words}")
        ask_about_stray(stray, grammar, "biography", to_kit)


def _part_kit(typed: Span, grammar: Stats) -> tuple[list[Span], list[Span], bool]:
    """Returns the clauses of the sheet, those of the kit, and whether that is the whole kit and not an addition."""
    rest, kit, in_kit, replaces, is_empty = list[Span](), list[Span](), False, False, False
    item = items.grammar(grammar.sources)
    for clause in typed.clauses():
        if keywords("no_kit").whole(clause.tokens):
            replaces = is_empty = True
            continue
        found = clause.label(keywords("kit", "slot")) or clause.label(keywords("carries"), needs_colon=False)
        if found and grammar.fields(clause) is None:
            in_kit, clause = True, found[1]
            replaces |= found[0] == "kit" and not clause.words.startswith("+")
        elif (
            not in_kit
            and (rest or kit)
            and not grammar.fields(clause)
            and not _in_biography(clause)
            and grammar.sources.exact(counted(clause)[0].words, "items")
        ):
            in_kit = True  # An item's whole name begins a list of additions.
        elif in_kit:
            fields, is_heading = grammar.fields(clause), ":" in typed.line[clause.start : clause.end + 1]
            if kit and not clause.opens_sentence and item.fields(clause) and not (fields and not fields[0].is_signed):
                kit[-1] = kit[-1]._replace(end=clause.end)
                continue
            is_after_break = kit and re.search(r"[.!?]\s(?<![0-9]\.\s)|\n\s*\n", typed.line[kit[-1].end : clause.start])
            if fields and not (clause.opens_sentence or is_heading or isinstance(fields[0].value, int)):
                ask("trait", clause, [Choice("reading", f"\n{clause.words}", clause.words)], keep="thing")
                fields = None
            in_kit = not (fields or is_heading or is_after_break)
        if not in_kit:
            rest.append(clause)
        elif keywords("nothing").whole(clause.tokens):
            is_empty = True
        elif clause.tokens:
            kit.append(clause.cut(clause.start + clause.words.startswith("+")))
    return rest, kit, replaces and (is_empty or bool(kit))


def _in_biography(clause: Span) -> bool:
    return bool(keywords("description").within(tokens(clause.line[: clause.start])))


def _entries(clause: Span, sources: Sources) -> list[KitEntry]:
    """An unknown name is a new item, unless it is a part of the name of one in the notebook."""
    minus = re.search(r"(?<=[:,]) *[-−–] *\Z", clause.line[: clause.start])
    if minus or clause.label(keywords("without"), needs_colon=False):
        ask("removal", clause._replace(start=minus.start()) if minus else clause, keep="")
    if (halves := clause.around_and()) and not clause.is_long and not sources.exact(clause.words, "items"):
        return [it for half in halves for it in _entries(half, sources)]
    article = clause.label(keywords("article"), needs_colon=False)
    name, count = counted(article[1] if article else clause)
    if not name.tokens:
        return []
    if known := sources.sure(name.words, "items"):
        return [known.own or known.key] * count
    if near := [it.name for it in sources.near_kit(name.words)]:
        ask("which", name, instead(near), keep="thing")
    made = items.read(name, sources)
    made.piece()
    return [made] * count
