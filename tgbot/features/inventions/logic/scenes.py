"""A scene is made or changed here from a typed line, such as
«Часовня. Свечи горят без воздуха. Ум 2: Прочесть надпись; успех: лут 5; провал: раны 2»."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec.structs import replace

from engine.content.base import ATTRIBUTES, MAX_LABEL
from tgbot.features.inventions.logic.invention import Fields, Invention
from tgbot.features.inventions.logic.line import EDGES, as_sentence, clean_name, sections
from tgbot.features.inventions.logic.outcomes import Outcome, read_outcome
from tgbot.features.inventions.logic.sources import Sources
from tgbot.ui.tokens import Token, keywords, tokens
from tgbot.ui.unreadable import Unreadable

_NAME_END = re.compile(r"[\n:,;!]|\s[—–-]\s|(?:(?<=\w\w\w)|(?<=[0-9]))\.(?![0-9])")
_WORDS_IN_NAME = 3
_BULLET = re.compile(r"^\s*(?:[0-9]{1,2}[.)]|[-•*])\s+")
_ASIDE = re.compile(r"([^()]{1,40})\(([^()]{1,30})\)(.*)")
_PAUSE = re.compile(r"[\n;,.!?—–]")


def blank(sources: Sources) -> Invention:
    plain = sources.words.plain
    return Invention("rooms", {"name": plain("stand_in.rooms"), "text": plain("invent.default.scene")})


def read(typed: str, sources: Sources, earlier: Invention | None = None) -> Invention:
    """With an `earlier` scene, a check is added or replaces the one with its label, and a bare outcome is the last
    check's."""
    typed = "\n".join(in_plain_form(row) for row in typed.split("\n"))
    markers, scene = list(find_markers(typed, in_check=bool(earlier))), earlier or blank(sources)
    head, entry = _without_effects(typed[: markers[0].start if markers else None], sources)
    fields = scene.fields | _name_and_text(head, is_new=earlier is None)
    if entry.effects:
        fields["enter"] = entry.effects
    options, needs = [dict(it) for it in fields.get("options", {}).values()], scene.needs | entry.needs
    option, told = options[-1] if options else None, set[str]()
    for marker, following in zip(markers, [*markers[1:], None], strict=False):
        body = typed[marker.end : following.start if following else None].strip(EDGES + ")").lstrip(". ")
        if marker.kind in ATTRIBUTES:
            check = new_check(marker.kind, sources, marker.needs, clean_name(body.rstrip(".")))
            known = len(scene.fields.get("options", ()))
            option, told = next((it for it in options[:known] if it["label"] == check["label"]), None), set()
            if option:
                option["check"] = check["check"]
            else:
                options.append(option := check)
            continue
        outcome = read_outcome(body, sources)
        needs |= outcome.needs
        if marker.kind == "entry":
            if outcome.text:
                raise Unreadable("unknown_effect", words=outcome.text)
            fields["enter"] = [*entry.effects, *outcome.effects]
        elif option is None:
            raise Unreadable("outcome_without_check")
        elif marker.kind in told:
            raise Unreadable("outcome_twice")
        else:
            option[marker.kind] = {"text": outcome.text or None, "effects": outcome.effects}
            told.add(marker.kind)
    return with_options(replace(scene, fields=fields, needs=needs), options)


def _without_effects(head: str, sources: Sources) -> tuple[str, Outcome]:
    """A row such as «Враги: Звонарь» happens on entry. As text it would be read out to the players."""
    first, *rows = head.split("\n")
    effects = [row for row in rows if ":" in row and (it := read_outcome(row, sources)).effects and not it.text]
    return "\n".join([first, *(row for row in rows if row not in effects)]), read_outcome("\n".join(effects), sources)


def new_check(attribute: str, sources: Sources, needs: int = 1, label: str = "") -> Fields:
    label = label or sources.words.plain(f"invent.default.{attribute}")
    return {"label": label, "check": {"attribute": attribute, "needs": needs}, "success": {"effects": [{"salvage": 1}]}}


def with_options(scene: Invention, options: list[Fields]) -> Invention:
    fields = scene.fields | {"options": {f"way{n}": option for n, option in enumerate(options, 1)}}
    named = set(_strings(fields))
    return replace(scene, fields=fields, needs={key: it for key, it in scene.needs.items() if key in named})


def _strings(node: Any) -> Iterator[str]:
    if isinstance(node, str):
        yield node
    for child in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
        yield from _strings(child)


def _name_and_text(head: str, *, is_new: bool) -> Fields:
    head, labelled = sections(head, ("name", "description"), lambda _: False)
    head = head.strip(EDGES)
    if "name" in labelled:
        name, text = labelled["name"], head
    elif end := _NAME_END.search(head):
        name, text = head[: end.start()], head[end.end() :].lstrip(".!")
        # A comma after many words is within a sentence.
        is_sentence = len(name.split()) > _WORDS_IN_NAME if end[0] == "," else not (is_new or text.strip())
        name, text = ("", head) if is_sentence else (name, text)
    else:
        name, text = head, ""
    if len(name := clean_name(name)) > MAX_LABEL and "name" not in labelled:
        name, text = "", head
    if is_new and text and not name:
        name = " ".join(text.split()[:_WORDS_IN_NAME])[: MAX_LABEL - 1].rstrip(",") + "…"
    text = "\n".join(filter(None, map(as_sentence, (text, labelled.get("description", "")))))
    return {key: it for key, it in (("name", name), ("text", text)) if it}


class Marker(NamedTuple):
    """A marker is the start of a check, of one of its outcomes, or of what happens on entry."""

    start: int
    end: int
    kind: str
    needs: int = 1
    is_sure: bool = True


def in_plain_form(row: str) -> str:
    """Drops a check's number in a list, and turns «Выломать дверь (Мощь 2)» into «Мощь 2: Выломать дверь»."""
    bare = _BULLET.sub("", row)
    if (aside := _ASIDE.match(bare)) and (found := _check_at(f"{aside[2]}:", tokens(aside[2]), 0)):
        return f"{aside[2]}: {aside[1]}\n{aside[3]}" if found[1] == len(tokens(aside[2])) else row
    return bare if (line := tokens(bare)) and _check_at(bare, line, 0) else row


def find_markers(typed: str, *, in_check: bool) -> Iterator[Marker]:
    """Where any outcome has a colon or a dash, one with neither is only a word: «Дверь открыта, удача с вами»."""
    line, index, known = tokens(typed), 0, keywords("success", "failure", "entry")
    outcomes = {n: found for n in range(len(line)) if (found := known.at(line, n))}
    marked = {n for n, (_, end) in outcomes.items() if _has_colon(typed, line[end - 1])}
    is_strict = any(outcomes[n][0] != "entry" for n in marked)
    while index < len(line):
        gap = typed[line[index - 1].end : line[index].start] if index else "\n"
        opens, (kind, end) = bool(_PAUSE.search(gap)), outcomes.get(index, ("", index + 1))
        is_loose = opens and in_check and kind != "entry" and not is_strict
        if kind and (is_loose or (index in marked and (opens or in_check))):
            yield Marker(line[index].start, line[end - 1].end, kind)
        elif opens and (check := _check_at(typed, line, index)):
            marker, end = check
            # In the middle of a paragraph, «Контроль 2 уровня пройден» is text.
            if "\n" in gap or marker.is_sure or any(n >= end for n in outcomes):
                in_check = True
                yield marker
        index = end


def _has_colon(typed: str, token: Token) -> bool:
    return typed[token.end :].lstrip(" )").startswith((":", "—", "–", "- "))


def _check_at(typed: str, line: list[Token], index: int) -> tuple[Marker, int] | None:
    """An attribute begins a check only with a number, a colon or the word «проверка»: «Ум, честь и совесть» is text."""
    announced = keywords("check").at(line, index)
    if (found := keywords(*ATTRIBUTES).at(line, announced[1] if announced else index)) is None:
        return None
    attribute, end = found
    worded = keywords("difficulty").at(line, end)
    if worded and worded[1] < len(line) and line[worded[1]].number is not None:
        end = worded[1]
    needs = line[end].number if end < len(line) else None
    if needs is not None:
        end += 1
        counted = keywords("successes").at(line, end)
        end = counted[1] if counted and typed[line[end - 1].end : line[end].start] == " " else end
    after = typed[line[end - 1].end :].lstrip(" )")
    is_sure = bool(announced) or after.startswith(":") or (needs is not None and _has_colon(typed, line[end - 1]))
    if not is_sure and needs is None:
        return None
    return Marker(line[index].start, line[end - 1].end, attribute, 1 if needs is None else needs, is_sure), end
