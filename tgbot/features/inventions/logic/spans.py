"""A typed line is cut into clauses here. Each knows its place in the line, so that a question can point at it."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from tgbot.ui.tokens import Phrases, Token, keywords, tokens

T = TypeVar("T")
EDGES = " \t\n:=,;—–-"
# Nothing ends within quotes. A full stop ends nothing after an abbreviation: «Св. Ионафан», «иниц. 5», «крит. провал».
MARKS = re.compile(
    r"""(?P<quoted>«[^«»\n]*»|"[^"\n]*"|“[^“”\n]*”)
    |(?P<row>\n\s*(?:(?:[0-9]{1,2}[.)]|[-•*])(?:[ ]+|$))?)
    |(?P<stop>(?:(?<!\b(?:Св|St|Dr|Mr))(?<!\b[А-ЯA-Z])(?<!рит)(?<!\brit)(?<!иниц)\.|[!?…])(?=\s|$))
    |(?P<comma>[,;|·]|(?<=\s)/(?=\s))
    |(?P<dash>(?<=\s)[—–-](?=\s)|→|[-=]>)
    |(?P<bracket>[()])
    |(?P<colon>:)""",
    re.VERBOSE,
)
_LONGEST_FIELDS = 160
_LONE_NUMBER = re.compile(r"\s*\+?[0-9]+\s*(?:[,;.)\n]|$)")


class Span(NamedTuple):
    line: str
    start: int
    end: int
    kept: Sequence[str] = ()
    """The GM has been asked about these words of the line, and has said that they are only text."""

    @property
    def words(self) -> str:
        return self.line[self.start : self.end]

    @property
    def tokens(self) -> list[Token]:
        return [it._replace(start=it.start + self.start, end=it.end + self.start) for it in tokens(self.words)]

    @property
    def opens_row(self) -> bool:
        return bool(re.search(r"\n[\s0-9.)•*-]*\Z", f"\n{self.line[: self.start]}"[-20:]))

    @property
    def opens_sentence(self) -> bool:
        return self.opens_row or self.line[: self.start].rstrip().endswith((".", "!", "?", "…"))

    @property
    def follows_words(self) -> bool:
        return any(map(str.isalpha, self.line[: self.start]))

    @property
    def is_long(self) -> bool:
        """So long a clause can only be text. Not trying it as fields keeps the work on a long line small."""
        return self.end - self.start > _LONGEST_FIELDS

    def cut(self, start: int | None = None, end: int | None = None) -> "Span":
        """Returns the span between these places of the line, without the punctuation at its ends."""
        start, end = self.start if start is None else start, self.end if end is None else min(end, len(self.line))
        words = self.line[start:end]
        start += len(words) - len(re.sub(r"^(?:[\s:=,;—–]|-(?![0-9]))+", "", words))
        return self._replace(start=start, end=max(start, end - len(words) + len(words.rstrip(" \t\n:=,;"))))

    def clauses(self) -> list["Span"]:
        """A lone number stays with the word before its dash or bracket: «защита - 1»."""
        found, start = [], self.start
        # A row's number is known by the line break before it.
        for mark in MARKS.finditer(self.line, len(self.line[:start].rstrip()), self.end):
            joins = mark.lastgroup == "dash" and _LONE_NUMBER.match(self.line, mark.end())
            if mark.lastgroup not in ("quoted", "colon") and not joins:
                found.append(self.cut(start, max(start, mark.start())))
                start = max(start, mark.end())
        return [it for it in (*found, self.cut(start)) if it.tokens]

    def sentence(self) -> "Span":
        """Returns the span carried on to the end of its sentence."""
        ends = (it.start() for it in MARKS.finditer(self.line, self.end) if it.lastgroup in ("row", "stop"))
        return self.cut(end=next(ends, len(self.line)))

    def around_and(self, skipped: int = 0) -> tuple["Span", "Span"] | None:
        """Returns what stands before and after the first «и» past so many tokens."""
        word = next((it for it in self.tokens[skipped:] if keywords("and").at([it], 0)), None)
        return (self.cut(end=word.start), self.cut(word.end)) if word else None

    def label(self, labels: Phrases[T], *, needs_colon: bool = True) -> tuple[T, "Span"] | None:
        """Returns the meaning of the label that the span begins with, and what follows it."""
        line = self.tokens
        if (found := labels.at(line, 0)) is None:
            return None
        end = line[found[1] - 1].end
        has_colon = self.line[end:].lstrip(" ").startswith((":", "—", "–", "- "))
        return (found[0], self.cut(end)) if has_colon or not needs_colon else None


def whole(typed: str, kept: Sequence[str] = ()) -> Span:
    return Span(typed, 0, len(typed), kept)


def clean_name(typed: str) -> str:
    name = " ".join(typed.strip(EDGES).split())
    return capitalised(name[1:-1].strip() if (it := MARKS.fullmatch(name)) and it["quoted"] else name)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def prose(clauses: Sequence[Span]) -> str:
    """Returns the clauses as sentences. Neighbours keep the punctuation that was typed between them."""
    return " ".join(map(_as_sentence, _runs(clauses)))


def _runs(clauses: Sequence[Span]) -> Iterator[Span]:
    first = 0
    for index, clause in enumerate(clauses, 1):
        if index == len(clauses) or re.search(r"[^\W\d]", clause.line[clause.end : clauses[index].start]):
            yield clause._replace(start=clauses[first].start)
            first = index


def _as_sentence(run: Span) -> str:
    text = run.words.rstrip(f"{EDGES}/|")
    text += ")" * (text.count("(") > text.count(")"))
    ending = re.match(r"[.!?…]+", run.line[run.end :])
    return capitalised(text) + (ending[0] if ending else "." * text[-1:].isalnum())
