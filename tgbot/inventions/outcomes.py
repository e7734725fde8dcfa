"""What comes of a check, from words such as «Плита сдвигается, лут 5, враг Брат Ионафан»."""

import re
from typing import NamedTuple

from tgbot.inventions.errors import Unreadable
from tgbot.inventions.invention import Fields, Invention, Kind
from tgbot.inventions.line import EDGES, as_sentence, clean_name
from tgbot.inventions.sources import Sources
from tgbot.inventions.tokens import Token, keywords, tokens, vocabulary

_FRAGMENT = re.compile(r".+?(?:[,;\n]|(?<=\w\w\w)[.!?]+(?=\s)|(?<=[0-9])[.!?]+(?=\s)|$)\s*", re.DOTALL)
_COUNT = re.compile(r"\s[×xх*]\s?([0-9]{1,3})$")
_BARE: dict[str, Fields] = {"loot": {"salvage": 1}, "find": {"find": "any"}, "ambush": {"ambush": "open"}}
_VERBS: dict[str, str] = {"enemies": "spawn", "items": "give", "statuses": "status"}


class Outcome(NamedTuple):
    text: str
    effects: list[Fields]
    needs: dict[str, Invention]

    def as_fields(self) -> Fields:
        return {"text": self.text or None, "effects": self.effects}


def read_outcome(typed: str, sources: Sources) -> Outcome:
    """Between commas and full stops, whatever is no effect is its text."""
    prose, effects, needs = [], [], dict[str, Invention]()
    for fragment in _FRAGMENT.findall(typed):
        if effect := _effect(fragment.strip(f"{EDGES}.!"), sources, needs):
            effects.append(effect)
        else:
            prose.append(fragment)
    return Outcome(as_sentence("".join(prose)), effects, needs)


def _effect(typed: str, sources: Sources, needs: dict[str, Invention]) -> Fields | None:
    line = tokens(typed)
    if not line:
        return None
    if len(bare := keywords(*_BARE).whole(line) or []) == 1:
        return _BARE[bare[0]]
    return _counted(line) or _named(typed, line, sources, needs)


def _counted(line: list[Token]) -> Fields | None:
    numbers = [it.number for it in line if it.number is not None]
    known = vocabulary({"wounds": "harm", "everyone": "party"}) | keywords("harm", "loot", "heal", "sphere")
    words = known.whole([it for it in line if it.word]) or []
    verbs = [word for word in words if word != "party"]
    if len(numbers) != 1 or len(verbs) != 1:
        return None
    to_all = "party" in words and verbs[0] in ("harm", "heal")
    return {verbs[0]: numbers[0]} | ({"to": "party"} if to_all else {})


def _named(typed: str, line: list[Token], sources: Sources, needs: dict[str, Invention]) -> Fields | None:
    marker = vocabulary({"enemy": "enemies", "item": "items", "status": "statuses"}).at(line, 0)
    if marker is None or marker[1] == len(line):
        return None
    kind, rest = marker[0], typed[line[marker[1] - 1].end :]
    count = _COUNT.search(rest) if kind == "enemies" else None
    name = clean_name(rest[: count.start()] if count else rest)
    key = _own(kind, name, sources, needs) or sources.named(name, getattr(sources.station, kind))
    if key is None:
        # «Враг убегает» is a sentence, and «враг Ионафан» a mistake.
        if rest.lstrip().startswith(":") or rest.strip(f'{EDGES}«"“')[:1].isupper():
            raise Unreadable("no_such_piece", words=name)
        return None
    exact = {"scale": False, "count": int(count[1]) if count else 1} if kind == "enemies" else {}
    return {_VERBS[kind]: key} | exact


def _own(kind: str, name: str, sources: Sources, needs: dict[str, Invention]) -> str | None:
    shelved: dict[str, Kind] = {"enemies": "enemies", "items": "items"}
    if kind in shelved and (own := sources.own(shelved[kind], name)):
        needs[own.key] = own.invention
        return own.key
    return None
