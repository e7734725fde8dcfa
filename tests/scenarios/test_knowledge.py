"""The checker's word on facts and secrets."""

import pytest

from tests.scenarios.samples import NAMED, SCENE, check, completed

SECRET = f"secrets:\n  code: {{{NAMED}}}\n"
FACT = "facts: {bird: [owl, jay]}\n"


def finale(fields):
    return f"finale:\n  last: {{{SCENE}, {fields}}}"


def answer(value):
    return f"options: {{go: {{label: Сова, success: {{}}, right_if: {{facts: {{bird: {value}}}}}}}}}"


@pytest.mark.parametrize(
    ("fragment", "codes"),
    [
        (SECRET, ["ungiven_secret"]),
        (f"{SECRET}start: {{secret: code}}", ["unread_secret"]),
        (f"{SECRET}start: [{{secret: code}}, {{loot: 1, when: {{knows: code}}}}]", []),
        ("start: {secret: code}", ["unknown_id"]),
        (FACT + finale(answer("owl")), ["untold_fact"]),
        (FACT + finale(answer("tit")), ["unknown_value"]),
        (finale(answer("owl")), ["unknown_id"]),
        (FACT + finale(f"{answer('owl')}, moments: {{a: {{text: Ух., when: {{facts: {{bird: owl}}}}}}}}"), []),
    ],
)
def test_the_checker_names_what_nothing_gives_tells_or_reads(fragment, codes):
    report = check(completed(fragment))
    found = [*report.faults, *report.warnings]
    assert [it.code for it in found] == codes
    assert all(it.message("ru") != it.message("en") for it in found)
