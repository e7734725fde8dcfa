"""A GM's line is read here. It has a name, numbers, traits and a description, in any order and with or without
commas: «Брат Ионафан, раны 6, ББ 4, невидимый. Пахнет ладаном»."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tgbot.ui.tokens import Phrases, Token, keywords, tokens
from tgbot.ui.unreadable import Unreadable

Trait = tuple[str, str]
"""A trait is a field and its value."""
EDGES = " \t\n:=,;—–-"
_PART = re.compile(r"[^,;|·]+")
# A full stop ends no sentence after a short word, which may be an abbreviation: «Св. Ионафан».
_BREAK = re.compile(r"\n|\s[—–-]\s(?![0-9])|(?<!\b[^\W\d])(?<!\b[^\W\d]{2})(?<!\.)\.(?:\s|$)")
_QUOTED = re.compile(r'«([^«»]+)»|"([^"]+)"|“([^“”]+)”')
_UNKNOWN_STAT = re.compile(r"\W*(?:[^\W\d_]+\W+){1,2}[0-9][0-9/dк]*\W*")
_PROSE_WORDS = 4
_HEADING = re.compile(r"\W*[^\W\d_]+(?: [^\W\d_]+)?:")
_SENTENCE_END = re.compile(r"(?<=\w\w\w)\.\s+(?=[^\W\d_a-zа-яё])")
_NAME_END = re.compile(r"[,;]|(?<=\w\w\w)\.\s")


class Grammar(NamedTuple):
    numbers: Phrases[str]
    traits: Phrases[Trait]


@dataclass
class Line:
    name: str | None = None
    text: str | None = None
    like: str | None = None
    """This names the piece to start from."""
    numbers: dict[str, int] = field(default_factory=dict)
    traits: list[Trait] = field(default_factory=list)
    signed: set[str] = field(default_factory=set)
    """These numbers were typed with a plus or a minus."""
    kit: str | None = None
    is_named: bool = False
    """The name has a label, so it is surely meant as one."""

    @property
    def words(self) -> dict[str, str]:
        """Returns the name and the text, where the line gives them."""
        return {key: it for key, it in (("name", self.name), ("text", self.text)) if it}

    def added_to(self, now: Mapping[str, Any]) -> dict[str, int]:
        """Returns the numbers, with each signed one added to its present value: «раны +2» is two more than now."""
        return {name: it + now.get(name, 0) * (name in self.signed) for name, it in self.numbers.items()}


class _Clause(NamedTuple):
    numbers: list[tuple[str, Token]]
    rest: list[str]
    """These runs of words stand between the numbers and the commas."""


def read_line(typed: str, grammar: Grammar, *, is_new: bool = False, with_kit: bool = False) -> Line:
    """A new piece needs a name, so a line that has only traits gives it the first: «Призрак, раны 3»."""

    def is_stats(row: str) -> bool:
        clause = _clause(row, grammar.numbers)
        return bool(clause.numbers) and all(_traits(run, grammar) is not None for run in clause.rest)

    rest, labelled = sections(typed, ("name", "description", *["kit"] * with_kit), is_stats)
    line = Line(clean_name(labelled.get("name", "")) or None, kit=labelled.get("kit"), is_named="name" in labelled)
    runs, prose = list[str](), list[str]()
    for place, (sentence, as_typed) in enumerate(_sentences(rest)):
        clause = _clause(sentence, grammar.numbers)
        is_prose = not clause.numbers and any(_traits(run, grammar) is None for run in clause.rest)
        is_later = place or line.is_named or (labelled and not typed.lstrip().startswith(sentence.strip()))
        # Under a preview, words with a full stop are a description and not a name.
        if is_prose and (is_later or (not (is_new or with_kit) and as_typed.rstrip().endswith("."))):
            # It may be a secret, and a description is shown to the players.
            if _UNKNOWN_STAT.fullmatch(sentence):
                raise Unreadable("unknown", words=sentence.strip(EDGES))
            prose.append(as_typed)
            continue
        runs += clause.rest
        for name, number in clause.numbers:
            if line.numbers.setdefault(name, number.number or 0) != number.number:
                raise Unreadable("twice", field=name)
            line.signed |= {name} if number.is_signed else set()
    unread = [run for run in runs if _traits(run, grammar) is None]
    unread = unread or (runs[:1] if is_new and not line.name else [])
    line.traits = [trait for run in runs if run not in unread for trait in _traits(run, grammar) or ()]
    # Elsewhere in the line, unknown words are more likely a slip than a new name.
    may_name = [
        run for run in unread if is_new or (typed.lstrip().startswith(run.strip()) and not run.strip()[0].islower())
    ]
    asides = [aside for run in unread if (aside := _name_or_aside(line, run, may_name=run in may_name))]
    parts = (", ".join(asides), "".join(prose), labelled.get("description", ""))
    line.text = " ".join(filter(None, map(as_sentence, parts))) or None
    return line


def clean_name(typed: str) -> str:
    name = " ".join(typed.rstrip(f"{EDGES}(").lstrip(EDGES).split())
    quoted = _QUOTED.fullmatch(name)
    return capitalised(quoted[quoted.lastindex or 0].strip() if quoted else name)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def as_sentence(typed: str) -> str:
    """A dash may open it, as direct speech does."""
    text = typed.rstrip(EDGES).lstrip(" \t\n:,;")
    return capitalised(text) + "." * text[-1:].isalnum()


def _sentences(typed: str) -> Iterator[tuple[str, str]]:
    """Yields each sentence twice: without what ends it, and with it."""
    start = 0
    for end in [*_BREAK.finditer(typed), None]:
        sentence = typed[start : end.start() if end else None]
        is_heading = sentence.rstrip().endswith(":") and len(tokens(sentence)) <= 2
        if sentence.strip(EDGES) and not is_heading:
            yield sentence, typed[start : end.end() if end else None]
        start = end.end() if end else start


def _traits(run: str, grammar: Grammar) -> list[Trait] | None:
    line, filler = tokens(run), keywords("filler", "harm")
    if not line:
        return None
    if without := keywords("without").at(line, 0):
        named = grammar.traits.whole(line[without[1] :]) or []
        if named and all(kind == "features" for kind, _ in named):
            return [("without", key) for _, key in named]
    return grammar.traits.whole(line) or grammar.traits.whole([it for it in line if not filler.at([it], 0)])


def _name_or_aside(line: Line, run: str, *, may_name: bool) -> str | None:
    """Takes the line's name or its `like` from a run of words, and returns the run if it can only be description."""
    words, like = tokens(run), keywords("like")
    for index, word in enumerate(words[:-1]):
        # In the middle of a run only a capital tells «как Крыса» from «чёрный как смоль».
        if (found := like.at(words, index)) and found[1] < len(words):
            source = run[words[found[1]].start :]
            if not index or (line.name is None and source[0].isupper()):
                line.like, run = clean_name(source), run[: word.start]
                break
    if not (name := clean_name(run)):
        return None
    if line.name is None and may_name and any(word.word for word in words):
        line.name = name
        return None
    if len(words) < _PROSE_WORDS or any(word.number is not None for word in words):
        raise Unreadable("unknown", words=run.strip(EDGES))
    return run.strip(EDGES)


def _clause(sentence: str, numbers: Phrases[str]) -> _Clause:
    clause = _Clause([], [])
    for part in _PART.findall(sentence):
        position = 0
        for start, end, name, value in sorted(_numbers(tokens(part), numbers)):
            clause.rest.append(part[position:start])
            clause.numbers.append((name, value))
            position = end
        clause.rest.append(part[position:])
    return clause._replace(rest=[run for run in clause.rest if tokens(run)])


def _numbers(line: list[Token], numbers: Phrases[str]) -> Iterator[tuple[int, int, str, Token]]:
    """Yields each number's start, end, name and token. The last keyword tells «раны 6 ББ 4» from «6 ран 4 ББ»."""
    found, index, filler = list[tuple[int, int, str]](), 0, keywords("filler")
    while index < len(line):
        name, end = numbers.at(line, index) or ("", index + 1)
        while name and end < len(line) and filler.at(line, end):
            end += 1
        found += [(index, end, name)] if name else []
        index = end
    free = {index: token for index, token in enumerate(line) if token.number is not None}
    follows = bool(found) and found[-1][1] in free
    for start, end, name in found:
        if (place := next((it for it in (end, start - 1)[:: 1 if follows else -1] if it in free), None)) is not None:
            yield line[min(start, place)].start, line[max(end - 1, place)].end, name, free.pop(place)


def sections(typed: str, labels: tuple[str, ...], is_stats: Callable[[str], bool]) -> tuple[str, dict[str, str]]:
    """Cuts a pasted sheet at its labels: «Имя: …», «Описание: …», «Вещи: …».
    Returns the unlabelled text, and the sections by label. A section ends at the next one, or at a row of stats."""
    rest, found, current = list[str](), dict[str, list[str]](), None
    for row in typed.split("\n"):
        ends_kit = current == "kit" and (_HEADING.match(row) or (not row.strip() and any(found["kit"])))
        if current == "name" or ends_kit or is_stats(row):
            current = None
        for label, words in _labelled(row, labels):
            current = label or current
            end = {"name": _NAME_END, "kit": _SENTENCE_END}.get(current or "")
            if end and (cut := end.search(words)):
                found.setdefault(current or "", []).append(words[: cut.start()].strip())
                current, words = None, words[cut.end() :]
            (found.setdefault(current, []) if current else rest).append(words.strip())
    return "\n".join(rest), {label: "\n".join(rows).strip() for label, rows in found.items()}


def _labelled(row: str, labels: tuple[str, ...]) -> list[tuple[str | None, str]]:
    """Cuts the row at each label that has a colon after it."""
    line, known = tokens(row), keywords(*labels)
    parts, label, start = list[tuple[str | None, str]](), None, 0
    for index, token in enumerate(line):
        if token.start < start or (match := known.at(line, index)) is None:
            continue
        end = line[match[1] - 1].end
        # Within a description a label is just a word, unless it begins a sentence.
        opens = label != "description" or row[: token.start].rstrip().endswith(".")
        if opens and row[end:].lstrip().startswith(":"):
            parts.append((label, row[start : token.start]))
            label, start = match[0], row.index(":", end) + 1
    return [it for it in (*parts, (label, row[start:])) if it[0] or it[1].strip() or not parts]
