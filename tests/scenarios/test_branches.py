"""What the checker says of forks, memories and campaigns."""

import pytest

from scenarios import read_scenario_file
from scenarios.limits import MAX_CHAPTERS
from tests.scenarios.samples import BEAT, SCENE, assert_fault, check, completed, marked_lines

WAYS = "options: {left: {label: Влево, success: {text: Да.}}, right: {label: Вправо, success: {text: Да.}}}"
GATE = f"beats:\n  gate: {{{SCENE}, depth: 1, choice: true, {WAYS}}}"
SIDES = "memories:\n  left: {text: Да., when: {took: {gate: left}}}\n  right: {text: Да., when: {took: {gate: right}}}"
ONE = completed(f"id: one\ncampaign: Цикл\n{GATE}\n{SIDES}")


def beat(key, depth, more="", mark=""):
    return f"\n  {key}: {{{BEAT}, depth: {depth}, {more}}}{mark}"


def sequel(fragment="", key="two", after="one"):
    return "---\n" + completed(f"id: {key}\nafter: {after}\n{fragment}")


def assert_warned(text, code):
    report = check(text)
    assert report.faults == []
    assert [(it.line, it.code) for it in report.warnings] == [(line, code) for line in marked_lines(text)]
    assert all(it.message("ru") != it.message("en") for it in report.warnings)


LEFT, RIGHT = "when: {took: {gate: left}}", "when: {took: {gate: right}}"
DEAD = {
    "two branches at once": GATE
    + beat("a", 2, LEFT)
    + beat("b", 2, RIGHT)
    + beat("c", 3, "when: {met: [a, b]}", " #!"),
    "two alternatives at once": "beats:"
    + beat("a", 2, "one_of: x")
    + beat("b", 2, "one_of: x")
    + beat("c", 3, "when: {passed: a, failed: b}", " #!"),
    "an alternative that is always outranked": "beats:"
    + beat("first", 1)
    + beat("a", 2, "one_of: x, when: {passed: first}")
    + beat("b", 2, "one_of: x, when: {failed: first}")
    + beat("c", 2, "one_of: x", " #!"),
    "a moment of the other branch": GATE + beat("a", 2, f"{LEFT}, moments: {{m: {{{RIGHT}, text: Да.}}}}", " #!"),
    "a moment about what comes later": "beats:"
    + beat("a", 1, "moments: {m: {when: {met: b}, text: Да.}}", " #!")
    + beat("b", 2),
    "in a file that the release accepts": "beats:"
    + beat("first", 1)
    + beat("a", 2, "when: {passed: first}")
    + beat("b", 3, "when: {failed: first, passed: a}", " #!"),
}


@pytest.mark.parametrize("fragment", DEAD.values(), ids=DEAD)
def test_a_branch_that_no_course_reaches_is_a_warning(fragment):
    assert_warned(completed(fragment), "dead_branch")


def test_branches_that_can_be_reached_get_no_word():
    reachable = beat("a", 2, f"one_of: x, {LEFT}") + beat("b", 2, f"one_of: x, {RIGHT}") + beat("c", 2, "one_of: x")
    waits_for_a_mark = beat("late", 1, "when: {loot_at_least: 9}, moments: {m: {when: {met: b}, text: Да.}}")
    assert_warned(completed(GATE + reachable + waits_for_a_mark), "none")


def test_an_ending_that_an_earlier_one_always_takes():
    endings = f"epilogues:\n  x: {{{SCENE}, {LEFT}}}\n  y: {{{SCENE}, when: {{passed: a}}}} #!\n  z: {{{SCENE}}}"
    assert_warned(completed(f"{GATE}{beat('a', 2, LEFT)}\n{endings}"), "dead_ending")


def test_a_memory_that_no_course_keeps():
    memory = "memories:\n  both: {text: Да., when: {met: a, took: {gate: right}}} #!"
    assert_warned(completed(f"{GATE}{beat('a', 2, LEFT)}\n{memory}"), "memory_never_kept")


def test_memories_that_exclude_each_other():
    assert_warned(ONE + sequel("beats:" + beat("a", 2, "when: {remembers: [left, right]}", " #!")), "dead_branch")


def test_a_memory_that_nothing_sets():
    text = ONE + sequel("beats:" + beat("a", 2, "when: {remembers: rigth}", " #!"))
    assert_fault(text, "memory_never_set", "Did you mean “right”?", "Может быть, «right»?")


def test_a_path_that_leaves_no_ending_is_named():
    text = completed(f"{GATE}\nfinale: #!\n  x: {{{SCENE}, when: {{unless: {{took: {{gate: right}}}}}}}}")
    assert_fault(text, "finale_may_be_empty", "took: gate: right", "после такого пути")


def test_stages_that_cover_every_course_between_them_are_accepted():
    stages = f"finale:\n  x: {{{SCENE}, when: {{unless: {{met: a}}}}}}\n  y: {{{SCENE}, {LEFT}}}"
    assert_warned(completed(f"{GATE}{beat('a', 2, LEFT)}\n{stages}"), "none")


@pytest.mark.parametrize(
    ("fragment", "code", "english", "russian"),
    [
        (GATE + beat("a", 2, "when: {took: {gate: up}}", " #!"), "unknown_option", "left, right", "нет варианта «up»"),
        (GATE + beat("a", 2, "when: {passed: gate}", " #!"), "choice_has_no_result", "is a choice", "took"),
        ("beats:" + beat("a", 2, "choice: true", " #!"), "roll_in_choice", "cannot have check", "без броска"),
        ("start: {join: nina} #!", "unknown_id", "character", "персонажа"),
        ("after: nowhere #!", "unknown_chapter", "no chapter “nowhere”", "Главы «nowhere» нет"),
        ("after: sample #!", "chapter_loop", "in a circle", "по кругу"),
    ],
)
def test_a_slip_in_a_new_key_is_a_fault(fragment, code, english, russian):
    assert_fault(completed(fragment), code, english, russian)


def test_one_file_holds_a_campaign():
    report = check("---\n" + ONE + sequel() + sequel(key="three", after="two") + "---\n# The end.\n")
    assert ([it.id for it in report.chapters], report.scenario.id) == (["one", "two", "three"], "one")
    assert (report.counts["scenarios"], report.warnings) == (3, [])


def test_a_fault_in_one_chapter_is_not_echoed_by_the_next():
    text = ONE.replace("campaign: Цикл", "campaing: Цикл #!") + sequel(
        "beats:" + beat("a", 2, "when: {remembers: left}")
    )
    assert_fault(text, "misspelt_key", "campaign", "campaign")


@pytest.mark.parametrize("when", ["{took: left}", "{took: [left, right]}", "\n      took: left"])
def test_a_bare_option_is_shown_the_form_of_took(when):
    text = completed(f"{GATE}\nmemories:\n  left:\n    text: Да.\n    when: {when} #!")
    assert_fault(text, "expected_scene_and_option", "{took: {scene: option}}", "{took: {сцена: вариант}}")


@pytest.mark.parametrize(
    ("slip", "code", "key"),
    [
        (("{took: {gate: left}}", "left"), "expected_fields", "when"),
        (("depth: 1", "depth: x"), "not_a_number", "depth"),
    ],
)
def test_a_memory_of_a_faulty_chapter_is_still_known_to_the_next(slip, code, key):
    one = "\n".join(line.replace(*slip) + " #!" * (slip[0] in line) for line in ONE.split("\n"))
    text = one + sequel("beats:" + beat("a", 2, "when: {remembers: left}"))
    assert_fault(text, code, key, key)
    assert check(text).warnings == []


@pytest.mark.parametrize("before", [ONE, ONE + sequel(key="middle")], ids=["second", "third"])
def test_a_missing_divider_is_one_fault(before):
    assert_fault(before + sequel().replace("---\nformat: 1", "format: 1 #!"), "no_divider", "“---”", "«---»")
    assert_fault(before + sequel(key="two #!").replace("---\nformat: 1\n", ""), "no_divider", "“id”", "«id»")


def test_one_repeated_key_is_no_chapter():
    assert_fault(ONE + "id: again #!\n", "duplicate_key", "already given", "уже задан")


@pytest.mark.parametrize("when", ["took: {gate: left}", "passed: gate", "failed: gate", "met: gate"])
def test_a_scene_of_an_earlier_chapter_points_to_memories(when):
    text = ONE + sequel() + sequel("beats:" + beat("a", 2, f"when: {{{when}}}", " #!"), "three", "two")
    assert_fault(text, "earlier_scene", "under memories", "в главе «one»")


def test_a_chapter_may_reuse_the_id_of_an_earlier_scene():
    assert_warned(ONE + sequel(GATE + beat("a", 2, LEFT)), "none")


def test_a_chapter_cannot_be_repeated_and_their_number_is_limited():
    assert_fault(ONE + sequel() + sequel(key="two #!"), "repeated_chapter", "already has", "уже есть")
    many = ONE + "".join(sequel(key=f"next{n}") for n in range(MAX_CHAPTERS))
    assert [fault.code for fault in check(many).faults] == ["too_many_chapters"]


def test_a_campaigns_translation_is_divided_the_same_way(tmp_path):
    (tmp_path / "my.yaml").write_text(ONE + sequel(), encoding="utf-8")
    (tmp_path / "my.en.yaml").write_text("name: First\n---\nname: Second\n", encoding="utf-8")
    assert [it.name["en"] for it in read_scenario_file(tmp_path / "my.yaml").chapters] == ["First", "Second"]


def test_a_memory_that_two_chapters_define_may_be_the_earlier_ones():
    both = "epilogues:\n  both: {name: Да, text: Да., when: {remembers: [left, other]}}\n  plain: {name: Да, text: Да.}"
    assert_warned(ONE + sequel(f"{GATE}\n{SIDES.replace('  right:', '  other:')}\n{both}"), "none")
