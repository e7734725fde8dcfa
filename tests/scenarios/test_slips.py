"""A slip of the hand is named at its own line with its real cause, wherever the parser noticed it."""

from collections import Counter

import pytest

from scenarios import MAX_BYTES, bundled, read_scenario, read_scenario_file, template
from scenarios.reading import slips as slip_finder
from tests.scenarios.samples import completed
from tests.scenarios.slips import slips

TEXT = template()
CAUSES = {
    "deep": {"indentation", "uneven_text", "comment_in_text"},
    "short": {"indentation", "uneven_text", "no_key"},
    "colon": {"no_key", "no_colon"},
    "bracket": {"open_bracket", "unopened_bracket"},
    # A word or a number with a quote at its end is shown with it, as a wrong value.
    "quote": {"open_quote", "lone_quote", "bad_choice", "bad_id", "not_a_number"},
}


@pytest.fixture(scope="module")
def base():
    """The station without its scenes and cast, which the template does not name and the checks are slow to walk."""
    content = bundled()
    unused = ("rooms", "obstacles", "enemies", "features", "items", "complications", "starting")
    return content.model_copy(update={"station": content.station.model_copy(update={kind: {} for kind in unused})})


def line_of(words):
    return TEXT[: TEXT.index(words)].count("\n") + 1


def faults_of(*changes):
    text = TEXT
    for old, new in changes:
        text = text.replace(old, new, 1)
    report = read_scenario(text.encode(), "upload")
    assert report.scenario is None
    return report.faults


@pytest.mark.parametrize(("language", "half"), [("ru", 0), ("en", 1)])
@pytest.mark.slow
def test_slips_on_every_line_of_the_template(base, language, half):
    """The two templates match line for line, so between them each line gets every slip."""
    text = template(language)
    meant = read_scenario(text.encode(), "upload", base).scenario
    assert meant is not None
    outcomes = Counter()
    for slip in slips(text, half):
        report = read_scenario(slip.text.encode(), "upload", base)
        if remarks := report.faults + report.warnings:
            is_named = all(each.line == slip.line and each.code in CAUSES[slip.kind] for each in remarks)
            outcomes["named" if is_named else "missed"] += 1
            advice, original = dict(remarks[0].details), text.split("\n")[slip.line - 1]
            if is_named and "spaces" in advice:
                assert " " * int(advice["spaces"]) + original.lstrip() == original
            if is_named and "fixed" in advice:
                assert advice["fixed"].rstrip("…") in original
        else:
            assert report.scenario == meant, f"line {slip.line} changed the scenario with no word"
    assert outcomes["named"] > 500
    assert outcomes["named"] / outcomes.total() >= 0.95


@pytest.mark.parametrize(
    ("old", "new", "code", "english", "russian"),
    [
        ("    name: Весовая", "     name: Весовая", "indentation", "5; it probably needs 4", "5, а нужно, похоже, 4"),
        ("    hint: Звякают", "  hint: Звякают", "indentation", "2; it probably needs 4", "2, а нужно, похоже, 4"),
        ("{sphere: 2}", "{sphere: 2}, {salvage: 1}", "no_list", "square brackets", "[{sphere: 2}, {salvage: 1}]"),
        ("{sphere: 2}", "{sphere: 2} {salvage: 1}", "no_list", "square brackets", "[{sphere: 2}, {salvage: 1}]"),
        ("{sphere: 2}", "{sphere: 2}}", "extra_bracket", "one “}” too many", "лишняя скобка «}»"),
        ("{sphere: 2}", "{{sphere: 2}}", "extra_bracket", "one “{” too many", "так: effects: {sphere: 2}"),
        ("{sphere: 2}", "{sphere: 2)", "open_bracket", "not closed", "так: effects: {sphere: 2}"),
        ("{sphere: 2}", "sphere: 2}", "unopened_bracket", "never opened", "не открыта"),
        ("{sphere: 2}", "sphere: 2", "no_braces", "in braces", "так: effects: {sphere: 2}"),
        ("{sphere: 2}", "{sphere 2}", "no_colon", "after “sphere”", "После «sphere»"),
        ("mind, needs", "mind needs", "no_comma", "comma is missing", "{attribute: mind, needs: 2}"),
        ("wounds: 6", "wounds = 6", "no_key", "read: wounds: 6", "так: wounds: 6"),
    ],
)
def test_a_slip_comes_with_its_repair(old, new, code, english, russian):
    (fault,) = faults_of((old, new))
    assert (fault.line, fault.code) == (line_of(old), code)
    assert english in fault.message("en")
    assert russian in fault.message("ru")


@pytest.mark.parametrize("shift", [-2, 2])
def test_a_piece_pasted_with_the_wrong_indentation_is_one_fault(shift):
    piece = TEXT[TEXT.index("  weighing_room:") : TEXT.index("\n\nenemies:")]
    (fault,) = faults_of((piece, "\n".join((" " * (shift + 2) + line)[2:] for line in piece.split("\n"))))
    assert (fault.line, fault.code) == (line_of("  weighing_room:"), "block_indentation")
    assert f"this one: {2 + shift}; it probably needs 2" in fault.message("en")


def test_several_slips_and_the_faults_past_them_come_at_once():
    changes = [
        ("  receipt:", "   receipt:"),
        ("depth: 5", "depth: 40"),
        ("    hint: Пахнет", "  hint: Пахнет"),
        ("{give: postal_flask}", "{give: postal_flask"),
        ("wounds: 6", "wuonds: 6"),
        ("Окно выдачи", "Окно: выдача"),
    ]
    faults = faults_of(*changes)
    assert [fault.line for fault in faults] == [line_of(old) for old, _ in changes]
    assert " ".join(each.code for each in faults) == (
        "indentation beat_too_deep indentation open_bracket misspelt_key colon"
    )


def test_a_slip_in_a_file_indented_by_four():
    wide = "\n".join(" " * (len(line) - len(line.lstrip())) + line for line in TEXT.split("\n"))
    (fault,) = read_scenario(wide.replace("name: Весовая", "  name: Весовая").encode(), "upload").faults
    assert (fault.line, dict(fault.details)) == (line_of("name: Весовая"), {"spaces": "8", "found": "10"})


def test_a_wrong_key_is_not_advised_into_the_text_above():
    (fault,) = read_scenario(completed("twist: >-\n  Правило.\nzzz: 1").encode(), "upload").faults
    assert fault.code == "unknown_key"


def test_a_slip_in_a_translation(tmp_path):
    (tmp_path / "my.yaml").write_text(TEXT, "utf-8")
    (tmp_path / "my.en.yaml").write_text("rooms:\n  mailboxes:\n     name: Boxes\n    hint: Wax\n", "utf-8")
    (fault,) = read_scenario_file(tmp_path / "my.yaml").faults
    assert (fault.file, fault.line, fault.code) == (str(tmp_path / "my.en.yaml"), 3, "indentation")


@pytest.mark.parametrize(
    "text",
    [
        "a:\n" + f"  b: {'x' * 1000}\n" * (MAX_BYTES // 1010) + "   c: 1\n d: 1\n",
        f"a: &a [{'x, ' * 300}]\nb: [{'*a, ' * 200}]\n" + "".join(f"c{n}:\n  d: 1\n" for n in range(40)),
    ],
    ids=["long", "long by aliases"],
)
def test_the_search_in_a_large_file_is_short(monkeypatch, text):
    readings = []
    parse = slip_finder.parse
    monkeypatch.setattr(slip_finder, "parse", lambda *arguments: readings.append(1) or parse(*arguments))
    assert read_scenario(text.encode(), "upload").faults
    assert 1 <= len(readings) <= 4
