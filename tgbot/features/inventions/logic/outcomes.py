"""What happens in a scene is read here from clauses such as «лут 5», «все получают по 2 раны» and «враг Звонарь ×2»."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from engine.content.base import ATTRIBUTES
from tgbot.features.adventures.public import Fields
from tgbot.features.inventions.logic.invention import Invention
from tgbot.features.inventions.logic.line import Field
from tgbot.features.inventions.logic.questions import ask, check_text, instead
from tgbot.features.inventions.logic.sources import Known, Sources, counted
from tgbot.features.inventions.logic.spans import Span
from tgbot.features.inventions.logic.stats import is_dice, uncommon, with_numerals
from tgbot.ui.tokens import keywords, tokens, vocabulary

_AMOUNTS = ("wounds", "harm", "health", "heal", "loot", "sphere")
_BARE: dict[str, Fields] = {
    "loot": {"salvage": 1}, "find": {"find": "any"}, "ambush": {"ambush": "open"}, "wound": {"harm": 1}, "nothing": {},
}  # fmt: skip
_BESIDE = ("everyone", "somebody", "gets", "rises", "loses")
_KINDS = {"enemy": "enemies", "item": "items", "status": "statuses"}
_VERBS = {"enemies": "spawn", "items": "give", "statuses": "status"}
_LOADED = (*_AMOUNTS, *ATTRIBUTES, "ambush", "enemy", "status", "check", "success", "failure", "critical", "mechanical")
_LOADED_IN_OUTCOME = ("gets", "loses", "comes", "item", "everyone", "heals", "condition")


def states_direction(clause: Span) -> bool:
    """Tells whether the clause itself says that it is a gain or a loss."""
    line = clause.tokens
    return any(it.is_signed for it in line) or bool(
        keywords("gets", "loses", "wounds", "heal", "enemy", "comes").within(line)
    )


@dataclass
class Effects:
    sources: Sources
    in_outcome: bool
    """In an outcome a piece's name is likely meant as the piece. In a scene's text it is more often just a word."""
    needs: dict[str, Invention] = field(default_factory=dict)
    """These pieces of the notebook have been named."""

    def spelled(self, key: str) -> str:
        return self.sources.spelled(key)

    def around_name(self, clause: Span) -> tuple[Span, list[Field]]:
        return clause, []

    def fields(self, clause: Span) -> list[Field] | None:
        """Reads one effect, or several that are joined by «и»."""
        # In «теряете 2 хп и 3 лута», the verb may reach the loot too.
        earlier = tokens(re.split(r"[:.;!\n]", clause.line[: clause.start][-100:])[-1])
        if clause.is_long or (keywords("loses").within(earlier) and not states_direction(clause)):
            return None
        if (effect := self._amount(clause)) is not None or (effect := self._piece(clause)):
            return [Field("effect", effect)] if effect else []
        halves = clause.around_and()
        if halves and (first := self.fields(halves[0])) and (rest := self.fields(halves[1])):
            return first + rest
        return None

    def parted(self, clause: Span) -> list[Span]:
        """An effect may follow text after «и»: «проходите и находите 1 лут»."""
        halves = clause.around_and(1)
        return list(halves) if halves and self.fields(clause) is None and self.fields(halves[1]) else [clause]

    def _amount(self, clause: Span) -> Fields | None:
        line = with_numerals(clause)
        numbers, rest = [it for it in line if it.number is not None], [it for it in line if it.word]
        known = keywords(*(_AMOUNTS if numbers else _BARE), *_BESIDE)
        words = set(known.whole(rest) or ())
        verbs, loses = words - {*_BESIDE}, "loses" in words
        verbs = {"heal"} if "heal" in verbs and not (verbs & {"loot", "sphere"} or loses) else verbs
        if len(verbs) != 1 or len(numbers) > 1:
            return None
        verb, to = verbs.pop(), {"to": "party"} if "everyone" in words else {}
        if not numbers:
            is_prose = verb == "nothing" and not self.in_outcome and len(line) == 1
            return None if loses or is_prose else _BARE[verb] | (to if verb == "wound" else {})
        number = numbers[0]
        # A dash may be a minus, and a roll is no amount.
        if is_dice(clause, number) or clause.line[clause.start : number.start].rstrip().endswith(("-", "–", "—")):
            return None
        amount = -abs(number.number or 0) if loses else number.number or 0
        if verb in ("health", "sphere") and not (number.is_signed or loses or "rises" in words):
            return None
        if verb in ("loot", "sphere"):
            return {verb: amount}
        if verb == "health":
            return {"heal" if amount > 0 else "harm": abs(amount)} | to
        return {"heal" if verb == "heal" else "harm": amount} | to if amount > 0 else None

    def _piece(self, clause: Span) -> Fields | None:
        marked = clause.label(vocabulary(_KINDS | {"comes": "enemies"}), needs_colon=False)
        if not marked and len(line := clause.tokens) > 1 and keywords("comes").at(line, len(line) - 1):
            marked = "enemies", clause.cut(end=line[-1].start)
        # In a scene's text, «выходит Звонарь» may be only a story.
        if not (self.in_outcome or clause.label(vocabulary(_KINDS), needs_colon=False)):
            return None
        kinds, rest = ([marked[0]], marked[1]) if marked else (list(_VERBS), clause)
        while led := rest.label(keywords("gets", "somebody"), needs_colon=False):
            rest = led[1]
        name, count = counted(rest)
        if (first := next(iter(with_numerals(name)), None)) and first.number and count == 1:
            name, count = name.cut(first.end), first.number
        sure = [it for kind in kinds if (it := self.sources.sure(name.words, kind))]
        near = [it for kind in kinds for it in self.sources.near(name.words, kind)]
        piece = next(iter(sure), None) if len(sure) == 1 else None
        # With no word for its kind, only an item may go by a part of its name.
        if piece and not (marked or piece.kind == "items" or self.sources.exact(name.words, piece.kind)):
            piece = None
        if piece and (piece.kind == "enemies" or count == 1):
            self.needs |= {piece.key: piece.own.invention} if piece.own else {}
            exact = {"scale": False, "count": count} if piece.kind == "enemies" else {}
            return {_VERBS[piece.kind]: piece.key} | exact
        if near:
            ask("which", clause, instead(self._naming(it, count) for it in near))
        return None

    def _naming(self, piece: Known, count: int) -> str:
        word = next(word for word, kind in _KINDS.items() if kind == piece.kind)
        return f"{self.spelled(word)} {piece.name.partition(',')[0]}" + f" ×{count}" * (count > 1 and word == "enemy")

    def _mentioned(self, text: Span) -> list[Known]:
        return [it for kind in _VERBS for it in self.sources.mentioned(text, kind, is_loose=self.in_outcome)]

    def check(self, text: Span, given: Sequence[Field] = (), *, is_name: bool = False, is_label: bool = False) -> None:
        """In an outcome, a verb of getting, losing or coming tells of an effect too: «находите ключ»."""
        loaded = keywords(*_LOADED, *_LOADED_IN_OUTCOME * self.in_outcome, *["everyone", "or"] * is_label)
        line, mentioned = text.tokens if self.in_outcome else uncommon(text), self._mentioned(text)
        cause = "effect" if loaded.within(line) else "piece" if mentioned and not is_name else ""
        # Rooms have numbers: «Каюта 14».
        if not (is_name and re.fullmatch(r"[^\W\d]+(?: [^\W\d]+)? [0-9]+", text.words) and not (cause or mentioned)):
            check_text(text, cause, (lambda _: []) if is_name else self.readings, is_name=is_name, is_label=is_label)

    def readings(self, text: Span) -> list[str]:
        line, said = with_numerals(text), self.spelled
        amount = next((abs(it.number) for it in line if it.number), 1)
        found = [self._naming(it, amount) for it in self._mentioned(text)]
        for verb in keywords(*_AMOUNTS, "ambush").within(line):
            if verb in ("loot", "sphere"):
                found += [f"{said(verb)} {sign}{amount}" for sign in "+-"]
            else:
                found += [said(verb)] if verb == "ambush" else [f"{said(it)} {amount}" for it in ("wounds", "heal")]
        # «Внимание 2: …» is a check of an attribute that the game does not have.
        if (check := re.fullmatch(r"[^\W\d]+ ([1-3]) ?: ?(.+)", text.words)) and not found:
            return [f"{said(it)} {check[1]}: {check[2]}" for it in ATTRIBUTES]
        return found
