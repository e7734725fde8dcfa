"""`reader` knows what the texts have told, and `routine` reads nothing."""

from scenarios.simulation import Plan, simulate
from tests.support import engine_content as make

BIRDS = ("owl", "jay", "tit")
ANSWERS = {key: make.option() | {"right_if": {"facts": {"bird": key}}} for key in BIRDS}
CLUES = {key: {"text": "text", "when": {"facts": {"bird": key}}} for key in BIRDS}
SHORT = {"sphere_curve": [0, 0, 100]}


def tally(policy, runs=60, party=1, **pieces):
    (found,) = simulate(make.content(tuning=SHORT, **pieces), [Plan("story", party, policy)], runs).values()
    return found


def riddle(clues=(), **story):
    beat = make.piece(depth=1, moments=dict(clues), options=ANSWERS)
    return {"facts": {"bird": BIRDS}, "beats": {"gate": beat}} | story


def test_it_answers_rightly_only_when_a_text_has_told_the_answer():
    assert tally("reader", 12, party=3, story=riddle(CLUES)).passed["beats.gate"] == 12
    assert 10 < tally("reader", story=riddle()).passed["beats.gate"] < 32
    assert 10 < tally("routine", story=riddle(CLUES)).passed["beats.gate"] < 32


def test_it_asks_its_companion():
    guide = {"name": "name", "ask": {"bird": {"label": "label", "answers": CLUES}}}
    story = riddle(characters={"guide": guide}, start={"join": "guide"})
    assert tally("reader", 12, story=story).passed["beats.gate"] == 12


def test_it_finds_about_half_of_the_hidden_options_and_sensible_finds_none():
    options = {"water": make.option(effects={"salvage": 5}) | {"words": "water"}}
    rooms = {f"hall{n}": make.room(tier=1, options=options) for n in range(12)}

    def found(policy):
        return sum(n for path, n in tally(policy, rooms=rooms).options_taken.items() if path.endswith(".water"))

    assert 40 < found("reader") < 80 and not found("sensible")
