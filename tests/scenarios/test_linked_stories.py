"""The checker, the schema and the simulator on stories of linked scenes."""

import jsonschema
import pytest
import yaml

from scenarios import bundled, json_schema
from scenarios.simulation import Tally
from scenarios.simulation.plan import Plan, content_for
from scenarios.simulation.playing import play
from scenarios.simulation.tally import unreached
from tests.scenarios.samples import BEAT, PARTS, ROOM, SCENE, assert_fault, check, completed, marked_lines
from tests.scenarios.test_authoring import GUIDES

EXAMPLE = next(recipe for recipe in GUIDES["ru"][1] if "\nscenes:" in recipe)
END = f"{SCENE}, goto: end"


def linked(*scenes, more=""):
    text = completed("\n  ".join(["scenes:", *scenes]) + "\n" + more)
    return text if "finale:" in more else text.replace(PARTS["finale"] + "\n", "")


FAULTS = [
    (linked(f"a: {{{SCENE}, goto: cript}} #!", f"crypt: {{{END}}}"), "unknown_id", "“crypt”?", "сцены или эпилога"),
    (linked(f"end: {{{SCENE}}}").replace("Всё.}", "Всё.} #!"), "scene_and_epilogue", "Rename", "и сцена, и эпилог"),
    (linked(f"a: {{{SCENE}}} #!", f"b: {{{SCENE}, goto: a}}"), "dead_end", "scenes: a, b.", "Тупик"),
    (linked(f"a: {{{END}}}", more=f"beats: #!\n  b: {{{BEAT}, depth: 1}}"), "idle_in_linked", "“beats”", "«beats»"),
    (linked(f"a: {{{END}, image: 'https://example.com/a.png'}} #!"), "bad_image", "A link", "file_id"),
    (linked(f"a: {{{END}, options: {{go: {{label: Да}}}}}} #!"), "missing_key", "“success”", "«success»"),
    (
        linked(f"a: {{{SCENE}, options: {{go: {{label: Да, goto: a, success: {{goto: end}}}}}}}} #!"),
        "two_links", "two links", "два перехода",
    ),
    (
        linked(f"a: {{{END}, moments: {{m: {{text: Да., when: {{passed: a}}}}}}}} #!"),
        "choice_has_no_result", "took", "took",
    ),
    (
        completed(f"rooms:\n  a: {{{ROOM}, options: {{go: {{label: Да, goto: end}}}}}} #!"),
        "goto_outside_scenes", "only in the scenes", "только в сценах",
    ),
    (completed("finale: {} #!"), "too_few_entries", "finale", "finale"),
    (completed("start: (heal: 2) #!"), "round_brackets", "start: {heal: 2}", "фигурные"),
    (completed("start: [(heal: 2), (loot: 1)] #!"), "round_brackets", "[{heal: 2}, {loot: 1}]", "фигурные"),
    (completed("wiре: Всё. #!"), "cyrillic_key", "“wipe” has Cyrillic", "русские буквы"),
    (completed("start: {hеаl: 2} #!"), "cyrillic_key", "“heal” has Cyrillic", "русские буквы"),
]  # fmt: skip
WARNINGS = [
    (linked(f"a: {{{END}}}", f"b: {{{END}}} #!"), "unreached_scene"),
    (linked(f"a: {{{END}}}", more=f"epilogues:\n  end: {{{SCENE}}}\n  lost: {{{SCENE}}} #!"), "unreached_epilogue"),
    (linked(f"a: {{{END}}}", more=f"finale: #!\n  last: {{{SCENE}}}"), "unreached_finale"),
    (linked(f"a: {{{END}, enter: {{sphere: 5}}}} #!"), "idle_in_linked"),
]


@pytest.mark.parametrize(("text", "code", "english", "russian"), FAULTS, ids=[case[1] for case in FAULTS])
def test_a_fault_is_named_on_its_line(text, code, english, russian):
    assert_fault(text, code, english, russian)


@pytest.mark.parametrize(("text", "code"), WARNINGS, ids=[case[1] for case in WARNINGS])
def test_what_is_never_played_draws_a_warning(text, code):
    report = check(text)
    assert (report.faults, [(it.line, it.code) for it in report.warnings]) == ([], [(*marked_lines(text), code)])


def test_a_picture_keeps_its_case_and_the_schema_takes_links():
    text = linked(f"a: {{{END}, image: AgACAgIAAxkBAAIB-_x, options: {{go: {{label: Да, goto: a}}}}}}")
    assert check(text).scenario.scenes["a"].image == "AgACAgIAAxkBAAIB-_x"
    jsonschema.Draft7Validator(json_schema()).validate(yaml.safe_load(text))


def test_a_later_chapter_may_read_a_linked_ones_memories():
    memory = "memories:\n  seen: {text: Было., when: {met: a}}"
    second = completed(
        f"id: two\nafter: sample\nepilogues:\n  a: {{{SCENE}, when: {{remembers: seen}}}}\n  b: {{{SCENE}}}"
    )
    report = check(f"{linked(f'a: {{{END}}}', more=memory)}---\n{second}")
    assert (report.faults, report.warnings) == ([], [])


def simulated(text, runs, **how):
    scenario, tally = check(text).scenario, Tally()
    content, plan = bundled().with_scenario(scenario), Plan(scenario.id, **how)
    for number in range(runs):
        tally.add(play(content_for(content, plan), plan, number))
    return tally, unreached(content, scenario.id, tally.reached)


@pytest.mark.parametrize(("policy", "party"), [("sensible", 1), ("roam", 1), ("sensible", 3), ("own-way", 2)])
def test_the_simulator_reaches_the_endings(policy, party):
    tally, missed = simulated(EXAMPLE, 12, policy=policy, party=party)
    assert (tally.errors, tally.share("ended") > 0.7, set(missed) - {"scenes.cellar"}) == ({}, True, set())


@pytest.mark.parametrize(("policy", "party"), [("sensible", 2), ("roam", 1)])
def test_the_simulator_leaves_a_loop_that_a_condition_has_locked(policy, party):
    options = "{out: {label: Да, when: {loot_at_least: 9}, goto: b}, back: {label: Нет, goto: a}}"
    text = linked(f"a: {{{SCENE}, options: {options}}}", f"b: {{{END}}}")
    tally, missed = simulated(text, 1, policy=policy, party=party)
    assert (tally.outcomes, missed) == ({"returned": 1}, ["scenes.b", "epilogues.end"])
