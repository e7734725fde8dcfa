"""A scenario is checked and played a few dozen times here. That takes seconds, so only a child process does it. The
process reads the request of `checker.check` on standard input, and writes its verdict."""

import sys
from functools import reduce

import msgspec

import scenarios
from engine import api
from engine.content import Content
from scenarios.faults import Fault, UnreadableError, quote
from scenarios.limits import MAX_UPLOAD_SIZE, unfolded_size
from scenarios.reading.decoding import decode
from scenarios.simulation import estimate
from tgbot.features.adventures.checking.verdict import Chapter, Remark, Verdict

SLOWEST_TAP = 0.5
"""A tap may take this many seconds of processor time, since every table waits while one move is worked out."""


def check_upload(data: bytes, language: str, bundled: Content) -> Verdict:
    report = scenarios.read_scenario(data, "upload", bundled)
    source = dict(enumerate(_lines(data), 1))

    def remarks(found: list[Fault]) -> list[Remark]:
        return [Remark(each.line, each.message(language), quote(source.get(each.line, ""))) for each in found]

    if report.scenario is None:
        kept = report.unfinished if sum(map(unfolded_size, report.unfinished)) <= MAX_UPLOAD_SIZE else ()
        unfinished = [it.model_dump_json(exclude_defaults=True) for it in kept]
        return Verdict(remarks(report.faults), remarks(report.warnings), unfinished=unfinished)
    if sum(map(unfolded_size, report.chapters)) > MAX_UPLOAD_SIZE:
        # Refused before the trial games, for which other authors would have to wait.
        others = [warning for warning in report.warnings if warning.code != "too_large_to_upload"]
        return Verdict(remarks([each for each in report.warnings if each not in others]), remarks(others))
    earlier = {it.id: it for chapter in report.chapters for it in bundled.chapters_up_to(chapter.after)}
    base = Content.model_construct(station=bundled.station, scenarios=earlier)
    content, chapters = reduce(Content.with_scenario, report.chapters, base), []
    for scenario in report.chapters:
        guess = estimate(content, scenario.id)
        if guess.stuck or guess.solo is None or guess.slowest_tap > SLOWEST_TAP:
            return Verdict(warnings=remarks(report.warnings), trouble="stuck" if guess.stuck else "heavy")
        json, rooms = scenario.model_dump_json(exclude_defaults=True), round(guess.median_rooms or 0)
        chapters.append(Chapter(json, unfolded_size(scenario), guess.solo, guess.party, rooms, bool(scenario.scenes)))
    return Verdict(warnings=remarks(report.warnings), chapters=chapters)


def _lines(data: bytes) -> list[str]:
    try:
        return [line.strip() for line in decode(data).split("\n")]
    except UnreadableError:
        return []


if __name__ == "__main__":
    upload, code, stored = msgspec.msgpack.decode(sys.stdin.buffer.read(), type=tuple[bytes, str, bytes])
    sys.stdout.buffer.write(msgspec.json.encode(check_upload(upload, code, api.open_content(stored))))
