"""This child process reads a request on standard input, and writes a picture of each of its chapters."""

import sys

import msgspec

from engine import api
from engine.content import Content
from scenarios.simulation import Plan, simulate_within
from tgbot.pictures.station.text import Typeface
from tgbot.pictures.story.drawing import png
from tgbot.pictures.story.picture import draw_story
from tgbot.pictures.story.request import Picture, Request

SIMULATION_SECONDS = 20
"""This limits processor time, so a long campaign or a heavy scenario is drawn from fewer runs."""


def answer(request: Request) -> list[Picture]:
    content, face = api.load_content(Content, request.content), Typeface()
    tallies = simulate_within(content, [Plan(key) for key in request.chapters], request.runs, SIMULATION_SECONDS)
    drawings = (draw_story(content, plan.scenario, tally, request.language, face) for plan, tally in tallies.items())
    return [Picture(png(it, face), max(it.width, it.height)) for it in drawings]


if __name__ == "__main__":
    asked = msgspec.msgpack.decode(sys.stdin.buffer.read(), type=Request)
    sys.stdout.buffer.write(msgspec.msgpack.encode(answer(asked)))
