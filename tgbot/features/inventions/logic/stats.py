"""Enemies, items and heroes have fields of two sorts: a number with its word, such as «раны 6», and a trait."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tgbot.features.inventions.logic.line import Field
from tgbot.features.inventions.logic.questions import check_text
from tgbot.features.inventions.logic.sources import Sources
from tgbot.features.inventions.logic.spans import Span
from tgbot.ui.tokens import Phrases, Token, keywords, vocabulary

Trait = tuple[str, str]
"""A trait is a field and its value."""
UNIT = ("unit", "")
"""This word only accompanies a field, as in «лечит 2 раны»."""
_USUAL = {UNIT, ("type", "flesh"), ("damage", "kinetic"), ("kind", "gear"), ("usual", "")}
_POOLS = ("melee", "ranged", "defence", "initiative", "blast", "might", "control", "mind", "psi")
"""Only these are numbers of dice, so only they may be written «4к6»."""
_NUMERALS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_FULL = re.compile(r"\b([0-9]+)/\1\b")


def with_numerals(span: Span) -> list[Token]:
    """Returns the span's tokens, with «две» as a number, and «5/5» as one."""
    numerals, repeats = (
        vocabulary({word: n for n, word in enumerate(_NUMERALS, 1)}),
        _FULL.finditer(span.line, *span[1:3]),
    )
    skipped = {it.end(1) + 1 for it in repeats}
    line = [it for it in span.tokens if it.start not in skipped]
    return [it._replace(word="", number=found[0]) if (found := numerals.at([it], 0)) else it for it in line]


def uncommon(span: Span) -> list[Token]:
    """Returns the tokens, less the everyday words that mean a rule only beside a number: «признаки жизни»."""
    return [it for it in span.tokens if not keywords("common").at([it], 0)]


def is_dice(span: Span, number: Token) -> bool:
    return bool(re.search("[0-9] ?[^\\W\\d]", span.line[number.start : number.end]))


@dataclass(frozen=True)
class Stats:
    sources: Sources
    kind: str
    numbers: Mapping[str, str]
    """Each word of the vocabulary here sets that field."""
    traits: Phrases[Trait]
    offered: Sequence[str]
    """A number with no known word may be any of these."""

    def spelled(self, key: str) -> str:
        return self.sources.spelled(key)

    def fields(self, clause: Span) -> list[Field] | None:
        if clause.is_long:
            return None
        like = clause.label(keywords("like"), needs_colon=False)
        if like and self.kind != "heroes" and like[1].words.lstrip('«"“')[:1].isupper():
            model, fields = self.around_name(like[1])
            return [Field("like", model), *fields]
        line, index, found = with_numerals(clause), 0, list[Field]()
        while index < len(line):
            if (step := self._next(clause, line, index)) is None:
                return None
            found, index = found + step[0], step[1]
            # «Пси-атака» is one unknown word, and not two known ones.
            if 0 < index < len(line) and re.match(r"[^\W\d]-[^\W\d]", clause.line[line[index - 1].end - 1 :]):
                return None
        fields = [it for it in found if it[:2] != UNIT]
        is_vague = len(fields) < len(found) and all(it.name == "bonus" for it in fields)
        return None if is_vague or not (fields or clause.line[clause.end :].lstrip(" ").startswith(":")) else fields

    def _next(self, clause: Span, line: list[Token], index: int) -> tuple[list[Field], int] | None:
        """Returns the fields that begin at `index`, and the index after them."""

        def skip(index: int) -> int:
            while found := keywords("filler", "linking").at(line, index):
                index = found[1]
            return index

        def number(name: str, token: Token, end: int) -> tuple[list[Field], int] | None:
            span = clause.cut(min(line[index].start, token.start), line[end - 1].end)
            is_roll = is_dice(clause, token) and name not in _POOLS
            # «Ум-1» alone may be a minus. In a row of such numbers the dashes only join.
            has_dash = clause.line[: token.start].endswith("-") and len(re.findall("-[0-9]", clause.line)) == 1
            return None if is_roll or has_dash else ([Field(name, token.number, token.is_signed, span)], end)

        words, first = vocabulary(self.numbers), line[index]
        if first.number is not None:
            if word := words.at(line, skip(index + 1)):
                return number(word[0], first, word[1])
            return number("bonus", first, index + 1) if first.is_signed and "bonus" in self.numbers else None
        if initial := self._initial(clause, line, index):
            return number(initial, line[index + 1], index + 2)
        if "initiative" in self.numbers and (last := keywords("goes_last").at(line, index)):
            return [Field("initiative", 0)], last[1]
        if word := words.at(line, index):
            # «ББ и ДБ по 4» gives both the same number.
            joins = keywords("and").at(line, word[1]) and words.at(line, word[1] + 1)
            if joins and (both := self._next(clause, line, word[1] + 1)) and isinstance(both[0][0].value, int):
                return [both[0][0]._replace(name=word[0]), *both[0]], both[1]
            if (after := skip(word[1])) < len(line) and line[after].number is not None:
                return number(word[0], line[after], after + 1)
            if none := keywords("nothing").at(line, after):
                return [Field(word[0], 0)], none[1]
            if after == len(line) and re.match(r":? ?[—–-] *(?:[,;\n]|$)", clause.line[line[-1].end :]):
                return [Field(word[0], 0)], after
        if trait := self.traits.at(line, index):
            return [Field(*trait[0])], trait[1]
        if without := keywords("without").at(line, index):
            if (trait := self.traits.at(line, without[1])) and trait[0][0] == "features":
                return [Field("without", trait[0][1])], trait[1]
            word = words.at(line, without[1])
            return ([Field(word[0], 0)], word[1]) if word and word[0] in ("melee", "ranged", "defence") else None
        return ([], skip(index)) if skip(index) > index else None

    def _initial(self, clause: Span, line: list[Token], index: int) -> str | None:
        """A capital joined to a number stands for the only field that begins with it: «М2 К3»."""
        if self.kind == "items" or not re.match(r"[А-ЯA-Z][0-9]", clause.line[line[index].start : clause.end]):
            return None
        fitting = [it for it in self.offered if self.spelled(it).lower().startswith(line[index].word)]
        return fitting[0] if len(fitting) == 1 else None

    def around_name(self, clause: Span) -> tuple[Span, list[Field]]:
        """Only numbers are parted from a name, since «Ледяной призрак» is one."""
        line, starts = with_numerals(clause), vocabulary(self.numbers) | keywords("like")
        for index, token in enumerate(line if not clause.is_long else ()):
            is_after = index and line[index - 1].number is not None and clause.line[token.start].isupper()
            if is_after and not starts.at(line, index) and (before := self.fields(clause.cut(end=token.start))):
                name, after = self.around_name(clause.cut(token.start))
                return name, before + after
            opens = index and (token.number is not None or starts.at(line, index) or self._initial(clause, line, index))
            is_apart = clause.line[token.start - 1] in " :" or token.is_signed
            fields = self.fields(clause.cut(token.start)) if opens and is_apart else None
            # A lone «К3» may be a part of the name.
            if (
                fields
                and not (len(fields) == 1 and self._initial(clause, line, index))
                and not all(isinstance(it.value, str) for it in fields)
            ):
                return clause.cut(end=token.start), fields
        return clause, []

    def check(self, text: Span, given: Sequence[Field], *, is_name: bool = False) -> None:
        line, settled = uncommon(text), {it[:2] for it in given if isinstance(it.value, str)} | _USUAL
        names = {it.name for it in given}
        traits = [it for it in self.traits.within(line) if it not in settled and it[1] not in names]
        words = [it for it in vocabulary(self.numbers).within(line) if not (is_name and it in names)]
        # «Две крысы» is a count, and «оружие» a kind that is not given in full.
        is_count = is_name and self.kind != "heroes" and any(it.number for it in with_numerals(text)[:1])
        is_weapon = self.kind == "items" and not names and keywords("slot").within(line)
        cause = "effect" if traits or words or is_count or is_weapon or keywords("mechanical").within(line) else ""
        check_text(
            text, cause or ("piece" if self._models(text, given, is_name) else ""), self.readings, is_name=is_name
        )

    def _models(self, text: Span, given: Sequence[Field], is_name: bool) -> list[str]:
        """A name is the piece's own once the line has numbers for it: «Кувалда, ББ +2»."""
        if not is_name and self.kind == "heroes":
            return [it.name for word in text.tokens if len(word.word) > 2 for it in self.sources.near_kit(word.word)]
        if not is_name:
            return [it.name for it in self.sources.mentioned(text, self.kind)]
        is_bare = self.kind != "heroes" and len(given) < (2 if self.kind == "enemies" else 1)
        exact = self.sources.exact(text.words, self.kind) if is_bare else None
        return [exact.name] if exact and not exact.own and all(it.name != "like" for it in given) else []

    def readings(self, text: Span) -> list[str]:
        line = with_numerals(text)
        named = vocabulary(self.numbers).within(line)
        named += ["ranged"] * (self.kind == "enemies" and named == ["melee"])
        numbers = [f"{it.number:+}" if it.is_signed else it.number for it in line if it.number is not None]
        numbers += [f"-{it}" for it in numbers if f"-{it}" in text.words]
        is_count = len(numbers) > 2 or re.search(r"\b[xх][0-9]|×", text.words)
        found = [f"{self.spelled(it)} {n}" for n in numbers[::-1] for it in named or self.offered if not is_count]
        for index in range(len(line)):
            if trait := self.traits.at(line, index):
                found += [text.line[line[index].start : line[trait[1] - 1].end].lower()] * (trait[0] != UNIT)
        models = self.sources.mentioned(text, self.kind, is_loose=True) if self.kind != "heroes" else []
        return found + [f"{self.spelled('like')} {it.name}" for it in models]
