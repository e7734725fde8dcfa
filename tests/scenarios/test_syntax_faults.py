import pytest
import yaml

from scenarios import MAX_BYTES, read_scenario, read_scenario_file
from scenarios.limits import MAX_DEPTH, MAX_FAULTS
from scenarios.reading import syntax
from tests.scenarios.samples import assert_fault, check, completed

COLON = "colon", "A colon in unquoted text", "Двоеточие в тексте без кавычек"
TAB = "tab", "Replace tabs with spaces", "табуляция"
INDENT = "indentation", "not aligned", "Отступ не совпадает"
QUOTE = "open_quote", "never closed", "не закрыта"
NO_KEY = "no_key", "no key with a colon", "нет ключа с двоеточием"

CASES = [
    ("rooms:\n\thall: 1 #!", *TAB),
    ("rooms:\n  hall:\n    name: Зал\n  \ttext: Пусто #!", *TAB),
    ("twist: На двери надпись: не входить #!", *COLON),
    ("twist: На двери надпись: #!\nwipe: Всё", *COLON),
    ("twist: Первая строка\n  и надпись: не входить #!", *COLON),
    ("twist:\n  На двери надпись: не входить #!", *COLON),
    ("twist: “Надпись: не входить” #!", *COLON),
    ("start: {mark: a}\nmeters:\n  a:\n    name: А\n   limit: 1 #!", *INDENT),
    ("start: {mark: a}\nmeters:\n  a:\n    name: А\n     limit: 1 #!", *INDENT),
    ('twist: "Начало #!\nwipe: Всё', *QUOTE),
    ('twist: "Начало #!\nwipe: "Всё"', *QUOTE),
    ("twist: Начало\nи продолжение #!\nwipe: Всё", *NO_KEY),
    ("start: {mark: alarm}\nmeters:\n  alarm #!\n    name: А", "no_key", "Add the colon", "Добавьте двоеточие"),
    ("twist:Начало #!\nwipe: Всё", "no_space", "“twist: value”", "«twist: значение»"),
    ("start: {mark: a}\nmeters:\n  a:\n    name:А #!\n    limit: 1", "no_space", "“name: value”", "«name: значение»"),
    ("start: {heal:2} #!", "no_space", "“heal: value”", "«heal: значение»"),
    ("start: [{heal: 2} #!\nwipe: Всё", "open_bracket", "bracket", "Скобка"),
    ('twist: "Стой", говорит он #!', "special_start", 'starts with "', 'со знака "'),
    ("twist: [шёпотом] стой #!", "special_start", "starts with [", "со знака ["),
    ("twist: - Кто там? #!", "special_start", "starts with -", "со знака -"),
    ("twist: !!python/name:len x #!", "special_start", "starts with !", "со знака !"),
    ("twist: *whisper #!", "unknown_alias", "“*whisper”", "«*whisper»"),
    ('twist: "C:\\путь" #!', "backslash", "backslash", "обратная косая"),
    ("twist: Отсек #3 закрыт #!", "hash", "starts a comment", "начинает комментарий"),
    ("start: {mark: a}\nmeters: {a: {name: Раз, два}} #!", "comma", "before “два”", "перед «два»"),
    ("---\ntwist: Второй #!", "many_documents", "second document", "второй документ"),
    ("twist: Раз\x07 #!", "control_character", "U+0007", "U+0007"),
    ('twist: "Раз\\0" #!', "control_character", "U+0000", "U+0000"),
    ("% #!", "syntax", "not valid YAML", "не читается как YAML"),
]


@pytest.fixture(params=["libyaml", "python"])
def parser(request, monkeypatch):
    if request.param == "python":
        monkeypatch.setattr(syntax, "Loader", yaml.BaseLoader)


@pytest.mark.parametrize(("fragment", "code", "english", "russian"), CASES, ids=[case[1] for case in CASES])
@pytest.mark.slow
def test_a_slip_is_named_on_its_line(parser, fragment, code, english, russian):
    assert_fault(completed(fragment), code, english, russian)


@pytest.mark.parametrize(
    ("data", "line", "words"),
    [
        (b"", 1, "is empty"),
        (b"# only a comment\n", 1, "is empty"),
        (b"\nJust a letter.", 2, "does not look like a scenario"),
        (b"PK\x03\x04word/document.xml", 1, "not plain text"),
        (b"{\\rtf1 format: 1}", 1, "not plain text"),
        ("name: Проба\nintro: Нача".encode() + b"\xd0 \n", 2, "cannot be read"),
        (b"#" * (MAX_BYTES + 1), 1, "larger than 1 MB"),
        (b"a: 1\nb: " + b"[" * 400_000, 2, f"more than {MAX_DEPTH} levels"),
        (b"a:\n" + b"- " * 400_000, 2, f"more than {MAX_DEPTH} levels"),
        (b"a: [" + b"1," * 150_000 + b"]", 1, "more than 100000 values"),
        (b"a: &a [*a]", 1, "not defined above"),
        (b"format: 2\nnovelty: 1", 1, "format 2, and this version of the game reads format 1"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
@pytest.mark.slow
def test_an_unusable_file_gets_one_clear_refusal(data, line, words):
    (fault,) = read_scenario(data, "file.yaml").faults
    assert fault.line == line
    assert words in fault.message("en")


@pytest.mark.skipif(not yaml.__with_libyaml__, reason="the pure Python parser accepts this")
def test_a_bracket_glued_to_its_key():
    assert_fault(completed("passive: {when: {roll:[melee]}} #!"), "no_space", "“roll: value”", "«roll: значение»")


def test_aliases_count_as_what_they_expand_to():
    layers = ["a0: &a0 [x, x]", *(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]" for n in range(1, 12))]
    assert [(fault.line, fault.code) for fault in check("\n".join(layers)).faults] == [(6, "too_many_values")]

    long_text = f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 20}]"
    assert [(fault.line, fault.code) for fault in check(long_text).faults] == [(2, "too_many_values")]

    chain = ["a0: &a0 [x]", *(f"a{n}: &a{n} [*a{n - 1}]" for n in range(1, 100))]
    assert [(fault.line, fault.code) for fault in check("\n".join(chain)).faults] == [(MAX_DEPTH, "too_deep")]


def test_modest_aliases_and_merges_work():
    fragment = """
        start: [{mark: a}, {mark: b}]
        meters:
          a: &meter {name: Шум, limit: 3}
          b: {<<: *meter, limit: 4}
    """
    meter = check(completed(fragment)).scenario.meters["b"]
    assert (meter.name, meter.limit) == ({"ru": "Шум"}, 4)


@pytest.mark.slow
def test_the_number_of_faults_is_capped():
    faults = check(completed("\n".join(f"key{n}: 1" for n in range(5000)))).faults
    assert len(faults) == MAX_FAULTS + 1
    assert f"more than {MAX_FAULTS} faults" in faults[-1].message("en")


@pytest.mark.parametrize("name", ["absent.yaml", ".", "absent/deeper.en.yaml"])
def test_a_path_that_is_no_file(tmp_path, name):
    (fault,) = read_scenario_file(tmp_path / name).faults
    assert fault.format("en").startswith(f"{tmp_path / name}:1: The file cannot be opened.")
