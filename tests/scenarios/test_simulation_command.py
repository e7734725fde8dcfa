import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

import scenarios
from scenarios.simulation import POLICIES
from scenarios.simulation.reading import READER
from tgbot.cli.simulation import simulate


def run(*arguments):
    result = CliRunner().invoke(simulate, [str(argument) for argument in arguments])
    assert result.exception is None or isinstance(result.exception, SystemExit)
    return result


def test_json_has_every_scenario_and_counts_that_add_up(monkeypatch):
    # Only a terminal gets the progress bar.
    monkeypatch.setattr("click._termui_impl.isatty", lambda stream: True)
    result = run("--runs", 2, "--party", 2, "--policy", "random", "--seed", 3, "--json")
    report = json.loads(result.stdout)["scenarios"]
    assert list(report) == list(scenarios.bundled().scenarios)
    for facts in report.values():
        assert facts["sphere"] + facts["returned"] + facts["wiped"] + facts["stuck"] == facts["runs"] == 2
        assert (facts["median_rooms"] is None) == (facts["story_paths"] == 0) and "median_fight_rounds" in facts
    assert report["roll_call"]["median_rooms"] is None and f"{2 * len(report)}/{2 * len(report)}" in result.stderr


def test_a_campaign_counts_each_of_its_expeditions():
    result = run("--scenario", "roll_call", "--runs", 2, "--campaign", 3, "--policy", "shuttle", "--json")
    facts = json.loads(result.stdout)["scenarios"]["roll_call"]
    assert (facts["runs"], facts["stuck"]) == (6, 0) and "spheres_per_1000_taps" in facts


def test_the_command_offers_every_policy_and_no_other():
    (policy,) = (option for option in simulate.params if option.name == "policy")
    assert sorted(policy.type.choices) == sorted([*POLICIES, READER])


@pytest.mark.parametrize(
    ("language", "headings"),
    [
        ([], ("95-процентный интервал", "Отсеков до Сферы", "От кого гибнут", "Не встретилось")),
        (["--language", "en"], ("95% interval", "Rooms to the Sphere", "Deadliest enemies", "Never reached")),
    ],
)
def test_the_report_on_a_file_shows_an_authors_text_as_it_is(tmp_path, language, headings):
    path = tmp_path / "mine.yaml"
    lines = ['name: "[/bold] Моё"' if line.startswith("name:") else line for line in scenarios.template().split("\n")]
    path.write_text("\n".join(lines), encoding="utf-8")
    result = run("--scenario", path, "--runs", 3, "--veteran", 60, "--story", "passed", "--type", "medic", *language)
    assert result.exit_code == 0
    for words in ("[/bold] Моё", *headings):
        assert words in result.stdout


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--scenario", "nowhere"], "roll_call"),
        (["--scenario", ""], "roll_call"),
        (["--scenario", "x" * 5000], "roll_call"),
        (["--type", "wizard"], "medic"),
        (["--party", 7], "--party"),
        (["--runs", 0], "--runs"),
        (["--campaign", 0], "--campaign"),
        (["--policy", "bold"], "sensible"),
    ],
)
def test_a_bad_argument_is_named(arguments, words):
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr.splitlines()[-1]


def test_a_broken_file_gets_its_faults(tmp_path):
    path = tmp_path / "broken.yaml"
    path.write_text(scenarios.template() + "\nfinal: 1\n", encoding="utf-8")
    result = run("--scenario", path, "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith(f"{path}:") and "final" in result.stderr


def test_the_command_is_cheap_to_import():
    code = "import sys, tgbot.cli.simulation; print({'aiogram', 'engine', 'pydantic', 'rich'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "set()\n"
