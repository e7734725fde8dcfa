"""The rows of a scene's message are read here, each as story or as a rule.

A row is a rule only if it has the form of one: an arrow, a check's heading, an outcome's, or nothing but effects. Any
other row is story, whatever words and numbers it has, so nothing is asked. The preview shows how each was taken.
"""

import re
from dataclasses import dataclass, field

from engine.content.base import MAX_LABEL
from tgbot.features.adventures.public import Fields
from tgbot.features.editor.logic.cast import Cast
from tgbot.features.inventions.public import Effects, Heading, Question, find_headings, sections
from tgbot.features.inventions.public import spans as sp
from tgbot.ui.tokens import keywords
from tgbot.ui.unreadable import Unreadable

ARROW = "→"
_QUOTED = r"""«[^«»\n]*»|"[^"\n]*"|“[^“”\n]*”"""
_ARROWS = re.compile(rf"({_QUOTED})|[^\S\n]*(?:[-–—=]{{1,2}}>|[\u2192\u27a1\u21d2\u27f6\u2794]\ufe0f?)[^\S\n]*")
_LINK = re.compile(rf"{_QUOTED}|{ARROW} ?(?P<target>(?:{_QUOTED}|(?!\. )[^,;({ARROW}])*)")
_BULLET = re.compile(r"(?:[-–—•*·]|[0-9]{1,2}[.)]) +|•")
_ENDS = (".", "!", "?", "…", "»", '"', "”")


@dataclass
class Side:
    """This is what an option's success or failure tells, does, and leads to. A link is still a name here."""

    told: list[str] = field(default_factory=list)
    effects: list[Fields] = field(default_factory=list)
    link: str = ""


@dataclass
class Way:
    label: str
    checks: list[tuple[str, int]]
    """Each is an attribute and the successes that it needs."""
    needs_item: str | None = None
    words: str | None = None
    """The ideas that find it, if it is hidden."""
    success: Side = field(default_factory=Side)
    failure: Side = field(default_factory=Side)


def with_arrows(typed: str) -> str:
    """Returns the text with each way of typing an arrow made the same."""
    return _ARROWS.sub(lambda it: it[1] or f" {ARROW} ", typed)


def split_link(row: str) -> tuple[str, str, str]:
    """Returns what stands before the row's arrow, the name after it, and the rest. With no arrow, the name is empty."""
    found = next((it for it in _LINK.finditer(row) if it["target"]), None)
    if found is None:
        return row, "", ""
    return row[: found.start()].strip(), found["target"].strip(" .!"), row[found.end() :]


class Rows:
    def __init__(self, rows: list[str], cast: Cast) -> None:
        self._cast, self._rows = cast, [part.strip() for row in rows for part in _one_arrow_each(row)]
        self.told: list[str] = []
        self.enter: list[Fields] = []
        self.ways: list[Way] = []
        self.links: list[str] = []
        self._open: Side | None = None
        """A row of text or of effects belongs to this side, or with None to the scene."""
        for row, following in zip(self._rows, [*self._rows[1:], ""], strict=False):
            self._read(row, following)

    @property
    def has_rules(self) -> bool:
        return bool(self.enter or self.ways or self.links)

    def _read(self, row: str, following: str) -> None:
        bullet = _BULLET.match(row)
        bare = row[bullet.end() :] if bullet else row
        before, link, after = split_link(bare)
        if not row:
            self._open = None
            self.told += [""] if self.told and self.told[-1] else []
        elif self.ways and (guess := sp.whole(bare).label(keywords("guess"))):
            self.ways[-1].words = guess[1].words.strip(" :—–-.")
        elif headings := self._headings(bare, following, is_listed=bool(bullet or link)):
            self._read_headings(sp.whole(bare), headings)
        elif link and (not before or keywords("victory").whole(sp.whole(before).tokens)):
            self._follow(link)
        elif not bullet and (effects := self._effects(before, needs_colon=bool(link))) is not None:
            (self._open.effects if self._open else self.enter).extend(effects)
            self._follow(link)
        elif link or (bullet and self._is_listed_way(row, bare, following)):
            self._read_way(before, link, after, is_listed=bool(bullet))
        else:
            self._tell(row)

    def _tell(self, words: str) -> None:
        if words.strip():
            (self._open.told if self._open else self.told).append(words.strip())

    def _follow(self, link: str) -> None:
        """After both outcomes of a check that has no link yet, an arrow is the whole scene's."""
        last = self.ways[-1] if self.ways else None
        if link and self._open and last and (self._open is last.success or last.success.link):
            self._open.link = link
        elif link:
            self.links.append(link)
        self._open = None if link else self._open

    def _effects(self, row: str, *, needs_colon: bool = False) -> list[Fields] | None:
        """«Засада!» may be a line of the story, so a sentence is an effect only if it has a figure."""
        span = sp.whole(row)
        if (":" in row or not needs_colon) and (brought := self._cast.brought(span)) is not None:
            return brought
        if (needs_colon or row.endswith(_ENDS)) and not re.search("[0-9]", row):
            return None
        found = [self._fields(it, in_outcome=False) for it in span.clauses()]
        return [it for each in found if each for it in each] if found and all(found) else None

    def _fields(self, clause: sp.Span, *, in_outcome: bool) -> list[Fields] | None:
        try:
            fields = Effects(self._cast.sources, in_outcome).fields(clause)
        except Question:
            self._cast.doubts.append(clause.words)
            return None
        return None if fields is None else [it.value for it in fields]

    def _is_listed_way(self, row: str, bare: str, following: str) -> bool:
        """A dash opens a line of dialogue too, so a row with no arrow is an option only in a list that has one."""
        has_links = any(it[:1] == row[:1] or it[:1].isdigit() for it in self._rows if split_link(it)[1])
        is_plain = not bare.endswith(_ENDS) or ": " in bare or bool(self.ways)
        return following.startswith(ARROW) or (has_links and is_plain) or (row[0] not in "-–—" and bool(self.ways))

    def _read_way(self, before: str, link: str, after: str, *, is_listed: bool) -> None:
        is_only = not self.ways and sum(bool(split_link(it)[1]) for it in self._rows) == 1
        self._open = None
        if link and not is_listed and is_only and before.endswith(_ENDS):
            self._tell(before)
            self.links.append(link)
            return
        label, rest = before, ""
        if found := re.match(r"(.+?)(?:: |\. | [—–-] )(.+)" if is_listed else r"([^.!?]+): (.+)", before):
            label, rest = found[1], found[2]
        elif not is_listed and (found := re.match(r"(.+[.!?…]) (.+)", before)) and not self.ways:
            self._tell(found[1])
            label = found[2]
        self._add_way(label, [], f"{rest}{after}")
        self._follow(link)

    def _add_way(self, label: str, checks: list[tuple[str, int]], body: str) -> None:
        item, bracket = None, re.search(r" ?\((.+)\)", label)
        if bracket and (wanted := sp.whole(bracket[1]).label(keywords("having"), needs_colon=False)):
            item, label = self._cast.item(wanted[1].words), label.replace(bracket[0], "")
        if len(label := sp.clean_name(label.rstrip(". "))) > MAX_LABEL:
            raise Unreadable("long_label", words=label, limit=MAX_LABEL)
        self.ways.append(Way(label, checks, item))
        self._read_side(self.ways[-1].success, body)

    def _read_side(self, side: Side, body: str) -> None:
        before, link, after = split_link(body)
        told, grammar = list[sp.Span](), Effects(self._cast.sources, in_outcome=True)
        for clause in sp.whole(f"{before}{after}").clauses():
            if (effects := self._cast.brought(clause._replace(line=clause.line[: clause.end + 1]))) is None:
                effects = self._fields(clause, in_outcome=True)
            if effects is None:
                told.append(clause)
                is_doubtful = re.search("[0-9]", clause.words) and grammar.readings(clause)
                self._cast.doubts += [clause.words] if is_doubtful else []
            side.effects += effects or []
        side.told += [sp.prose(told)] if told else []
        side.link = link or side.link
        self._open = None if link else side

    def _headings(self, row: str, following: str, *, is_listed: bool) -> list[Heading]:
        """Returns the row's headings, unless the first may be prose: «На табло горит: защита 3.»"""
        found = self._find(row)
        if not found:
            return []
        first, opens = found[0], not row[: found[0].start].strip()
        has_colon = row[first.end :].lstrip().startswith((":", ARROW))
        if first.kind == "entry":
            body = row[first.end : found[1].start if found[1:] else None].strip(" :—–-")
            return found if self._effects(body.rstrip(".; ")) is not None else []
        if first.kind != "check":
            is_effect = self._effects(row[first.end :].strip(" :—–-,.")) is not None
            return found if (opens or is_listed) and (has_colon or is_effect) else []
        has_outcome = any(it.kind in ("success", "failure") for it in (*found, *self._find(following)[:1]))
        is_counted = bool(re.search("[0-9]", row[first.start : first.end])) or not first.ways
        is_bracketed = row[: first.end].endswith(")") and not row[first.end :].strip()
        return found if is_listed or has_outcome or is_bracketed or (has_colon and is_counted) else []

    def _find(self, row: str) -> list[Heading]:
        try:
            return find_headings(sp.whole(row), Effects(self._cast.sources, in_outcome=False), in_check=True)
        except Question:
            return []

    def _read_headings(self, row: sp.Span, headings: list[Heading]) -> None:
        lead = row.line[: headings[0].start]
        if split_link(lead)[1]:
            self._read_way(*split_link(lead), is_listed=True)
        elif lead.strip():
            self._open = None
            self._tell(lead)
        for heading, section in sections(row, headings):
            body = section.words.lstrip(")")
            if heading.kind == "entry":
                self.enter += self._effects(body.rstrip(".; ")) or []
            elif heading.kind == "check":
                self._read_check(heading, body)
            elif self.ways and (self.ways[-1].checks or heading.kind == "success"):
                self._read_side(getattr(self.ways[-1], heading.kind), body)
            else:
                raise Unreadable("outcome_without_check", words=row.words)

    def _read_check(self, heading: Heading, body: str) -> None:
        if heading.label:
            label = heading.label.words
        else:
            label = re.split(rf"{ARROW}|[;:]|\. ", body)[0]
            body = body[len(label) :].lstrip(";:. ")
        attribute = heading.ways[0][0] if heading.ways else "might"
        label = label.strip() or self._cast.chapter.words.plain(f"invent.default.{attribute}")
        self._add_way(label, list(heading.ways), body)


def _one_arrow_each(row: str) -> list[str]:
    parts = re.split(r"[;|]|, ", row)
    return parts if parts[1:] and all(ARROW in it for it in parts) else [row]
