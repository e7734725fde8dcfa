"""Files as people really save and type them."""

import codecs
import re
import unicodedata
from importlib.resources import files

import pytest

from scenarios import read_scenario, read_scenario_file, template
from scenarios.reading.decoding import decode
from tests.scenarios.samples import check, completed

TEXT = template()


def indented_with(space):
    return re.sub(r"(?m)^ +", lambda found: space * len(found[0]), TEXT)


SAVED = {
    "BOM": TEXT.encode("utf-8-sig"),
    "CRLF": TEXT.replace("\n", "\r\n").encode(),
    "CR": TEXT.replace("\n", "\r").encode(),
    "UTF-16": TEXT.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 BE": codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    "UTF-16 with no mark": TEXT.encode("utf-16-le"),
    "UTF-16 BE with no mark": TEXT.encode("utf-16-be"),
    "UTF-32": TEXT.encode("utf-32"),
    "Windows-1251": TEXT.replace("\n", "\r\n").encode("cp1251"),
    "decomposed letters": unicodedata.normalize("NFD", TEXT).encode(),
    "no final newline": TEXT.rstrip().encode(),
    "trailing blanks": TEXT.replace("\n", " \t\n").encode(),
    "document markers": f"---\n{TEXT}...\n---\n".encode(),
    "non-breaking indentation": indented_with("\u00a0").encode(),
    "non-breaking indentation in Windows-1251": indented_with("\u00a0").encode("cp1251"),
    "non-breaking space after a key": re.sub(r"(?m)^( *\w+): ", "\\1:\u00a0", TEXT).encode(),
    "non-breaking space in braces": re.sub(r"(\{\w+): ", "\\1:\u00a0", TEXT).encode(),
    "non-breaking space before a comment": TEXT.replace("  # ", "\u00a0\u00a0#\u00a0").encode(),
    "code fence": f"```yaml\n{TEXT}```\n".encode(),
    "four spaces": indented_with("  ").encode(),
    "capital keys and ids": re.sub(r"[a-z_]+", lambda found: found[0].upper(), TEXT).encode(),
    "Russian words": TEXT.replace(": might", ": Мощь")
    .replace(": control", ": КОНТРОЛЬ")
    .replace(": mind", ": ум")
    .replace(": machine", ": Механическое")
    .replace(": true", ": Да")
    .encode(),
    "numbers in quotes": re.sub(r"(\w): (\d+)", r'\1: "\2"', TEXT).encode(),
    "yes": TEXT.replace(": true", ": yes").encode(),
    "empty optional keys": f"{TEXT}twist:\nstatuses:\nstart: ~\n".encode(),
}


@pytest.fixture(scope="module")
def clean():
    return read_scenario(TEXT.encode(), "clean.yaml").scenario


@pytest.mark.parametrize("data", SAVED.values(), ids=SAVED)
def test_every_ordinary_way_of_saving_loads_the_same(clean, data):
    assert data != TEXT.encode()
    report = read_scenario(data, "saved.yaml")
    assert report.faults == []
    assert report.scenario.model_dump_json() == clean.model_dump_json()


@pytest.mark.parametrize(
    "name", ["story.yml", "story.txt", "story.yaml.txt", "Мой сценарий.YAML", "my.new.yaml", "story"]
)
def test_the_name_of_the_file_does_not_matter(clean, tmp_path, name):
    (tmp_path / name).write_bytes(TEXT.encode())
    assert read_scenario_file(tmp_path / name).scenario == clean


@pytest.mark.parametrize(
    "text", ["no", "on", "1:30", "007", "1e3", "null", "2026-01-01", "Мощь", "ДА", "10\u00a0кг", "{{ 7*7 }} <b>"]
)
def test_prose_stays_as_written(text):
    written = f"'{text}'" if text.startswith("{") else text
    assert check(completed(f"twist: {written}")).scenario.twist == {"ru": text}


def test_numbers_as_they_are_written_in_rules():
    scenario = check(
        completed("passive: {dice: −1, damage: +2, threshold: 4+}\nstart: {heal: 1, chance: 50%}")
    ).scenario
    modifier = scenario.passive[0]
    assert (modifier.dice, modifier.damage, modifier.threshold, scenario.start[0].chance) == (-1, 2, 4, 50)


@pytest.mark.parametrize("encoding", ["utf-16", "cp1251", "utf-8-sig"])
def test_lines_are_counted_alike_in_every_encoding(encoding):
    text = TEXT.replace("spawn: postmaster", "spawn: postmistress")
    line = text[: text.index("postmistress")].count("\n") + 1
    assert [fault.line for fault in read_scenario(text.replace("\n", "\r\n").encode(encoding), "f").faults] == [line]


@pytest.mark.parametrize("encoding", ["koi8_r", "cp866"])
def test_a_code_page_with_no_guillemets_or_dash_keeps_every_letter(encoding):
    text = TEXT.translate(str.maketrans("«»—", '""-'))
    scenario = read_scenario(text.encode(encoding), "saved.yaml").scenario
    assert scenario.name == {"ru": "Ценная посылка"}
    assert scenario == read_scenario(text.encode(), "clean.yaml").scenario


@pytest.mark.parametrize("language", ["ru", "en"])
@pytest.mark.parametrize("damage", [b"\xff", b"\xd0", b"\xe9\xe9"])
def test_damaged_utf8_is_refused_at_its_line_and_not_read_as_a_code_page(language, damage):
    lines = f"# «Проба»\n{template(language)}".encode().split(b"\n")
    lines[20] += damage
    assert [(fault.code, fault.line) for fault in read_scenario(b"\n".join(lines), "f").faults] == [("encoding", 21)]


def test_english_in_windows_1251_keeps_its_punctuation():
    for file in files("scenarios").joinpath("stories").iterdir():
        data = file.read_text(encoding="utf-8").encode("cp1251", errors="ignore")
        assert decode(data) == decode(data.decode("cp1251").encode())
