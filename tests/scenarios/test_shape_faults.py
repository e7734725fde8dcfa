import pickle
from string import Formatter

import pytest

from scenarios import ContentError, read_scenario, template
from scenarios.shapes import Name, fields_of, innermost, models
from scenarios.wording import languages, table
from tests.scenarios.samples import BEAT, FOE, NAMED, ROOM, SCENE, assert_fault, check, completed, marked_lines

SHAPES = [
    ("twsit: Правило #!", "misspelt_key", "Did you mean “twist”?", "Может быть, «twist»?"),
    (f"rooms:\n  a: {{{SCENE},\n    hnit: Дверь}} #!", "misspelt_key", "“hint”", "«hint»"),
    ("start:\n  heal: 1\n  zzz: 2 #!", "unknown_key", "when, chance, to, heal", "Неизвестный ключ «zzz»"),
    ("twist: Раз\nTwist: Два #!", "duplicate_key", "already given on line 9", "уже задан в строке 9"),
    (f"rooms:\n  a: {{{ROOM}}}\n  A: {{{ROOM}}} #!", "duplicate_id", "“a” is already defined on line 10", "«a»"),
    (f"rooms:\n  hall: {{{SCENE}}} #!", "missing_key", "“hall” lacks the required key “hint”", "ключа «hint»"),
    ("format: 0 #!", "bad_choice", "Choose from: 1", "Выберите из: 1"),
    ("intro: #!", "missing_top_key", "“intro” is missing", "ключа «intro»"),
    ("station_rooms: [да] #!", "expected_one", "takes one value", "одно значение"),
    ("twist: #!\n  - Кто там?", "expected_text", "takes a text", "нужен текст"),
    ("start: {mark: a}\nmeters:\n  a: Тревога #!", "expected_fields", "name, limit", "вложенные ключи"),
    ("rooms: #!\n  - name: Зал", "expected_table", "with no dashes", "без дефисов"),
    ("start: heal #!", "expected_effect", "{heal: 2}", "{heal: 2}"),
    ("start:\n  - {heal: 1}\n  - {hael: 2} #!", "no_verb", "Did you mean “heal”?", "нет действия"),
    ("start: {heal: 2, loot: 1} #!", "many_verbs", "(heal, loot)", "несколько действий"),
    ("id: my story #!", "bad_id", "“my story” cannot be an id", "без пробелов"),
    ("passive:\n  when:\n    attribute: Мощъ #!", "bad_choice", "Did you mean “мощь”?", "Мощь, Контроль"),
    ("start: {heal: два} #!", "not_a_number", "not “два”", "целое число"),
    ("start: {heal: 1.5} #!", "not_a_number", "not “1.5”", "целое число"),
    ("start:\n  - heal: 1\n  - to: party\n    harm: 0 #!", "too_small", "Make it 1 or more", "Поставьте 1 или больше"),
    (f"enemies:\n  a: {{{FOE},\n    melee: 500}} #!", "too_large", "Make it 20 or less", "Поставьте 20 или меньше"),
    (f"enemies: {{a: {{{FOE}, melee: 1}}}}\nstart:\n  spawn: a\n  count: 9 #!", "too_large", "8 or less", "«count»"),
    ("finale: {} #!", "too_few_entries", "at least 1", "не меньше 1"),
    (f"start: [{'{heal: 1}, ' * 25}] #!", "too_many_entries", "at most 24", "не больше 24"),
    (f"name: {'я' * 41} #!", "text_too_long", "its length is 41. Shorten it to 40", "слишком длинный для Telegram"),
    (f"twist:\n  ru: Да\n  en: {'a' * 301} #!", "text_too_long", "“twist”", "Сократите до 300"),
    ('twist: " " #!', "empty_text", "“twist” is empty", "пуст"),
    ("twist: {en: Rule} #!", "no_russian", "no “ru” version", "нет версии «ru»"),
]  # fmt: skip

REFERENCES = [
    ("start: {give: nothing_such}", "item", "предмета"),
    ("start: {take: nothing_such}", "item", "предмета"),
    ("start: {spawn: nothing_such}", "enemy", "врага"),
    ("start: {status: nothing_such}", "status", "состояния"),
    ("start: {cure: nothing_such}", "status", "состояния"),
    ("start: {lead: nothing_such}", "room", "отсека"),
    ("start: {harm: 1, kind: nothing_such}", "damage kind", "вида урона"),
    ("start: {blast: 1, kind: nothing_such}", "damage kind", "вида урона"),
    ("passive: {when: {damage: [fire, nothing_such]}}", "damage kind", "вида урона"),
    ("passive: {when: {has_item: nothing_such}}", "item", "предмета"),
    ("passive: {when: {has_type: nothing_such}}", "hero Type", "Типа героя"),
    ("passive: {when: {unless: {status: nothing_such}}}", "status", "состояния"),
    ("passive: {when: {passed: nothing_such}}", "scenario check", "сценарной проверки"),
    ("passive: {when: {any_of: {failed: nothing_such}}}", "scenario check", "сценарной проверки"),
    (f"enemies: {{a: {{{FOE}, melee: 1, features: nothing_such}}}}", "feature", "особенности"),
    (f"items: {{a: {{{NAMED}, kind: melee, damage: nothing_such}}}}", "damage kind", "вида урона"),
]


@pytest.mark.parametrize(("fragment", "code", "english", "russian"), SHAPES, ids=[case[1] for case in SHAPES])
def test_a_wrong_shape_is_named_on_its_line(fragment, code, english, russian):
    assert_fault(completed(fragment), code, english, russian)


@pytest.mark.parametrize(("fragment", "english", "russian"), REFERENCES)
def test_a_broken_reference(fragment, english, russian):
    code = "unknown_fixed_id" if english in ("damage kind", "hero Type") else "unknown_id"
    assert_fault(completed(f"{fragment} #!"), code, f"no {english} with the id “nothing_such”", f"Нет {russian}")


@pytest.mark.parametrize("reader", ["passive: {when: {marks: {alarn: 1}}}", "meters: {alarn: {name: Тревога}}"])
def test_a_mark_that_nothing_sets(reader):
    assert_fault(
        completed(f"start: {{mark: alarm}}\n{reader} #!"), "mark_never_set", "mean “alarm”?", "ничто не ставит"
    )


def test_a_misspelt_id_is_one_fault_and_not_also_an_unused_piece():
    text = completed(f"enemies:\n  warden: {{{FOE}, melee: 1, tier: 0}}\nstart: {{spawn: wardn}} #!")
    assert_fault(text, "unknown_id", "Did you mean “warden”?", "Может быть, «warden»?")


def test_every_id_field_is_known_to_name_something():
    silent = [
        f"{model.__name__}.{name}"
        for model in models()
        for name, shape in fields_of(model).items()
        if isinstance(innermost(shape), Name) and not innermost(shape).refers_to
    ]
    assert silent == ["Scenario.id", "Scenario.facts", "Beat.one_of", "Condition.took", "Condition.facts"]


def test_faults_of_every_stage_come_at_once():
    text = completed(f"""
        rooms:
          hall:
            name: Зал
            text: Пусто.
            hint: Дверь
            tier: 7 #!
            enter: {{spawn: nothing_such}} #!
        enemeis: #!
          idle: {{{FOE}}} #!
        beats:
          first: {{{BEAT}, depth: 1, enter: {{lead: hall}}, when: {{passed: first, failed: first}}}} #!
    """)
    faults = check(text).faults
    assert [fault.line for fault in faults] == marked_lines(text)
    assert [f.code for f in faults] == ["too_large", "unknown_id", "misspelt_key", "no_attack", "unreachable_beat"]


def test_a_fault_survives_pickling_and_falls_back_to_russian():
    report = pickle.loads(pickle.dumps(check(completed("start: {give: '{0.x}'}"))))
    (fault,) = pickle.loads(pickle.dumps(ContentError(report.faults))).faults
    assert fault.format("de") == f"sample.yaml:9: {fault.message('ru')}"
    assert "«{0.x}»" in fault.message("ru")


@pytest.mark.parametrize("language", languages("faults"))
def test_every_language_has_the_same_messages_with_the_same_blanks(language):
    def blanks(language):
        phrases = table("faults", language).items()
        return {key: {part[1] for part in Formatter().parse(text)} - {None} for key, text in phrases}

    assert blanks(language) == blanks("ru")


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [("melee: 4", "melee: 40", "too_large"), ("name: Главный", "nmae: Главный", "misspelt_key")],
    ids=["elsewhere", "in the same beat"],
)
def test_a_beat_too_deep_is_not_hidden_by_another_fault(old, new, code):
    report = check(template().replace("depth: 5", "depth: 40").replace(old, new))
    assert [fault.code for fault in report.faults] == ["beat_too_deep", code]


def test_fixed_words_are_offered_in_the_language_of_the_message():
    (fault,) = check(template().replace("attribute: might", "attribute: Сила", 1)).faults
    assert fault.message("ru").endswith("Выберите из: Мощь, Контроль, Ум, Пси, Защита.")
    assert fault.message("en").endswith("Choose from: might, control, mind, psi, defence.")


def test_a_repeated_key_in_an_upload_cites_only_a_line():
    (fault,) = read_scenario(template().replace("    tier: 2\n", "    tier: 2\n" * 2).encode(), "upload").faults
    assert (fault.line, fault.message("ru")) == (100, "Ключ «tier» уже задан в строке 99. Оставьте один из двух.")
