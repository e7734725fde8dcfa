"""Files that pass, and probably do not say what their authors meant."""

import pytest

from scenarios import bundled, read_scenario, read_scenario_file, template
from scenarios.limits import MAX_FAULTS
from tests.scenarios.samples import ROOM, check, completed, marked_lines

OPTION = f"rooms:\n  a: {{{ROOM}, options: {{go: {{label: Идти, success: {{}},\n    "
FAILURE = "failure: {text: Нет.}}}}"

DOUBTFUL = [
    ("twist: Ящик # 5 пуст. #!", "cut_by_comment", "left out of the text", "в текст не попадёт"),
    ("twist: Ящик  # 5 пуст. #!", "cut_by_comment", "Quote the text", "Возьмите текст в кавычки"),
    ("twist: Нажмите\n  клавишу # и ждите. #!", "cut_by_comment", "is a comment", "комментарием"),
    ("twist: # 5 пуст. #!", "cut_by_comment", "is a comment", "комментарием"),
    ("twist: #5 пуст. #!", "hash", "starts a comment", "начинает комментарий"),
    ('twist: Ящик пуст." #!', "lone_quote", "has no pair", "без пары"),
    ("twist: Ящик пуст.' #!", "lone_quote", "has no pair", "без пары"),
    ("twist: Ящик «пуст. #!", "lone_quote", "has no pair", "без пары"),
    ("twist: >-\n  Раз\n   два #!\n  три", "uneven_text", "paragraph will break", "абзац разорвётся"),
    ("twist: >-\n Раз #!\n  два", "uneven_text", "Align the lines", "Выровняйте"),
    ("twist: >-\n  Раз\n  wipe: Всё #!", "key_in_text", "looks like a key", "похожа на ключ"),
    ("twist: |\n  Раз\n\n  # Дальше конец #!\nwipe: Всё", "comment_in_text", "this comment", "этот комментарий"),
    ("twist: >-\n  It is all over.\n  wipe: Gone #!", "key_in_text", "looks like a key", "похожа на ключ"),
    ("station_rooms: нет #!", "no_own_rooms", "the station's will come", "пойдут станционные"),
    (f"{OPTION}{FAILURE} #!", "failure_without_check", "“go” has no “check”", "«failure» не наступит"),
]

CLEAR = [
    "twist: Ящик пуст.  # комментарий",
    'twist: "Ящик # 5 пуст." # комментарий',
    "twist: Нота до# звучит",
    "station_rooms: да # комментарий",
    "twist: Он сказал \"стой\", «жди „здесь“» и 'тихо'",
    "twist: It is the “heroes’ own”, not the others'",
    "twist: >-\n  It has one\n  rule: do not run",
    "twist: >-\n  The sign on the door has one\n  name: Raya",
    "twist: |-\n  Раз\n    два",
    "twist: >-\n    Ящик\n    # 5 пуст,\n    note: closed",
    f"{OPTION}check: {{attribute: might}}, {FAILURE}",
]


@pytest.mark.parametrize(("fragment", "code", "english", "russian"), DOUBTFUL, ids=[case[1] for case in DOUBTFUL])
def test_a_doubtful_file_passes_with_a_warning_on_its_line(fragment, code, english, russian):
    text = completed(fragment)
    report = check(text)
    assert report.scenario is not None
    (warning,) = report.warnings
    assert ([warning.line], warning.code) == (marked_lines(text), code)
    assert english in warning.message("en")
    assert russian in warning.message("ru")


@pytest.mark.parametrize("fragment", CLEAR)
def test_a_clear_lookalike_has_no_warning(fragment):
    report = check(completed(fragment))
    assert (report.faults, report.warnings) == ([], [])


def test_a_warning_does_not_change_what_is_read():
    assert check(completed("twist: Ящик # 5 пуст.")).scenario.twist == {"ru": "Ящик"}


def test_warnings_come_along_with_faults():
    report = check(completed("twist: Ящик # 5 пуст.\nstart: {give: nothing_such}"))
    assert [each.code for each in report.faults + report.warnings] == ["unknown_id", "cut_by_comment"]


def test_the_number_of_warnings_is_capped():
    rooms = "".join(f"\n  r{n}:\n    name: Зал # {n}\n    text: Пусто.\n    hint: Дверь" for n in range(60))
    warnings = check(completed(f"rooms:{rooms}")).warnings
    assert len(warnings) == MAX_FAULTS + 1
    assert f"more than {MAX_FAULTS} warnings" in warnings[-1].message("en")


def test_an_upload_that_hides_a_bundled_scenario():
    hidden = next(iter(bundled().scenarios))
    report = read_scenario(template().replace("lost_parcel", hidden).encode(), "upload")
    (warning,) = report.warnings
    assert (report.scenario.id, warning.line) == (hidden, 7)
    assert f"«{hidden}» уже есть" in warning.message("ru")


@pytest.mark.parametrize("name", ["my.old.yaml", "my.bak.yml", "my.new.txt"])
@pytest.mark.parametrize(
    "copy", [template().replace("lost_parcel", "copy"), "rooms: {a: {tier: 1}}", "a: [", ""], ids=range(4)
)
@pytest.mark.slow
def test_a_copy_beside_a_scenario_is_not_its_translation(tmp_path, name, copy):
    (tmp_path / "my.yaml").write_text(template(), "utf-8")
    (tmp_path / name).write_text(copy, "utf-8")
    report = read_scenario_file(tmp_path / "my.yaml")
    assert (report.faults, report.warnings, report.scenario.id) == ([], [], "lost_parcel")
    assert read_scenario_file(tmp_path / name) == read_scenario(copy.encode(), str(tmp_path / name))


def test_a_whole_scenario_named_like_a_translation(tmp_path):
    (tmp_path / "my.yaml").write_text(template(), "utf-8")
    (tmp_path / "my.en.yaml").write_text(template("en"), "utf-8")
    report = read_scenario_file(tmp_path / "my.yaml")
    assert report.scenario.name == {"ru": "Ценная посылка"}
    assert [(each.file, each.code) for each in report.warnings] == [(str(tmp_path / "my.en.yaml"), "separate_scenario")]
    assert read_scenario_file(tmp_path / "my.en.yaml").scenario.name == {"ru": "Registered Post"}


@pytest.mark.parametrize("code", ["de", "tlh"])
def test_a_translation_into_any_language_is_still_read(tmp_path, code):
    (tmp_path / "my.yaml").write_text(template(), "utf-8")
    (tmp_path / f"my.{code}.yaml").write_text("name: Paket", "utf-8")
    assert read_scenario_file(tmp_path / "my.yaml").scenario.name == {"ru": "Ценная посылка", code: "Paket"}


def test_a_faulty_translation_is_still_reported(tmp_path):
    (tmp_path / "my.yaml").write_text(template(), "utf-8")
    (tmp_path / "my.de.yaml").write_text("nmae: Paket", "utf-8")
    assert [fault.code for fault in read_scenario_file(tmp_path / "my.yaml").faults] == ["misspelt_key"]
