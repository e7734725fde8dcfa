"""A forgiving line such as «Брат Ионафан, раны 6, ББ 4, невидимый. Пахнет ладаном»: a name, numbers, traits and a
description, in any order and with or without commas."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from tgbot.inventions.errors import Unreadable
from tgbot.inventions.tokens import Phrases, Token, keywords, tokens

Trait = tuple[str, str]
"""A field and its value."""
EDGES = " \t\n:=,;—–-"
_PART = re.compile(r"[^,;|·]+")
# Not after a short word, which may be an abbreviation: «Св. Ионафан».
_BREAK = re.compile(r"\n|\s[—–-]\s(?![0-9])|(?:(?<=[^\W\d]{4})|(?<=[0-9]))\.(?:\s|$)")
_QUOTED = re.compile(r'«([^«»]+)»|"([^"]+)"|“([^“”]+)”')
_PROSE_WORDS = 4


class Grammar(NamedTuple):
    numbers: Phrases[str]
    traits: Phrases[Trait]


@dataclass
class Line:
    name: str | None = None
    text: str | None = None
    like: str | None = None
    """The name of the piece to start from."""
    numbers: dict[str, int] = field(default_factory=dict)
    traits: list[Trait] = field(default_factory=list)


class _Clause(NamedTuple):
    numbers: list[tuple[str, int]]
    rest: list[str]
    """What stands between the numbers and the commas."""


def read_line(typed: str, grammar: Grammar, *, needs_name: bool = False) -> Line:
    """With `needs_name`, a line that has only traits takes the first of them for its name: «Призрак, раны 3»."""
    typed, description = split_at("description", typed)
    line, runs, prose = Line(), list[str](), list[str]()
    for place, (sentence, as_typed) in enumerate(_sentences(typed)):
        clause = _clause(sentence, grammar.numbers)
        if place and not clause.numbers and any(_traits(run, grammar) is None for run in clause.rest):
            prose.append(as_typed)
            continue
        runs += clause.rest
        for name, value in clause.numbers:
            if line.numbers.setdefault(name, value) != value:
                raise Unreadable("twice", field=name)
    unread = [run for run in runs if _traits(run, grammar) is None]
    unread = unread or (runs[:1] if needs_name else [])
    line.traits = [trait for run in runs if run not in unread for trait in _traits(run, grammar) or ()]
    asides = [aside for run in unread if (aside := _name_or_aside(line, run))]
    parts = (", ".join(asides), "".join(prose), description or "")
    line.text = " ".join(filter(None, map(as_sentence, parts))) or None
    return line


def split_at(keyword: str, typed: str) -> tuple[str, str | None]:
    """What stands before and after this word, if a colon follows it."""
    line, marker = tokens(typed), keywords(keyword)
    for index, token in enumerate(line):
        if (found := marker.at(line, index)) and (after := typed[line[found[1] - 1].end :].lstrip()).startswith(":"):
            return typed[: token.start], after[1:].strip()
    return typed, None


def clean_name(typed: str) -> str:
    name = " ".join(typed.rstrip(f"{EDGES}(").lstrip(EDGES).split())
    quoted = _QUOTED.fullmatch(name)
    return capitalised(quoted[quoted.lastindex or 0].strip() if quoted else name)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def as_sentence(typed: str) -> str:
    """A dash may open it, as direct speech does."""
    text = typed.rstrip(EDGES).lstrip(" \t\n:,;")
    return capitalised(text) + "." * text[-1:].isalnum()


def _sentences(typed: str) -> Iterator[tuple[str, str]]:
    """Each without and with what ends it."""
    start = 0
    for end in [*_BREAK.finditer(typed), None]:
        if (sentence := typed[start : end.start() if end else None]).strip(EDGES):
            yield sentence, typed[start : end.end() if end else None]
        start = end.end() if end else start


def _traits(run: str, grammar: Grammar) -> list[Trait] | None:
    line, filler = tokens(run), keywords("filler", "harm")
    if not line:
        return None
    return grammar.traits.whole(line) or grammar.traits.whole([it for it in line if not filler.at([it], 0)])


def _name_or_aside(line: Line, run: str) -> str | None:
    """Gives back a run of words that can only be description."""
    words, like = tokens(run), keywords("like")
    for index, word in enumerate(words[:-1]):
        # In the middle of a run only a capital tells «как Крыса» from «чёрный как смоль».
        if (found := like.at(words, index)) and found[1] < len(words):
            source = run[words[found[1]].start :]
            if not index or (line.name is None and source[0].isupper()):
                line.like, run = clean_name(source), run[: word.start]
                break
    if not (name := clean_name(run)):
        return None
    if line.name is None:
        line.name = name
        return None
    if len(words) < _PROSE_WORDS or any(word.number is not None for word in words):
        raise Unreadable("unknown", words=run.strip(EDGES))
    return run.strip(EDGES)


def _clause(sentence: str, numbers: Phrases[str]) -> _Clause:
    clause = _Clause([], [])
    for part in _PART.findall(sentence):
        position = 0
        for start, end, name, value in sorted(_numbers(tokens(part), numbers)):
            clause.rest.append(part[position:start])
            clause.numbers.append((name, value))
            position = end
        clause.rest.append(part[position:])
    return clause._replace(rest=[run for run in clause.rest if run.strip(f"{EDGES}.()🎲")])


def _numbers(line: list[Token], numbers: Phrases[str]) -> Iterator[tuple[int, int, str, int]]:
    """Each with where it starts and ends in the text. The last keyword tells «раны 6 ББ 4» from «6 ран 4 ББ»."""
    found, index, filler = list[tuple[int, int, str]](), 0, keywords("filler")
    while index < len(line):
        name, end = numbers.at(line, index) or ("", index + 1)
        while name and end < len(line) and filler.at(line, end):
            end += 1
        found += [(index, end, name)] if name else []
        index = end
    free = {index: token.number for index, token in enumerate(line) if token.number is not None}
    follows = bool(found) and found[-1][1] in free
    for start, end, name in found:
        if (place := next((it for it in (end, start - 1)[:: 1 if follows else -1] if it in free), None)) is not None:
            yield line[min(start, place)].start, line[max(end - 1, place)].end, name, free.pop(place)
