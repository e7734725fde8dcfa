"""A scene from a line: «Часовня. Свечи горят без воздуха. Ум 2: Прочесть надпись; успех: лут 5; провал: раны 2»."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec.structs import replace

from engine.content.base import ATTRIBUTES
from tgbot.inventions.errors import Unreadable
from tgbot.inventions.invention import Fields, Invention
from tgbot.inventions.line import EDGES, as_sentence, clean_name
from tgbot.inventions.outcomes import read_outcome
from tgbot.inventions.sources import Sources
from tgbot.inventions.tokens import Token, keywords, tokens

NAME_LIMIT = 40
_NAME_END = re.compile(r"[\n:,;!]|\s[—–-]\s|(?<=\w\w\w)\.")
_PAUSE = re.compile(r"[\n;,.!?—–]")
_WORDS_IN_NAME = 3


class _Marker(NamedTuple):
    """Where a check, one of its outcomes, or what happens on entry begins."""

    start: int
    end: int
    kind: str
    needs: int = 1


def blank(sources: Sources) -> Invention:
    plain = sources.words.plain
    return Invention("rooms", {"name": plain("stand_in.rooms"), "text": plain("invent.default.scene")})


def read(typed: str, sources: Sources, earlier: Invention | None = None) -> Invention:
    """Checks are added to those of an `earlier` scene."""
    markers = list(_markers(typed))
    scene = earlier or blank(sources)
    fields = scene.fields | _name_and_text(typed[: markers[0].start if markers else None], is_new=earlier is None)
    options, needs, option = list(fields.get("options", {}).values()), dict(scene.needs), None
    for marker, following in zip(markers, [*markers[1:], None], strict=False):
        body = typed[marker.end : following.start if following else None].strip(EDGES + ")")
        if marker.kind in ATTRIBUTES:
            option = new_check(marker.kind, sources, marker.needs, clean_name(body.rstrip(".")))
            options.append(option)
            continue
        outcome = read_outcome(body, sources)
        needs |= outcome.needs
        if marker.kind == "entry":
            if outcome.text:
                raise Unreadable("unknown", words=outcome.text)
            fields["enter"] = outcome.effects
        elif option is None:
            raise Unreadable("outcome_without_check")
        else:
            option[marker.kind] = outcome.as_fields()
    return with_options(replace(scene, fields=fields, needs=needs), options)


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
    head = head.strip(EDGES)
    end = _NAME_END.search(head)
    name, text = (head[: end.start()], head[end.end() :].lstrip(".!")) if end else (head, "")
    is_one_sentence = not text.strip() and head.endswith((".", "!"))
    if len(name := clean_name(name)) > NAME_LIMIT or (is_one_sentence and not is_new):
        opening = " ".join(name.split()[:_WORDS_IN_NAME])[: NAME_LIMIT - 1]
        return {"text": as_sentence(head)} | ({"name": f"{opening}…"} if is_new else {})
    return {key: it for key, it in (("name", name), ("text", as_sentence(text))) if it}


def _markers(typed: str) -> Iterator[_Marker]:
    line, index, in_check = tokens(typed), 0, False
    while index < len(line):
        opens = not index or bool(_PAUSE.search(typed[line[index - 1].end : line[index].start]))
        kind, end = keywords("success", "failure", "entry").at(line, index) or ("", index + 1)
        if kind and (_has_colon(typed, line[end - 1]) or (opens and (in_check or kind == "entry"))):
            yield _Marker(line[index].start, line[end - 1].end, kind)
        elif opens and (check := _check_at(typed, line, index)):
            marker, end = check
            in_check = True
            yield marker
        index = end


def _has_colon(typed: str, token: Token) -> bool:
    return typed[token.end :].lstrip(" )").startswith(":")


def _check_at(typed: str, line: list[Token], index: int) -> tuple[_Marker, int] | None:
    """An attribute begins a check only with a number, a colon or the word «проверка»: «Ум, честь и совесть» is text."""
    announced = keywords("check").at(line, index)
    if (found := keywords(*ATTRIBUTES).at(line, announced[1] if announced else index)) is None:
        return None
    attribute, end = found
    needs = line[end].number if end < len(line) else None
    if needs is not None:
        end += 1
        counted = keywords("successes").at(line, end)
        end = counted[1] if counted and typed[line[end - 1].end : line[end].start] == " " else end
    if announced or needs is not None or _has_colon(typed, line[end - 1]):
        return _Marker(line[index].start, line[end - 1].end, attribute, 1 if needs is None else needs), end
    return None
