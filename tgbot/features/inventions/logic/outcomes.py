"""A check's outcome is read here from words such as «Плита сдвигается, лут 5, враг Брат Ионафан»."""

import re
from typing import NamedTuple

from tgbot.features.inventions.logic.invention import Fields, Invention
from tgbot.features.inventions.logic.line import EDGES, as_sentence, clean_name
from tgbot.features.inventions.logic.sources import Sources
from tgbot.ui.tokens import Token, keywords, tokens, vocabulary
from tgbot.ui.unreadable import Unreadable

_FRAGMENT = re.compile(r".+?(?:[,;\n]|(?<=\w\w\w)[.!?]+(?=\s)|(?<=[0-9])[.!?]+(?=\s)|$)\s*", re.DOTALL)
_COUNT = re.compile(r"\s[×xх*]\s?([0-9]{1,3})$")
_BARE: dict[str, Fields] = {"loot": {"salvage": 1}, "find": {"find": "any"}, "ambush": {"ambush": "open"}}
_VERBS: dict[str, str] = {"enemies": "spawn", "items": "give", "statuses": "status"}


class Outcome(NamedTuple):
    text: str
    effects: list[Fields]
    needs: dict[str, Invention]


def read_outcome(typed: str, sources: Sources) -> Outcome:
    """Cuts the words at commas and full stops. Each part that is no effect joins the outcome's text."""
    prose, effects, needs = [], [], dict[str, Invention]()
    for fragment in _FRAGMENT.findall(typed):
        if found := _effects(fragment.strip(f"{EDGES}.!"), sources, needs):
            effects += found
        else:
            prose.append(fragment)
    return Outcome(as_sentence("".join(prose)), effects, needs)


def _effects(typed: str, sources: Sources, needs: dict[str, Invention]) -> list[Fields]:
    """Reads one effect, or several that are joined by «и»."""
    for word in tokens(typed):
        joins = keywords("and").at([word], 0) and (first := _effect(typed[: word.start].strip(), sources, needs))
        if joins and first and (others := _effects(typed[word.end :].strip(), sources, needs)):
            return [first, *others]
    return [effect] if (effect := _effect(typed, sources, needs)) else []


def _effect(typed: str, sources: Sources, needs: dict[str, Invention]) -> Fields | None:
    line = tokens(typed)
    if not line:
        return None
    if len(bare := keywords(*_BARE).whole(line) or []) == 1:
        return _BARE[bare[0]]
    return _counted(line) or _named(typed, line, sources, needs)


def _counted(line: list[Token]) -> Fields | None:
    numbers = [it for it in line if it.number is not None]
    known = vocabulary({"wounds": "harm"}) | keywords("harm", "health", "loot", "heal", "sphere", "everyone", "gets")
    words = known.whole([it for it in line if it.word]) or []
    verbs = {word for word in words if word not in ("everyone", "gets")}
    verbs = {"heal"} if "heal" in verbs and verbs <= {"heal", "harm", "health"} else verbs
    if len(numbers) != 1 or len(verbs) != 1:
        return None
    verb, amount = verbs.pop(), numbers[0].number or 0
    if verb == "health":
        verb, amount = "heal" if numbers[0].is_signed and amount > 0 else "harm", abs(amount)
    return {verb: amount} | ({"to": "party"} if "everyone" in words and verb in ("harm", "heal") else {})


def _named(typed: str, line: list[Token], sources: Sources, needs: dict[str, Invention]) -> Fields | None:
    marker = vocabulary({"enemy": "enemies", "item": "items", "status": "statuses"}).at(line, 0)
    if marker is None or marker[1] == len(line):
        return None
    kind, rest = marker[0], typed[line[marker[1] - 1].end :]
    count = _COUNT.search(rest) if kind == "enemies" else None
    name = clean_name(rest[: count.start()] if count else rest)
    if own := sources.own(kind, name):
        needs[own.key] = own.invention
    key = own.key if own else sources.named(name, getattr(sources.station, kind))
    if key is None:
        # «Враг убегает» is a sentence, and «враг Ионафан» a mistake.
        if rest.lstrip().startswith(":") or rest.strip(f'{EDGES}«"“')[:1].isupper():
            raise Unreadable("no_such_piece", words=name)
        return None
    exact = {"scale": False, "count": int(count[1]) if count else 1} if kind == "enemies" else {}
    return {_VERBS[kind]: key} | exact
