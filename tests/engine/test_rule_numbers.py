"""Every numbered rule has a test and a line in the rules page. Sources are scanned, so any subset of tests can run."""

import ast
import re
from pathlib import Path

COUNTS = {"D": 7, "C": 8, "W": 9, "F": 16, "E": 10, "S": 22, "H": 10, "G": 8, "R": 8}
NUMBERS = [f"{letter}{n}" for letter, count in COUNTS.items() for n in range(1, count + 1)]
HERE = Path(__file__).parent


def marked_numbers():
    for path in HERE.rglob("test_*.py"):
        for node in ast.parse(path.read_text(encoding="utf-8")).body:
            if isinstance(node, ast.FunctionDef) and node.name.startswith("test_"):
                for mark in node.decorator_list:
                    if isinstance(mark, ast.Call) and ast.unparse(mark.func) == "pytest.mark.rule":
                        yield from map(ast.literal_eval, mark.args)


def test_every_rule_has_a_test_and_every_mark_names_a_rule():
    assert len(NUMBERS) == 98
    assert set(marked_numbers()) == set(NUMBERS)


def test_the_rules_page_states_every_rule_once():
    page = (HERE.parents[1] / "docs" / "rules.md").read_text(encoding="utf-8")
    assert re.findall(r"^- \*\*([A-Z]\d+)\*\*", page, re.MULTILINE) == NUMBERS
