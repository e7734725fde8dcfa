"""This module reads the arguments of /roll, such as `5`, `Ум +2 4+`, `2к6+3` or `5 взлом двери`."""

import re

from engine.actions import RollOpenly
from engine.content.base import ATTRIBUTES
from tgbot.ui.tokens import keywords, tokens

_NUMBER = r"[0-9]{1,4}(?![0-9])"
_TERMS = re.compile(
    rf"(?P<dice>{_NUMBER})?(?:\s?[dдк](?P<sides>{_NUMBER}))?(?:\s*(?P<sign>[-−+])\s*(?P<bonus>{_NUMBER}))?"
    r"(?:(?:^|\s+)(?P<threshold>[0-9])\+)?(?:[\s,:]+(?P<label>.*))?",
    re.IGNORECASE | re.DOTALL,
)
_STRAY_TERM = re.compile(r"^(?:[0-9]|[-−+*×/])|[0-9]\+|(?<!\w)(?:[-−+]|[0-9]*[dдк])[0-9]", re.IGNORECASE)


def read_roll(typed: str) -> tuple[RollOpenly, str] | None:
    """Returns the roll and its label, or None if any part might have been meant as something else."""
    attributes, line = keywords(*ATTRIBUTES), tokens(typed)
    named = attributes.at(line, 0) if line and not line[0].start else None
    rest = typed[line[named[1] - 1].end :] if named else typed
    if unit := next((it for it in tokens(rest)[1:2] if keywords("dice").at([it], 0)), None):
        rest = rest[: unit.start].rstrip() + rest[unit.end :]
    # Without its space, the rest of «Ум взлом» would not be a label.
    terms = _TERMS.fullmatch(rest.lstrip()) or _TERMS.fullmatch(rest)
    if terms is None or _STRAY_TERM.search(label := terms["label"] or "") or attributes.at(tokens(label), 0):
        return None
    dice, sides, threshold = (int(terms[name] or 0) for name in ("dice", "sides", "threshold"))
    bonus = int(terms["bonus"] or 0) * (1 if terms["sign"] == "+" else -1)
    if terms["sides"]:
        dice = int(terms["dice"] or 1)
        if named or sides < 2 or (sides == 66 and dice != 1) or (terms["threshold"] and (sides != 6 or bonus)):
            return None
        if not terms["threshold"]:
            return RollOpenly(dice, sides=sides, bonus=bonus), label
    if not (named or terms["dice"] or sides) or (terms["threshold"] and not 2 <= threshold <= 6):
        return None
    attribute = next((it for it in ATTRIBUTES if named and it == named[0]), None)
    return RollOpenly(dice + bonus, attribute, threshold or RollOpenly().threshold), label
