"""Small files for the checker's tests. In a sample, a line that ends in `#!` is where the fault must be reported."""

from textwrap import dedent

from scenarios import read_scenario

PARTS = {
    "format": "format: 1",
    "id": "id: sample",
    "name": "name: Проба",
    "intro": "intro: Вступление.",
    "finale": "finale:\n  last: {name: Зал, text: Сфера здесь.}",
    "epilogues": "epilogues:\n  end: {name: Конец, text: Всё.}",
}
SCENE = "name: Зал, text: Пусто."
ROOM = f"{SCENE}, hint: Дверь"
WAY = "options: {go: {label: Идти, check: {attribute: might}, success: {text: Да.}}}"
BEAT = f"{SCENE}, {WAY}"
FOE = "name: Враг, text: Идёт., type: flesh, damage: kinetic, wounds: 2"
NAMED = "name: Вещь, text: Правило."


def completed(fragment):
    """The fragment, after whichever required parts it does not give itself."""
    fragment = dedent(fragment).strip("\n")
    given = {line.partition(":")[0] for line in fragment.split("\n")}
    return "\n".join([*(part for key, part in PARTS.items() if key not in given), fragment]) + "\n"


def marked_lines(text):
    return [number for number, line in enumerate(text.split("\n"), 1) if line.endswith("#!")]


def check(text, base=None):
    return read_scenario(text.replace(" #!", "").encode(), "sample.yaml", base)


def assert_fault(text, code, english, russian, base=None):
    report = check(text, base)
    assert [(fault.line, fault.code) for fault in report.faults] == [(line, code) for line in marked_lines(text)]
    assert english in report.faults[0].message("en")
    assert russian in report.faults[0].message("ru")
    assert report.scenario is None
