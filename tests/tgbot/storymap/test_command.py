"""`silence graph`, read back from its files."""

from xml.etree import ElementTree

import pytest
from click.testing import CliRunner
from PIL import Image

from tests.tgbot.authors.tales import as_file
from tests.tgbot.storymap.stories import campaign, first_chapter, tangle
from tgbot.cli import main

SVG = "{http://www.w3.org/2000/svg}"
TRAP = '</text><a>"\\N{|}&amp;{{ 7*7 }}'


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "lift.yaml").write_bytes(campaign())
    return tmp_path


def graph(*arguments):
    return CliRunner().invoke(main, ["graph", "--runs", "4", *arguments])


def words(*arguments):
    result = graph(*arguments, "--output", "story.svg")
    assert result.exit_code == 0, result.output
    return " ".join(it.text for it in ElementTree.parse("story.svg").iter(f"{SVG}text"))


def test_a_campaign_is_drawn_whole_with_conditions_and_shares():
    said = words("lift.yaml")
    for part in (
        "Глава 1 Лифт 100% Выбор · отсек 1 Кабина",
        "Лестница если в сцене «Кабина» выбрали «Выпустить»",
        "• Не вмешиваться",
        "Давка если игроков не меньше 5 в симуляции не встретилось",
        "Вместе если есть метка за «Кабина · Выпустить»",
        "Вы выпустили Нину. если Нина в отряде",
        "Глава 2 Крыша",
        "Конечная если стол помнит «Вы выпустили Нину»",
        "Одни иначе",
        "4 вылазки",
    ):
        assert part in said


def test_the_language_is_the_readers():
    assert "Лестница if “Выпустить” was chosen in “Cabin”" in words("lift.yaml", "--language", "en")


@pytest.mark.slow
def test_a_bundled_scenario_is_a_tall_png_and_a_seed_repeats_it(folder):
    for name in ("one.png", "two.PNG"):
        assert graph("inventory", "--output", name, "--seed", "7").exit_code == 0
    with Image.open("one.png") as picture:
        assert picture.format == "PNG"
        assert picture.width < picture.height
    assert (folder / "one.png").read_bytes() == (folder / "two.PNG").read_bytes()


def test_an_authors_names_stay_text(folder):
    (folder / "trap.yaml").write_bytes(as_file(first_chapter(name=TRAP)))
    assert TRAP in words("trap.yaml")
    tags = {it.tag.removeprefix(SVG) for it in ElementTree.parse("story.svg").iter()}
    assert tags == {"svg", "rect", "text", "polygon", "polyline"}


@pytest.mark.parametrize("name", ["Ш" * 40, "😀"], ids=["wide letters", "emoji"])
@pytest.mark.slow
def test_the_largest_story_is_within_telegrams_limits(folder, name):
    (folder / "tangle.yaml").write_bytes(as_file(tangle(name)))
    result = graph("tangle.yaml", "--output", "story.png")
    assert result.exit_code == 0, result.output
    with Image.open("story.png") as picture:
        assert sum(picture.size) <= 10_000
        assert max(picture.size) <= 20 * min(picture.size)


@pytest.mark.parametrize(
    ("scenario", "output", "status", "said"),
    [
        ("lift.yaml", "story.jpg", 2, "must end in .png or .svg"),
        ("lift.yaml", "missing/story.png", 1, "there is no folder missing"),
        ("lift.yaml", "taken.png", 1, "cannot write taken.png"),
        ("nothing", "story.png", 2, "neither a file nor one of"),
        ("broken.yaml", "story.png", 1, "broken.yaml:"),
    ],
)
@pytest.mark.slow
def test_an_error_is_one_line(folder, scenario, output, status, said):
    (folder / "taken.png").mkdir()
    (folder / "broken.yaml").write_bytes(as_file(first_chapter(intro="")))
    result = graph(scenario, "--output", output)
    (line,) = result.output.splitlines()
    assert (result.exit_code, said in line) == (status, True)
    assert not (folder / output).is_file()
