"""Checks a scenario and plays it a few dozen times. It takes seconds, so the bot never calls it directly."""

import scenarios
from engine.content import Scenario
from scenarios.faults import UnreadableError, quote
from scenarios.reading.decoding import decode
from scenarios.simulation import Estimate, estimate
from tgbot.uploads.verdict import Remark, Verdict

SLOWEST_TAP = 0.5
"""Seconds of processor time. Every table waits while one move is worked out."""


def check_upload(data: bytes, language: str) -> Verdict:
    report = scenarios.read_scenario(data, "upload")
    if report.scenario is None:
        source = dict(enumerate(_lines(data), 1))
        return Verdict([Remark(f.line, f.message(language), quote(source.get(f.line, ""))) for f in report.faults])
    return judge(report.scenario, estimate(scenarios.bundled().with_scenario(report.scenario), report.scenario.id))


def judge(scenario: Scenario, guess: Estimate) -> Verdict:
    if guess.stuck:
        return Verdict(trouble="stuck")
    if guess.solo is None or guess.slowest_tap > SLOWEST_TAP:
        return Verdict(trouble="heavy")
    json = scenario.model_dump_json(exclude_defaults=True)
    return Verdict(scenario=json, solo=guess.solo, party=guess.party, rooms=round(guess.median_rooms or 0))


def _lines(data: bytes) -> list[str]:
    try:
        return [line.strip() for line in decode(data).split("\n")]
    except UnreadableError:
        return []
