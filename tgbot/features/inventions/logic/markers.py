"""This module finds where a scene's checks and their outcomes begin within its typed text."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from engine.content.base import ATTRIBUTES
from tgbot.ui.tokens import Token, keywords, tokens

_BULLET = re.compile(r"^\s*(?:[0-9]{1,2}[.)]|[-•*])\s+")
_ASIDE = re.compile(r"([^()]{1,40})\(([^()]{1,30})\)(.*)")
_PAUSE = re.compile(r"[\n;,.!?—–]")


class Marker(NamedTuple):
    """A marker is the start of a check, of one of its outcomes, or of what happens on entry."""

    start: int
    end: int
    kind: str
    needs: int = 1
    is_sure: bool = True


def in_plain_form(row: str) -> str:
    """Drops a check's number in a list, and turns «Выломать дверь (Мощь 2)» into «Мощь 2: Выломать дверь»."""
    bare = _BULLET.sub("", row)
    if (aside := _ASIDE.match(bare)) and (found := _check_at(f"{aside[2]}:", tokens(aside[2]), 0)):
        return f"{aside[2]}: {aside[1]}\n{aside[3]}" if found[1] == len(tokens(aside[2])) else row
    return bare if (line := tokens(bare)) and _check_at(bare, line, 0) else row


def find_markers(typed: str, *, in_check: bool) -> Iterator[Marker]:
    """Where any outcome has a colon or a dash, one with neither is only a word: «Дверь открыта, удача с вами»."""
    line, index, known = tokens(typed), 0, keywords("success", "failure", "entry")
    outcomes = {n: found for n in range(len(line)) if (found := known.at(line, n))}
    marked = {n for n, (_, end) in outcomes.items() if _has_colon(typed, line[end - 1])}
    is_strict = any(outcomes[n][0] != "entry" for n in marked)
    while index < len(line):
        gap = typed[line[index - 1].end : line[index].start] if index else "\n"
        opens, (kind, end) = bool(_PAUSE.search(gap)), outcomes.get(index, ("", index + 1))
        is_loose = opens and in_check and kind != "entry" and not is_strict
        if kind and (is_loose or (index in marked and (opens or in_check))):
            yield Marker(line[index].start, line[end - 1].end, kind)
        elif opens and (check := _check_at(typed, line, index)):
            marker, end = check
            # In the middle of a paragraph, «Контроль 2 уровня пройден» is text.
            if "\n" in gap or marker.is_sure or any(n >= end for n in outcomes):
                in_check = True
                yield marker
        index = end


def _has_colon(typed: str, token: Token) -> bool:
    return typed[token.end :].lstrip(" )").startswith((":", "—", "–", "- "))


def _check_at(typed: str, line: list[Token], index: int) -> tuple[Marker, int] | None:
    """An attribute begins a check only with a number, a colon or the word «проверка»: «Ум, честь и совесть» is text."""
    announced = keywords("check").at(line, index)
    if (found := keywords(*ATTRIBUTES).at(line, announced[1] if announced else index)) is None:
        return None
    attribute, end = found
    worded = keywords("difficulty").at(line, end)
    if worded and worded[1] < len(line) and line[worded[1]].number is not None:
        end = worded[1]
    needs = line[end].number if end < len(line) else None
    if needs is not None:
        end += 1
        counted = keywords("successes").at(line, end)
        end = counted[1] if counted and typed[line[end - 1].end : line[end].start] == " " else end
    after = typed[line[end - 1].end :].lstrip(" )")
    is_sure = bool(announced) or after.startswith(":") or (needs is not None and _has_colon(typed, line[end - 1]))
    if not is_sure and needs is None:
        return None
    return Marker(line[index].start, line[end - 1].end, attribute, 1 if needs is None else needs, is_sure), end
