"""Valid YAML that probably gives another text than its author meant."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import yaml

from scenarios.reading.layout import USUAL_STEP, indent_of
from scenarios.shapes import fields_of, models

_GLUED_COMMENT = re.compile(r" +#[^\s#]")
# The template sets its comments off with two spaces, and a number sign in a sentence comes before a number.
_DOUBTFUL_COMMENT = re.compile(r" #| +# \d")
_QUOTE_MARK = re.compile("[\"«»„“”]|'$")
_LONE_APOSTROPHE = re.compile(r"(?<![s'])'$")
_OPENING_APOSTROPHE = re.compile(r"\s'")
# A sentence that is wrapped before its colon goes on with words and no capital letter, as few values do.
_KEY = re.compile(r"\s*([a-z_]+):(?: (?![^\sA-ZА-ЯЁ{\[]+ \w)|$)")
# A line of several words that stops with no full stop has been wrapped, whatever the next one starts with.
_GOES_ON = re.compile(r"\S +\S+ +\S*[\w,]$")


class Doubt(NamedTuple):
    line: int
    code: str
    is_fault: bool = False
    """Otherwise a warning."""


def doubts(event: yaml.ScalarEvent, lines: list[str]) -> tuple[Doubt, ...]:
    """They matter only if the scalar turns out to be a text."""
    start, end = event.start_mark, event.end_mark
    if start is None or end is None or end.line >= len(lines):
        return ()
    if event.style in (">", "|"):
        return tuple(_in_block(lines[start.line : end.line], start.line + 1, is_folded=event.style == ">"))
    if event.style:
        return ()
    if lines[end.line].startswith(":", end.column):
        return ()
    if _GLUED_COMMENT.match(lines[end.line], end.column):
        return (Doubt(end.line + 1, "hash", is_fault=bool(event.value)),)
    if _DOUBTFUL_COMMENT.match(lines[end.line], end.column):
        return (Doubt(end.line + 1, "cut_by_comment"),)
    if _QUOTE_MARK.search(event.value) and _has_lone_quote(event.value):
        return (Doubt(end.line + 1, "lone_quote"),)
    return ()


def _has_lone_quote(text: str) -> bool:
    return bool(
        text.count('"') % 2
        or text.count("«") != text.count("»")
        # The same mark opens an English quotation and closes a Russian one.
        or sum(map(text.count, "„“”")) % 2
        or (_LONE_APOSTROPHE.search(text) and not _OPENING_APOSTROPHE.search(text))
    )


def _in_block(block: list[str], first: int, *, is_folded: bool) -> Iterator[Doubt]:
    """`block` begins with the line of its `>` or `|`, whose number is `first`."""
    lines = {number: line for number, line in enumerate(block[1:], first + 1) if line}
    numbers = list(lines)
    comment = None
    while len(numbers) > 1 and lines[numbers[-1]].lstrip().startswith("# "):
        comment = numbers.pop()
    if comment:
        yield Doubt(comment, "comment_in_text")
    wrapped = {after for before, after in pairwise(numbers) if after == before + 1 and _GOES_ON.search(lines[before])}
    if key := next((number for number in numbers if number not in wrapped and _is_field(lines[number])), None):
        yield Doubt(key, "key_in_text")
    elif is_folded and numbers:
        indents = Counter(indent_of(lines[number]) for number in numbers)
        usual = max(indents, key=lambda each: (indents[each], -abs(each - indent_of(block[0]) - USUAL_STEP)))
        if uneven := next((number for number in numbers if indent_of(lines[number]) != usual), None):
            yield Doubt(uneven, "uneven_text")


def _is_field(line: str) -> bool:
    found = _KEY.match(line)
    return found is not None and found[1] in _field_names()


@cache
def _field_names() -> frozenset[str]:
    return frozenset(name for model in models() for name in fields_of(model))
