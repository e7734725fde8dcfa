"""A GM's ruling is read here: «Контроль 2 +1; успех: проход; провал: раны 2».

Its words are few and fixed, and a word that is not among them is refused. So a ruling needs no preview."""

import re
from typing import Any

from engine.content.base import ATTRIBUTES
from engine.view import Ruling, Upshot
from tgbot.ui.tokens import Token, keywords, tokens, vocabulary
from tgbot.ui.unreadable import Unreadable

_THRESHOLD = re.compile(r"(?:\b(?:на|on)\s+)?\b([456])\+|\b(?:на|on)\s+([456])\b", re.IGNORECASE)
_SIDES = ("success", "failure")
_COUNTED = {"wounds": "harm", "heal": "heal", "loot": "loot", "harm": "damage"}
_BARE = {"passage": "passes", "find": "find", "ambush": "ambush", "nothing": ""}


def read(typed: str) -> Ruling | None:
    """Returns None for an answer in words. Raises `Unreadable` for one that begins as a ruling and is not one."""
    head, *rest = _cut_at_sides(typed)
    threshold = _THRESHOLD.search(head[1])
    line = tokens(_THRESHOLD.sub(" ", head[1]))
    check = keywords("check").at(line, 0)
    found = keywords(*ATTRIBUTES).at(line, check[1] if check else 0)
    if found is None or not (rest or check or all(it.number is not None for it in line[found[1] : found[1] + 1])):
        if rest:
            raise Unreadable("ruling_without_attribute")
        return None
    needs = [it.number for it in line[found[1] :] if it.number is not None and not it.is_signed]
    bonuses = [it.number for it in line[found[1] :] if it.number is not None and it.is_signed]
    words = [it for it in line[found[1] :] if it.word]
    if keywords("successes", "difficulty").whole(words) is None or needs[1:] or bonuses[1:]:
        raise Unreadable("not_in_a_ruling", words=head[1].strip(" ;,.\n"))
    if len(sides := dict(rest)) < len(rest):
        raise Unreadable("outcome_twice")
    success, failure = (_upshot(sides.get(side, "")) for side in _SIDES)
    on = int(threshold[1] or threshold[2]) if threshold else 5
    attribute: Any = found[0]
    return Ruling(attribute, sum(needs) if needs else 1, on, sum(bonuses), success, failure)


def _cut_at_sides(typed: str) -> list[tuple[str, str]]:
    """Returns the text before the first «успех:» or «провал:», and then each of those with its text."""
    line, parts, side, start = tokens(typed), list[tuple[str, str]](), "", 0
    for index, token in enumerate(line):
        found = keywords(*_SIDES).at(line, index) if token.start >= start else None
        if found and typed[(end := line[found[1] - 1].end) :].lstrip().startswith((":", "—", "–")):
            parts.append((side, typed[start : token.start]))
            side, start = found[0], end
    return [*parts, (side, typed[start:])]


def _upshot(typed: str) -> Upshot:
    fields: dict[str, Any] = {}
    for part in re.split(r"[,;\n]|\b(?:и|and)\b", typed):
        if line := tokens(part):
            name, value = _effect(line, part)
            if name in fields:
                raise Unreadable("not_in_a_ruling", words=part.strip(" :—–."))
            fields |= {name: value} if name else {}
    return Upshot(**fields)


def _effect(line: list[Token], typed: str) -> tuple[str, int]:
    numbers = [it.number for it in line if it.number is not None]
    match vocabulary(_COUNTED if numbers else _BARE).whole([it for it in line if it.word]), numbers:
        case [name], []:
            return name, True
        case [name], [number] if number > 0 or (number and name == "loot"):
            return name, number
    raise Unreadable("not_in_a_ruling", words=typed.strip(" :—–."))
