"""Shows how typed lines are read: `python -m tests.benchmarks.lines FILE`.

FILE has JSON lines with `kind`, `line` and `meant`. They are typed in turn by one GM, so a scene may name an enemy
from an earlier line."""

import json
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import scenarios
from locales import locale
from tgbot.features.inventions.logic import heroes, pending_lines
from tgbot.features.inventions.logic.invention import Invention, Kind, Noted
from tgbot.features.inventions.logic.pending_lines import PendingLine
from tgbot.features.inventions.logic.questions import Question
from tgbot.features.inventions.logic.sources import Sources
from tgbot.features.inventions.logic.spans import whole
from tgbot.ui.unreadable import Unreadable

KINDS: dict[str, Kind | None] = {"enemy": "enemies", "item": "items", "scene": "rooms", "sheet": None}
MOST_ANSWERS = 10


class Result(NamedTuple):
    row: dict[str, str]
    verdict: str
    """This is `read`, `asked` or `refused`."""
    details: list[str]


def _read(line: PendingLine, sources: Sources) -> Invention | heroes.Sheet:
    if line.kind:
        return pending_lines.read(line.kind, line, sources, None)
    return heroes.read(whole(line.line, line.kept), sources, dict.fromkeys(heroes.STATS, 3))


def _apart(node: Any, story: list[str], names: dict[str, str]) -> Any:
    """Returns the fields without their story text, which is added to `story`."""
    if isinstance(node, Noted | Invention):
        piece = node if isinstance(node, Invention) else node.invention
        return _apart(piece.fields, [], names)
    if isinstance(node, dict):
        story += [it for key, it in node.items() if key in ("text", "biography") and it]
        rest = {key: it for key, it in node.items() if key not in ("text", "biography")}
        return {key: _apart(it, story, names) for key, it in rest.items() if it not in (None, (), {})}
    if isinstance(node, list):
        return [_apart(it, story, names) for it in node]
    return names.get(node, node) if isinstance(node, str) else node


def _judge(line: PendingLine, sources: Sources) -> tuple[str, list[str]]:
    try:
        made = _read(line, sources)
    except Question as question:
        said = sources.words.plain(f"invent.question.{question.cause}", words=question.span.words)
        buttons = (sources.words.plain(f"button.answer_{it.label}", shown=it.shown) for it in question.choices)
        return "asked", [said, " ".join(f"[{it}]" for it in buttons)]
    except Unreadable as error:
        return "refused", [str(error.explained(sources.words))]
    story, names = list[str](), {it.key: it.invention.name for it in sources.notebook}
    fields = _apart(made.fields if isinstance(made, Invention) else made._asdict(), story, names)
    return "read", [f"fields: {fields}", f"story: {' | '.join(story)}"]


def _settled(line: PendingLine, sources: Sources) -> Invention | heroes.Sheet | None:
    """Returns what a GM gets who keeps every doubtful word as it is."""
    for _ in range(MOST_ANSWERS):
        try:
            return _read(line, sources)
        except Question as question:
            keep = (it for it in question.choices if it.label in ("text", "name", "twin"))
            line = line.answered(question, next(keep, question.choices[0]))
        except Unreadable:
            break
    return None


def results(path: Path) -> Iterator[Result]:
    station, notebook = scenarios.bundled().station, list[Noted]()
    for row in map(json.loads, filter(str.strip, path.read_text(encoding="utf-8").split("\n"))):
        sources = Sources(locale("ru"), station, partial(getattr, station), notebook)
        line = PendingLine(KINDS[row["kind"]], row["line"])
        yield Result(row, *_judge(line, sources))
        if isinstance(made := _settled(line, sources), Invention):
            notebook.insert(0, Noted(len(notebook) + 1, 1, made))


def main(path: str) -> None:
    verdicts = []
    for number, (row, verdict, details) in enumerate(results(Path(path)), 1):
        print(
            f"{number}. {verdict.upper()} {row['kind']}: {row['line']!r}",
            f"meant: {row['meant']}",
            *details,
            sep="\n    ",
        )
        verdicts.append(verdict)
    asked, refused = verdicts.count("asked"), verdicts.count("refused")
    print(f"{verdicts.count('read')} of {len(verdicts)} need no question; {asked} asked about, {refused} refused.")


if __name__ == "__main__":
    main(sys.argv[1])
