"""Words that may mean more than they would as text are never guessed at. The GM is asked, and the answer rewrites the
line in a plain form, which is then read again from the start."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from tgbot.features.inventions.logic.spans import Span
from tgbot.ui.tokens import keywords

MOST_READINGS = 5
_LABEL = re.compile(r"[^\s:]+(?: [^\s:]+){0,2} ?:(?! ?[«\"“])")
# The digits of a designation are a part of the word: «ПГ-7», «MK2», «№ 3».
_DESIGNATION = re.compile(r"\b[А-ЯA-Z][^\W\d]*-[0-9]+|\b[А-ЯA-Z]{2,}[0-9]+|№ ?[0-9]+")


class Choice(NamedTuple):
    label: str
    """The button reads `button.answer_<label>`."""
    words: str
    """These take the place of the words in question."""
    shown: str = ""
    entry_id: int = 0
    """The line is to change this entry of the notebook."""


class Question(Exception):
    """`cause` is a key under `invent.question` in the catalogues."""

    def __init__(self, cause: str, span: Span, choices: Iterable[Choice]) -> None:
        super().__init__(cause)
        self.cause, self.span, self.choices = cause, span, list(choices)

    def answered(self, choice: Choice) -> tuple[str, list[str]]:
        """Returns the line as this choice leaves it, and the words in it that are only text."""
        line, start, end, kept = self.span
        before, after = line[:start], line[end:]
        if not choice.words:
            is_last = before.rstrip(" ").endswith((",", ";"))
            before, after = (before.rstrip(" ,;"), after) if is_last else (before, after.lstrip(" ,;.!?"))
        stays = choice.label in ("text", "name", "also")
        return before + choice.words + after, [*kept, *[self.span.words] * stays]


def instead(readings: Iterable[str]) -> list[Choice]:
    return [Choice("reading", it, it) for it in dict.fromkeys(readings)][:MOST_READINGS]


def ask(cause: str, span: Span, choices: Iterable[Choice] = (), *, keep: str = "text") -> None:
    """Raises the question, unless the GM has kept these words already. With no `keep`, they cannot stay as they are."""
    if not (keep and any(span.words in it for it in span.kept)):
        raise Question(cause, span, [*choices, *[Choice(keep, span.words)] * bool(keep), Choice("drop", "")])


def _has_number(span: Span, *, is_name: bool) -> bool:
    """A measure that the game does not have, such as «30 лет», is only a word. So is a name's designation."""
    line, measures = span.tokens, keywords("measure")
    designations = [it.end() for it in _DESIGNATION.finditer(span.line, span.start, span.end) if is_name]
    numbers = (n for n, it in enumerate(line) if it.number is not None and it.end not in designations)
    return any(line[n].is_signed or not measures.at(line, n + 1) for n in numbers)


def check_text(
    span: Span, cause: str, readings: Callable[[Span], Sequence[str]], *, is_name: bool = False, is_label: bool = False
) -> None:
    """Asks about text that holds a number or a label, or in which the caller has found another `cause`."""
    keep = "name" if is_name else "text"
    if _has_number(span, is_name=is_name):
        choices = instead(readings(span))
        if is_name and (bare := " ".join(it for it in span.words.split() if not re.search("[0-9]", it))):
            choices = instead([bare]) + [it._replace(words=f"{bare}, {it.words}") for it in choices[:-1] or choices]
        ask("number", span, choices, keep=keep)
    elif (
        _LABEL.match(span.line, span.start)
        and ":" in span.line[span.start : span.end + 1]
        and not (is_name or is_label)
    ):
        ask("label", span.sentence())
    elif cause:
        also = [Choice("also", f"{span.words}, {it.words}", it.shown) for it in instead(readings(span))]
        ask(cause, span, also, keep=keep)
