"""`silence check`, `new`, `schema` and `sandbox --scenario`."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

import locales
import scenarios
from tgbot.cli import main

ROOT = Path(scenarios.__file__).parent.parent


@pytest.fixture
def silence(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SILENCE_DB", str(tmp_path / "silence.db"))
    return lambda *arguments: CliRunner().invoke(main, arguments, catch_exceptions=False)


@pytest.fixture
def broken(tmp_path):
    """How the report on `broken.yaml` begins."""
    text = scenarios.template().replace("melee: 4", "melee: 40")
    (tmp_path / "broken.yaml").write_text(text, encoding="utf-8")
    return f"broken.yaml:{len(text[: text.index('melee: 40')].splitlines())}: "


def in_a_new_process(folder, *arguments, **environment):
    """Packages in `folder` come before the installed ones. The imports are listed on standard error."""
    command = [sys.executable, "-X", "importtime", "-c", "from tgbot.cli import main; main()", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, env=os.environ | environment, check=False)


@pytest.mark.slow
def test_the_bundled_content_passes_without_aiogram(tmp_path):
    result = in_a_new_process(tmp_path, "check", "--json")
    report = json.loads(result.stdout)
    assert (result.returncode, report["errors"], report["warnings"]) == (0, [], [])
    content = scenarios.bundled()
    assert report["counts"]["scenarios"] == len(content.scenarios)
    for kind in ("rooms", "enemies", "items", "types", "complications"):
        owners = (content.station, *content.scenarios.values())
        assert report["counts"][kind] == sum(len(getattr(owner, kind, ())) for owner in owners) > 0
    assert b"pydantic" in result.stderr
    assert b"aiogram" not in result.stderr


@pytest.mark.slow
def test_a_missing_translation_fails_the_bundled_check(tmp_path):
    for package in (scenarios, locales):
        shutil.copytree(ROOT / package.__name__, tmp_path / package.__name__)
    for file, line in (
        ("scenarios/station/heroes.en.yaml", r"^  vega:.*\n"),
        ("locales/en/authors.yaml", r"^  busy:.*\n"),
    ):
        text, removed = re.subn(line, "", (tmp_path / file).read_text("utf-8"), flags=re.MULTILINE)
        assert removed == 1
        (tmp_path / file).write_text(text, "utf-8")
    result = in_a_new_process(tmp_path, "check", "--json")
    content, interface = json.loads(result.stdout)["errors"]
    assert result.returncode == 1
    assert re.match(r"scenarios/station/heroes[.a-z]*:\d+: .*vega.* нет перевода на «en»", content)
    assert re.match(r"locales/en.*:\d+: .*uploads\.busy", interface)


@pytest.mark.parametrize("language", ["ru", "en"])
def test_a_new_scenario_passes_the_check(silence, language):
    assert silence("new", "my.yaml", "--language", language).exit_code == 0
    assert Path("my.yaml").read_text("utf-8") == scenarios.template(language)
    result = silence("check", "my.yaml")
    assert (result.exit_code, result.stdout) == (0, "Ошибок нет. Сценариев: 1, отсеков: 2, врагов: 1, предметов: 1.\n")


def test_new_never_overwrites(silence):
    Path("my.yaml").write_text("mine")
    result = silence("new", "my.yaml")
    assert (result.exit_code, Path("my.yaml").read_text()) == (1, "mine")
    assert "my.yaml уже есть" in result.stderr


def test_new_in_a_missing_folder_fails_in_one_line(silence):
    result = silence("new", "nowhere/my.yaml")
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1)


def test_a_fault_is_reported_with_its_file_and_line(silence, broken):
    result = silence("check", "broken.yaml")
    assert result.exit_code == 1
    fault, verdict = result.stdout.splitlines()
    assert fault.startswith(f"{broken}В «melee» стоит 40")
    assert verdict == "1 ошибка."
    as_json = silence("check", "broken.yaml", "--json")
    assert (as_json.exit_code, json.loads(as_json.stdout)["errors"]) == (1, [fault])
    assert silence("check", "broken.yaml", "--language", "en").stdout.endswith("\n1 error.\n")


def test_warnings_alone_are_printed_and_pass(silence):
    Path("my.yaml").write_text(scenarios.template().replace("Ценная посылка", "Посылка # 5"), "utf-8")
    result = silence("check", "my.yaml")
    warning, verdict = result.stdout.splitlines()
    assert result.exit_code == 0
    assert warning.startswith("my.yaml:8: Предупреждение. Всё после «#»")
    assert verdict.startswith("Ошибок нет.")
    assert verdict.endswith(" 1 предупреждение.")
    as_json = silence("check", "my.yaml", "--json", "--language", "en")
    report = json.loads(as_json.stdout)
    assert (as_json.exit_code, report["errors"], len(report["warnings"])) == (0, [], 1)
    assert report["warnings"][0].startswith("my.yaml:8: Everything after “#”")


def test_new_says_when_it_has_no_such_language(silence):
    result = silence("new", "my.yaml", "--language", "de")
    assert (result.exit_code, Path("my.yaml").read_text("utf-8")) == (0, scenarios.template("ru"))
    assert "no language “de”, so Russian is used" in result.stderr
    assert "Языка «de» в игре нет" in result.stderr


@pytest.mark.parametrize("code", ["EN", "en-GB", "en_US"])
def test_a_language_may_be_written_with_its_region(silence, code):
    result = silence("new", "my.yaml", "--language", code)
    assert (result.stderr, Path("my.yaml").read_text("utf-8")) == ("", scenarios.template("en"))


def test_a_missing_file_is_a_fault(silence):
    result = silence("check", "none.yaml")
    assert result.exit_code == 1
    assert result.stdout.startswith("none.yaml:1: Файл не открывается")


def test_the_schema_is_the_published_one_and_always_utf8(tmp_path):
    result = in_a_new_process(tmp_path, "schema", PYTHONIOENCODING="cp1251")
    assert json.loads(result.stdout.decode()) == json.loads((ROOT / "docs/scenario.schema.json").read_bytes())


def test_the_sandbox_does_not_start_on_a_broken_file(silence, broken):
    result = silence("sandbox", "--scenario", "broken.yaml", "--port", "0")
    assert result.exit_code == 1
    assert result.output.startswith(broken)
    assert silence("sandbox", "--scenario", "broken.yaml", "--language", "en").output not in ("", result.output)
    assert not Path("silence.db").exists()
