"""A GM's line is read here: «Брат Ионафан, раны 6, ББ 4, невидимый. Пахнет ладаном».

A clause is fields only if every word of it is. Any other clause is the name, if it comes first, or else story text,
and text that looks as if it were meant to do something is asked about."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from tgbot.features.inventions.logic.questions import Choice, ask, instead
from tgbot.features.inventions.logic.spans import Span, clean_name, prose
from tgbot.ui.tokens import is_named, keywords
from tgbot.ui.unreadable import Unreadable

_WORDS_OF_A_FIELD = 3
_ANSWERS = {"name": "as_name", "description": "as_description", "biography": "as_biography"}


class Field(NamedTuple):
    name: str
    value: Any
    is_signed: bool = False
    span: Span | None = None


class Grammar(Protocol):
    def fields(self, clause: Span) -> list[Field] | None:
        """Returns the clause's fields, or None if it has any other word."""

    def around_name(self, clause: Span) -> tuple[Span, list[Field]]:
        """Parts a name from the fields that stand beside it with no comma."""

    def check(self, text: Span, given: Sequence[Field], *, is_name: bool = False) -> None:
        """Raises `Question` if the text may be meant as a field that is not `given`."""

    def readings(self, text: Span) -> list[str]:
        """Returns what the text may have meant, each in a plain form."""

    def spelled(self, key: str) -> str:
        """Returns the usual spelling of a word of the vocabulary."""


@dataclass
class Line:
    fields: list[Field] = field(default_factory=list)
    name: Span | None = None
    text: list[Span] = field(default_factory=list)
    is_named: bool = False
    """The name has a label, or is the one that the piece has already."""
    unlabelled: list[Span] = field(default_factory=list)
    """These clauses of the text have no «описание:» before them."""

    @property
    def words(self) -> dict[str, str]:
        """Returns the name and the text, where the line gives them."""
        given = {"name": self.name and clean_name(self.name.words), "text": prose(self.text)}
        return {key: it for key, it in given.items() if it}

    @property
    def traits(self) -> list[tuple[str, str]]:
        return [(it.name, it.value) for it in self.fields if isinstance(it.value, str)]

    def numbers(self, now: Mapping[Any, Any] | None = None) -> dict[str, int]:
        """Returns the numbers, with each signed one added to its value `now`: «раны +2» is two more."""
        found: dict[str, int] = {}
        for it in self.fields:
            if isinstance(it.value, int):
                value = it.value + ((now or {}).get(it.name, 0) if it.is_signed else 0)
                if found.setdefault(it.name, value) != value:
                    raise Unreadable("twice", field=it.name)
        return found


def sort_out(clauses: Sequence[Span], grammar: Grammar, *, needs_name: bool = False) -> Line:
    """Tells fields, name and text apart. With `needs_name`, a first word is the name even if it is a trait too."""
    line, label, labels = Line(), "", keywords("name", "description")
    for place, clause in enumerate(
        [*_parted(clauses[0], grammar), *clauses[1:]] if needs_name and clauses else clauses
    ):
        found = clause.label(labels)
        label, clause = found or (label, clause)
        if not clause.tokens:
            continue
        fields = grammar.fields(clause)
        is_wordy = all(it.number is None for it in clause.tokens)
        # A trait is only a word where a name or a description is due.
        if is_wordy and ((needs_name and not place) or (label and (found or not clause.opens_sentence))):
            fields = None
        if label == "name":
            (line.name, fields), line.is_named, label = grammar.around_name(clause), True, ""
            line.fields += fields
        elif fields is not None:
            line.fields, label = line.fields + fields, ""
        elif not (line.name or line.text or label) and (needs_name or not clause.follows_words):
            name, colon, _ = clause.words.partition(":")
            line.name, fields = grammar.around_name(clause)
            if colon and not fields:
                line.name, rest = clause.cut(end=clause.start + len(name)), clause.cut(clause.start + len(name))
                _add(line, rest, grammar, "")
            line.fields += fields
        else:
            _add(line, clause, grammar, label)
    return line


def _parted(first: Span, grammar: Grammar) -> list[Span]:
    """Text may follow a name and a row of fields with no comma: «Тень раны 2 ББ 5 видна краем глаза»."""
    last = max((it.end for it in first.tokens if it.number is not None), default=0)
    for end in reversed([it.end for it in first.tokens if it.end >= last][:_WORDS_OF_A_FIELD] if last else []):
        if len(grammar.around_name(head := first.cut(end=end))[1]) > 1 and not grammar.around_name(first)[1]:
            return [head, first.cut(end)]
    return [first]


def _add(line: Line, clause: Span, grammar: Grammar, label: str) -> None:
    """A trait may have its own description after a colon: «слабое место: трещина в шлеме»."""
    head = clause.cut(end=clause.start + len(clause.words.partition(":")[0]))
    if not label and head.tokens and (fields := grammar.fields(head)):
        line.fields, clause = line.fields + fields, clause.cut(head.end)
    if clause.tokens:
        line.text.append(clause)
        line.unlabelled += [] if label else [clause]


def check(line: Line, grammar: Grammar) -> None:
    if line.name:
        grammar.check(line.name, line.fields, is_name=True)
    for clause in line.text:
        grammar.check(clause, line.fields)


def ask_about_stray(stray: Span, grammar: Grammar, text_label: str, *others: Choice) -> None:
    """Words with no label may be a field, a name, or the text that goes under `text_label`."""
    labelled = [Choice(_ANSWERS[it], f"{grammar.spelled(it)}: {stray.words}") for it in ("name", text_label)]
    ask("stray", stray, [*instead(grammar.readings(stray)[:3]), *labelled, *others], keep="")


def read_line(typed: Span, grammar: Grammar, name_now: str | None) -> Line:
    """`name_now` is the name of the piece that the line changes. Words with no label replace nothing of that piece."""
    line = sort_out(typed.clauses(), grammar, needs_name=name_now is None)
    if name_now is not None and line.name and is_named(line.name.words, name_now):
        line.name, line.is_named = None, True
    if name_now is not None and not line.is_named and (stray := line.name or next(iter(line.unlabelled), None)):
        ask_about_stray(stray, grammar, "description")
    check(line, grammar)
    return line
