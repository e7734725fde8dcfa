"""A scene is made or changed here from a typed line, such as
«Часовня. Свечи горят без воздуха. Ум 2: Прочесть надпись; успех: лут 5; провал: раны 2»."""

import dataclasses
from functools import partial

from msgspec.structs import replace

from engine.content.base import ATTRIBUTES, MAX_LABEL
from tgbot.features.adventures.public import Fields, named_in
from tgbot.features.inventions.logic.headings import Heading, find_headings, sections
from tgbot.features.inventions.logic.invention import Invention
from tgbot.features.inventions.logic.line import read_line
from tgbot.features.inventions.logic.outcomes import Effects, states_direction
from tgbot.features.inventions.logic.questions import ask, instead
from tgbot.features.inventions.logic.sources import Sources
from tgbot.features.inventions.logic.spans import Span, clean_name, prose
from tgbot.ui.unreadable import Unreadable

_WORDS_IN_NAME = 3


def blank(sources: Sources) -> Invention:
    plain = sources.words.plain
    return Invention("rooms", {"name": plain("stand_in.rooms"), "text": plain("invent.default.scene")})


def read(typed: Span, sources: Sources, earlier: Invention | None = None) -> Invention:
    """With an `earlier` scene, a check is added or replaces the one with its label, and a bare outcome is the last
    check's."""
    # A scene must work in any story, so it names only what is in the notebook or on the station.
    sources = dataclasses.replace(sources, in_play=partial(getattr, sources.station))
    scene, effects = earlier or blank(sources), Effects(sources, in_outcome=True)
    options = [dict(it) for it in scene.fields.get("options", {}).values()]
    headings = find_headings(typed, effects, in_check=bool(options))
    head = typed.cut(end=headings[0].start if headings else None)
    fields, entry = _head(head, Effects(sources, in_outcome=False, needs=effects.needs), earlier)
    known, present, told = list(options), options[-1:], set[str]()
    for heading, body in sections(typed, headings):
        text, done = _body(body, effects, heading)
        side = heading.kind
        if side == "entry":
            entry += done
            fields |= {"text": f"{fields.get('text', '')} {prose(text)}".strip()} if text else {}
            continue
        if side == "check":
            label, text = (heading.label, text) if heading.label else (_label(text), [])
            present, told, side = _options(heading, label, effects, known, options), set(), "success"
            if not (text or done):
                continue
        if side in told:
            raise Unreadable("outcome_twice")
        told.add(side)
        for option in present:
            option[side] = {"text": prose(text) or None, "effects": done}
    fields |= {"enter": entry} if entry else {}
    return with_options(replace(scene, fields=scene.fields | fields, needs=scene.needs | effects.needs), options)


def _head(head: Span, grammar: Effects, earlier: Invention | None) -> tuple[Fields, list[Fields]]:
    """Returns the name and the text, and the effects among them, which happen on entry."""
    line = read_line(head, grammar, earlier.name if earlier else None)
    if (name := line.name) and not line.is_named:
        words, runs_on = name.words.split(), head.line[name.end :].startswith(",")
        # A scene that begins with a sentence is called by its first words.
        if len(name.words) > MAX_LABEL or (runs_on and len(words) > _WORDS_IN_NAME):
            grammar.check(name)
            short = clean_name(" ".join(words[:_WORDS_IN_NAME]))[: MAX_LABEL - 1]
            return {"name": f"{short}…", "text": prose([name, *line.text])}, [it.value for it in line.fields]
    return dict(line.words), [it.value for it in line.fields]


def _body(body: Span, effects: Effects, heading: Heading) -> tuple[list[Span], list[Fields]]:
    """Returns the text and the effects under a heading. Text on a later row is not taken to belong there."""
    text, done, is_label = list[Span](), list[Fields](), heading.kind == "check" and not heading.label
    clauses = body.clauses() if is_label else [part for it in body.clauses() for part in effects.parted(it)]
    for place, clause in enumerate(clauses):
        grammar = Effects(effects.sources, False, effects.needs) if is_label and not place else effects
        # After a label, «5 лута» may be the price.
        is_vague = (
            is_label and not states_direction(clause) and not body.line[: clause.start].rstrip().endswith(("→", ">"))
        )
        if not is_vague and (fields := grammar.fields(clause)) is not None:
            done += [it.value for it in fields]
            continue
        is_apart = clause.opens_sentence if heading.kind == "check" else clause.opens_row
        if (
            is_apart
            and heading.kind != "entry"
            and (place or heading.label)
            and not any(it in clause.words for it in ":0123456789")
        ):
            ways = (f"{effects.spelled(it)} 1: {clause.words}" for it in ATTRIBUTES[:4])
            ask("loose_row", clause, instead([f"{effects.spelled('free')}: {clause.words}", *ways]))
        grammar.check(clause)
        if heading.kind == "entry":
            ask("entry", clause)
        text.append(clause)
    return text, done


def _label(text: list[Span]) -> Span | None:
    return text[0]._replace(end=text[-1].end) if text else None


def _options(
    heading: Heading, label: Span | None, effects: Effects, known: list[Fields], options: list[Fields]
) -> list[Fields]:
    """Returns the options that a check's heading stands for, one for each attribute, and adds those that are new."""
    if heading.label:
        Effects(effects.sources, in_outcome=False).check(heading.label, is_label=True)
    present, name = list[Fields](), clean_name(label.words) if label else ""
    for attribute, needs in heading.ways or [("", 1)]:
        new: Fields = new_check(attribute or "might", effects.sources, needs, name) | {"success": {}}
        same = (it for it in known if it["label"] == new["label"] and all(it is not other for other in present))
        if (option := next(same, None)) is None:
            options.append(option := new)
        option["check"] = new["check"] if attribute else None
        present.append(option)
    return present


def new_check(attribute: str, sources: Sources, needs: int = 1, label: str = "") -> Fields:
    label = label or sources.words.plain(f"invent.default.{attribute}")
    return {"label": label, "check": {"attribute": attribute, "needs": needs}, "success": {"effects": [{"salvage": 1}]}}


def with_options(scene: Invention, options: list[Fields]) -> Invention:
    fields = scene.fields | {"options": {f"way{n}": option for n, option in enumerate(options, 1)}}
    named = set(named_in(fields))
    return replace(scene, fields=fields, needs={key: it for key, it in scene.needs.items() if key in named})
