"""Reads a scenario on standard input and writes the verdict, with faults in the language given as the argument."""

import sys

import msgspec

import scenarios
from scenarios.simulation import estimate
from tgbot.uploads.verdict import Verdict


def examine(data: bytes, language: str) -> Verdict:
    report = scenarios.read_scenario(data, "upload")
    if report.scenario is None:
        return Verdict([(fault.line, fault.message(language)) for fault in report.faults])
    guess = estimate(scenarios.bundled().with_scenario(report.scenario), report.scenario.id)
    json = report.scenario.model_dump_json(exclude_defaults=True)
    stuck = bool(guess.stuck) or guess.solo is None
    return Verdict([], json, guess.solo or 0, guess.party or 0, round(guess.median_rooms or 0), stuck)


if __name__ == "__main__":
    sys.stdout.buffer.write(msgspec.json.encode(examine(sys.stdin.buffer.read(), sys.argv[1])))
