"""What `pyproject.toml` declares is what the code needs."""

import ast
import re
import shlex
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
PACKAGES = ("engine", "scenarios", "locales", "tgbot")


def names(requirements):
    return {canonicalize_name(Requirement(each).name) for each in requirements}


def imported_modules():
    for path in (path for package in PACKAGES for path in (ROOT / package).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module


def test_every_imported_package_is_declared():
    outside = {module.partition(".")[0] for module in imported_modules()} - {*PACKAGES, *sys.stdlib_module_names}
    declared, providers = names(PROJECT["dependencies"]), packages_distributions()
    assert {module for module in outside if not names(providers[module]) & declared} == set()


def test_every_declared_package_has_a_tested_version():
    pinned = re.findall(r"(?m)^\w.*", (ROOT / "constraints.txt").read_text(encoding="utf-8"))
    assert names([*PROJECT["dependencies"], *PROJECT["optional-dependencies"]["dev"]]) - names(pinned) == set()


@pytest.mark.parametrize("minor", [10, 11, 14, 15])
def test_make_and_pip_refuse_the_same_pythons(minor):
    (guard,) = shlex.split(re.search(r"\$\(PYTHON\) -c (.*)", (ROOT / "Makefile").read_text(encoding="utf-8"))[1])
    said = []
    stand_in = type("sys", (), {"version_info": (3, minor, 0), "exit": said.append})
    exec(guard.removeprefix("import sys; "), {"sys": stand_in})
    assert (f"3.{minor}" in SpecifierSet(PROJECT["requires-python"])) == (not said) == (minor in (11, 14))
    assert all(f"3.11 to 3.14 is needed, and this is 3.{minor}" in message for message in said)
