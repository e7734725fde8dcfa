import subprocess
import sys
from importlib.resources import files

import pytest

from scenarios import ContentError, bundled, check_bundled, read_scenario_file
from scenarios.bundle import load_folder
from tests.scenarios.samples import NAMED, ROOM, SCENE, completed

TUNING = (files("scenarios") / "station/core.yaml").read_text("utf-8").partition("\n\n")[0]
STATION = {
    "station/core.yaml": TUNING + "\ndamage_kinds: {}\ncallsigns: {}\ntypes: {}\nobstacles: {}\nstarting: {}\n",
    "station/hall.yaml": f"rooms:\n  hall: {{{ROOM}}}\n",
    "stories/sample.yaml": completed("twist: Правило."),
}
HALL = "rooms:\n  hall:\n    name: Hall\n    text: Empty.\n    hint: Door\n"
STORY = (
    "name: Sample\nintro: In.\ntwist: Rule.\nfinale: {last: {name: A, text: B}}\nepilogues: {end: {name: A, text: B}}\n"
)
ENGLISH = {"station/hall.en.yaml": HALL, "stories/sample.en.yaml": STORY}
DEAL = {"station/deal.yaml": f"contracts:\n  deal: {{{NAMED}}}"}
HALF_A_DEAL = "contracts:\n  deal:\n    name: Deal\n"

CHECK = "from tgbot.cli import main; main()"


def write(root, changes):
    for name, text in (STATION | changes).items():
        (root / name).parent.mkdir(exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    return root


@pytest.mark.slow
def test_the_bundled_content_has_no_faults_or_warnings():
    report = check_bundled()
    assert [fault.format("en") for fault in report.faults + report.warnings] == []
    content = bundled()
    assert report.counts["scenarios"] == len(content.scenarios)
    assert report.counts["rooms"] == sum(len(each.rooms) for each in [content.station, *content.scenarios.values()])


def test_every_bundled_story_has_a_line_its_own_sphere_scene_and_explained_meters():
    stories = bundled().scenarios.values()
    texts = [text for it in stories for text in (it.about, it.found, *(meter.text for meter in it.meters.values()))]
    assert all(text and set(text) == {"ru", "en"} for text in texts)
    assert all(len({it.found[code] for it in stories}) == len(stories) for code in ("ru", "en"))


def test_fragments_and_translations_are_merged(tmp_path):
    inline = "rooms:\n  shed: {name: {ru: А, en: A}, text: {ru: Б, en: B}, hint: {ru: В, en: C}}"
    content = load_folder(write(tmp_path, ENGLISH | {"station/shed.yaml": inline}))
    assert content.station.rooms["hall"].name == {"ru": "Зал", "en": "Hall"}
    assert content.station.rooms["shed"].hint == {"ru": "В", "en": "C"}
    assert content.scenarios["sample"].twist == {"ru": "Правило.", "en": "Rule."}
    assert check_bundled(tmp_path).faults == []


@pytest.mark.parametrize(
    ("changes", "where", "words"),
    [
        ({"station/more.yaml": f"\nrooms:\n  hall: {{{ROOM}}}"}, "station/more.yaml:3", "station/hall.yaml:2"),
        (
            {"stories/sample.yaml": completed(f"rooms:\n  hall: {{{ROOM}}}")},
            "stories/sample.yaml:10",
            "already defined",
        ),
        ({"stories/other.yaml": completed("twist: А")}, "stories/other.yaml:2", "its file is named “other”"),
        (ENGLISH | {"stories/lost.en.yaml": STORY}, "stories/lost.en.yaml:1", "no original"),
        (ENGLISH | {"station/lost.en.yaml": HALL.replace("hall", "lost")}, "station/lost.en.yaml:2", "“rooms.lost”"),
        ({"station/hall.en.yaml": HALL}, "stories/sample.yaml:1", "no “en” translation"),
        (ENGLISH | {"stories/sample.en.yaml": STORY.replace("twist: Rule.\n", "")}, "stories/sample.yaml:9", "“twist”"),
        (ENGLISH | {"station/hall.en.yaml": HALL + "    sense: Cold."}, "station/hall.en.yaml:6", "rooms.hall.sense"),
        (ENGLISH | {"station/hall.en.yaml": HALL + "    tier: 2"}, "station/hall.en.yaml:6", "“tier” is not a text"),
        (ENGLISH | {"station/hall.en.yaml": HALL.replace("Door", "Dооr")}, "station/hall.en.yaml:5", "Cyrillic (“оо”)"),
        (ENGLISH | {"station/hall.en.yaml": HALL.replace("Door", "D" * 41)}, "station/hall.en.yaml:5", "too long"),
        (ENGLISH | {"station/hall.en.yaml": HALL.replace("Door", "A: B")}, "station/hall.en.yaml:5", "A colon"),
        (ENGLISH | DEAL, "station/deal.yaml:1", "no “en” translation"),
        (ENGLISH | DEAL | {"station/deal.en.yaml": HALF_A_DEAL}, "station/deal.yaml:2", "contracts.deal.text"),
        (ENGLISH | DEAL | {"station/deal.en.yaml": HALF_A_DEAL + "    text: Да"}, "station/deal.en.yaml:4", "Cyrillic"),
        ({"station/more.yaml": f"obstacles:\n  wall: {{{SCENE}}}"}, "station/more.yaml:2", "has no “bypass”"),
        ({"station/more.yaml": "starting:\n  gear: rope"}, "station/more.yaml:2", "takes a list"),
        (
            {"station/more.yaml": f"items: {{a: {{{NAMED}, kind: melee, tier: 0}}}}\nstarting: {{psi: [{'a, ' * 6}]}}"},
            "station/more.yaml:2",
            "starting table of “psi”",
        ),
    ],
)
def test_a_fault_in_bundled_content(tmp_path, changes, where, words):
    (fault,) = check_bundled(write(tmp_path, changes)).faults
    assert f"{fault.file}:{fault.line}" == f"{tmp_path.name}/{where}"
    assert words in fault.message("en")


def test_a_piece_of_the_station_may_serve_only_a_story(tmp_path):
    status = {"station/more.yaml": f"statuses:\n  wet: {{{NAMED}}}"}
    assert [fault.code for fault in check_bundled(write(tmp_path, status)).faults] == ["unused_statuses"]
    story = {"stories/sample.yaml": completed("start: {status: wet}")}
    assert check_bundled(write(tmp_path, status | story)).faults == []


def test_loading_refuses_a_wrong_shape(tmp_path):
    with pytest.raises(ContentError, match=r"station/hall\.yaml:2: “hall” lacks the required key “hint”"):
        load_folder(write(tmp_path, {"station/hall.yaml": f"rooms:\n  hall: {{{SCENE}}}"}))


@pytest.mark.parametrize("given", ["story.yaml", "story.en.yml"])
def test_an_author_may_translate_only_a_part(tmp_path, given):
    (tmp_path / "story.yaml").write_text(completed("twist: Правило."), encoding="utf-8")
    (tmp_path / "story.en.yml").write_text("name: Sample", encoding="utf-16")
    scenario = read_scenario_file(tmp_path / given).scenario
    assert (scenario.name, scenario.twist) == ({"ru": "Проба", "en": "Sample"}, {"ru": "Правило."})


@pytest.mark.slow
def test_the_checker_runs_alone_and_without_aiogram(tmp_path):
    (tmp_path / "story.yaml").write_text(completed("twsit: Правило."), encoding="utf-8")
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-X",
        "utf8",
        "-c",
        CHECK,
        "check",
        "--language",
        "en",
        str(tmp_path / "story.yaml"),
    ]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 1
    assert done.stdout.startswith(f"{tmp_path / 'story.yaml'}:9: Unknown key “twsit”.")
    assert "pydantic" in done.stderr
    assert "aiogram" not in done.stderr
