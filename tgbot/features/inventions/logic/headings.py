"""A scene's line is divided by headings: a check, its success or failure, and what happens on entry.

Each word and punctuation mark is written as one sign, and a heading is a pattern of signs. So «Взломать (Ум, 2 успеха)»
is `x(A,NK)`."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from engine.content.base import ATTRIBUTES
from tgbot.features.inventions.logic.outcomes import Effects
from tgbot.features.inventions.logic.spans import MARKS, Span
from tgbot.features.inventions.logic.stats import is_dice, with_numerals
from tgbot.ui.tokens import keywords

_WORDS = dict.fromkeys(ATTRIBUTES, "A") | {
    "check": "C", "or": "O", "difficulty": "D", "successes": "K", "purpose": "T", "free": "F", "critical": "R",
    "success": "S", "failure": "S", "on_success": "W", "on_failure": "W", "entry": "E",
}  # fmt: skip
_GRADES = {"ordinary": 1, "hard": 2, "incredible": 3}
"""The book's names for a check that needs so many successes."""
_PUNCTUATION = {"row": "/", "stop": ".", "comma": ",", "dash": "-", "colon": ":"}
_GLANCE = 80
"""So many characters after a heading are enough to see whether an effect follows it."""
_COUNTED = r"(?:K|S(?=[,./)]|$))"
_HEADING = re.compile(
    rf"""(?P<check>(?P<announced>G?C:?D?)?A(?:N?OA)*(?P<named>C)?
        (?P<needs>(?:[,(:-]?D+:?N{_COUNTED}?|[,(:-]?N{_COUNTED}|[(:-]?N|[,(:-]?GC?)\)?)?)
    |(?P<free>F(?=:))|(?P<list>C:(?=/))|(?P<outcome>(?<!R)[SWE])""",
    re.VERBOSE,
)


class Heading(NamedTuple):
    start: int
    end: int
    kind: str
    """This is `check`, `success`, `failure` or `entry`."""
    ways: Sequence[tuple[str, int]] = ()
    """Each is an attribute and the successes that it needs. An option with no roll has none."""
    label: Span | None = None
    """A check's label is here if it stands before the check."""


class _Sign(NamedTuple):
    start: int
    end: int
    sign: str
    meaning: Any = None


def _signs(typed: Span) -> list[_Sign]:
    marks = list(MARKS.finditer(typed.line))
    signs = [_Sign(*it.span(), "x" if it["quoted"] else _PUNCTUATION.get(it.lastgroup or "", it[0])) for it in marks]
    taken = {place for it in marks for place in range(*it.span())}
    line, index, words = [it for it in with_numerals(typed) if it.start not in taken], 0, keywords(*_WORDS, *_GRADES)
    while index < len(line):
        token, (word, end) = line[index], words.at(line, index) or ("", index + 1)
        # «Ум 3+» is a threshold, and «Ум +1» a bonus.
        is_count = token.number is not None and not (token.is_signed or is_dice(typed, token))
        sign = "N" if is_count and not typed.line.startswith("+", token.end) else _WORDS.get(word, "x")
        sign = "G" if word in _GRADES else sign
        signs.append(_Sign(token.start, line[end - 1].end, sign, _GRADES.get(word) or word or token.number))
        index = end
    return sorted(signs, key=lambda it: it.start)


def sections(typed: Span, headings: Sequence[Heading]) -> Iterator[tuple[Heading, Span]]:
    """Yields each heading with what stands under it."""
    for heading, following in zip_longest(headings, headings[1:]):
        yield heading, typed.cut(heading.end, following.start if following else None)


def find_headings(typed: Span, effects: Effects, *, in_check: bool) -> list[Heading]:
    """Words that could be a heading, but do not stand as one, are left as text, and are then asked about."""
    signs, found, last = _signs(typed), list[Heading](), 0
    text = "".join(it.sign for it in signs)
    for match in _HEADING.finditer(text):
        own, before, after = signs[match.start() : match.end()], text[last : match.start()], text[match.end() :]
        heading = Heading(own[0].start, own[-1].end, "check")
        opens, has_colon = not before or before[-1] in "/.,(-:", after.startswith((":", "-"))
        if match["outcome"]:
            heading = heading._replace(kind=own[0].meaning.removeprefix("on_"))
            first = typed.cut(heading.end, heading.end + _GLANCE).clauses()[:1]
            is_plain = opens and (match[0] == "W" or any(effects.fields(it) is not None for it in first))
            if not (in_check or match[0] == "E") or not (is_plain or (has_colon and (opens or in_check))):
                continue
        elif match["list"]:
            heading = heading._replace(kind="entry")
        elif match["check"]:
            is_said, ends = bool(match["announced"] or match["named"]), after[:1] in "/.,:-()TSW" or match[0][-1] == ")"
            # An outcome's first words are its own: «провал: Мощь 1».
            in_outcome = found and found[-1].kind != "check" and not re.search("[/.,]", before)
            stands = (ends and not match["announced"]) or (opens and (is_said or re.search("[SW]", after)))
            if in_outcome or not stands or not (is_said or match["needs"] or (opens and after.startswith(":"))):
                continue
            counts = [next((it.meaning for it in (*own[n:], own[0]) if it.sign in "NG"), 1) for n in range(len(own))]
            heading = heading._replace(
                ways=[(it.meaning, n) for it, n in zip(own, counts, strict=True) if it.sign == "A"]
            )
            if to := re.match("[,:-]?T", after):
                heading = heading._replace(end=signs[match.end() + to.end() - 1].end)
            elif label := re.search(r"(?:(?<=[/.,])|^)([^/.,()]*[^/.,():-])[:(-]*$", before):
                start, end = signs[last + label.start()].start, signs[last + label.end(1) - 1].end
                # The scene's name is no label.
                if last + label.start() or in_check:
                    heading = heading._replace(start=start, label=typed.cut(start, end))
        found.append(heading)
        last, in_check = match.end(), in_check or heading.kind == "check"
    return found
