"""Lines as a forum's GM writes them, unaware of any syntax. Each is read rightly or asked about, and never misread."""

from dataclasses import replace
from pathlib import Path

import pytest

from tests.benchmarks import lines
from tgbot.features.inventions.logic import heroes, making
from tgbot.features.inventions.logic.invention import Invention, Noted
from tgbot.features.inventions.logic.questions import Question
from tgbot.features.inventions.logic.spans import whole

NOW = {"might": 2, "mind": 3, "wounds": 7}


def sheet(line, sources):
    read = heroes.read(whole(line), sources, NOW)
    kit = read.kit and [
        it if isinstance(it, str) else (it if isinstance(it, Invention) else it.invention).name for it in read.kit
    ]
    return read._replace(kit=kit)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Кирилл\nВещи: нож\nМощь 2\nУм 3", {"name": "Кирилл", "kit": ["Нож"], "stats": {"might": 2, "mind": 3}}),
        (
            "Имя: Марфа\nБиография: С Марса.\nМощь 1\nВещи: компас",
            {"name": "Марфа", "biography": "С Марса.", "kit": ["Компас"]},
        ),
        ("Характеристики:\nМощь 1\nТипаж: стрелок", {"name": None, "stats": {"might": 1}, "type": "marksman"}),
        (
            "Инвентарь:\n- нож\n- 2 аптечки",
            {"kit": ["Нож", *["cabin_first_aid"] * 2], "name": None},
        ),
        (
            "вещи: нож. Служила на барже, потом сбежала.",
            {"kit": ["Нож"], "name": None, "biography": "Служила на барже, потом сбежала."},
        ),
        ("вещи: Маузер, ДБ +2, аптечка x2", {"kit": ["Маузер", *["cabin_first_aid"] * 2]}),
        ("вещи: нет", {"kit": []}),
        ("Мощь +1, максимум ран -2", {"stats": {"might": 3, "wounds": 5}}),
    ],
)
def test_a_pasted_sheet(sources, line, expected):
    read = sheet(line, sources)._asdict()
    assert {name: read[name] for name in expected} == expected


@pytest.mark.parametrize(
    "line",
    [
        "Мощь 2, Ум 3, прихрамывает",
        "Гром",
        "Гром Мощь 4",
        "убери хромоту",
        "Раны 2/7",
        "вещи: Маузер +3",
        "+1 рана",
        "Обрез, Сгущёнка",
        "Мощь 2. Скальпель, аптечка",
    ],
)
def test_unknown_words_never_rename_a_hero(sources, line):
    with pytest.raises(Question):
        sheet(line, sources)


@pytest.mark.parametrize(
    ("kind", "line", "expected"),
    [
        (
            "enemies",
            "Брат. Описание: высокий монах.\nРаны: 12\nББ: 6",
            {"text": "Высокий монах.", "wounds": 12, "melee": 6},
        ),
        ("enemies", "Имя: Брат\nХП 12\nВысокий монах", {"name": "Брат", "wounds": 12, "text": "Высокий монах."}),
        ("enemies", "Пёс. Злой и голодный. Раны 4", {"name": "Пёс", "text": "Злой и голодный.", "wounds": 4}),
        ("items", "Наган, ДБ, +2. Старый.", {"kind": "ranged", "bonus": 2, "text": "Старый."}),
        ("items", "Фляга, лечит 3 раны", {"use": {"target": "ally", "effects": [{"heal": 3}]}}),
        ("items", "Очки, +1 к Уму", {"passive": [{"dice": 1, "when": {"roll": ["check"], "attribute": ["mind"]}}]}),
        ("rooms", "Часовня. Вход завален обломками.", {"text": "Вход завален обломками.", "options": {}}),
        ("rooms", "Склад. На входе висит табличка.", {"text": "На входе висит табличка.", "options": {}}),
        (
            "rooms",
            "Склад. Пусто. Никаких признаков жизни уже 30 лет.",
            {"text": "Пусто. Никаких признаков жизни уже 30 лет."},
        ),
        ("rooms", "Отсек 7. Темно и сыро.", {"name": "Отсек 7", "text": "Темно и сыро."}),
        ("rooms", "Вы входите в зал, где пахнет гарью.", {"text": "Вы входите в зал, где пахнет гарью."}),
        ("rooms", "Название: Зал\nОписание: Темно.\nЛут: 5", {"name": "Зал", "text": "Темно.", "enter": [{"loot": 5}]}),
    ],
)
def test_a_piece(sources, kind, line, expected):
    fields = making.read(kind, line, sources).fields
    assert {name: fields.get(name) for name in expected} == expected


@pytest.mark.parametrize(
    "check",
    [
        "Проверка на Мощь, сложность 2: выломать дверь. Если успех — находят 5 лута",
        "Бросок на Мощь 2 — выломать дверь. Успех — лут 5",
        "1) Мощь 2: выломать дверь\nуспех: лут 5",
        "Выломать дверь (Мощь 2)\nУспех: получают 5 лута",
        "Проверка Мощи (сложность 2): выломать дверь; успех: лут 5",
    ],
)
def test_a_check_is_never_read_out_as_text(sources, check):
    fields = making.read("rooms", f"Зал. Темно.\n{check}", sources).fields
    (option,) = fields["options"].values()
    assert (fields["text"], option["label"], option["check"]) == (
        "Темно.",
        "Выломать дверь",
        {"attribute": "might", "needs": 2},
    )
    assert option["success"] == {"text": None, "effects": [{"loot": 5}]}


@pytest.mark.parametrize(
    ("outcome", "text", "effects"),
    [
        ("+2 хп", None, [{"heal": 2}]),
        ("хп -2", None, [{"harm": 2}]),
        ("все получают по 2 раны", None, [{"harm": 2, "to": "party"}]),
        ("лут 5 и вещь Дедов наган", None, [{"loot": 5}, {"give": "invented-2-1"}]),
        ("теряете 3 лута", None, [{"loot": -3}]),
        ("Сфера теряет 5", None, [{"sphere": -5}]),
        ("герой получает 2 раны", None, [{"harm": 2}]),
        ("появляется Брат Ионафан", None, [{"spawn": "invented-1-1", "scale": False, "count": 1}]),
        ("На столе книга, очки, трубка", "На столе книга, очки, трубка.", []),
    ],
)
def test_an_outcome(sources, outcome, text, effects):
    (option,) = making.read("rooms", f"Зал\nУм 1: Понять\nуспех: {outcome}", sources).fields["options"].values()
    assert option["success"] == {"text": text, "effects": effects}


CHECK = "Зал\nУм 1: Понять\n"


@pytest.mark.parametrize(
    ("kind", "line", "words", "offered"),
    [
        ("rooms", f"{CHECK}успех: лут 1д6", "лут 1д6", "лут +1"),
        ("rooms", f"{CHECK}успех: лут-5", "лут-5", "лут -5"),
        ("rooms", f"{CHECK}провал: теряете 2 хп и 3 лута", "теряете 2 хп и 3 лута", ""),
        ("rooms", f"{CHECK}провал: -2 раны", "-2 раны", "лечит 2"),
        ("rooms", f"{CHECK}провал: враг Тыква", "враг Тыква", ""),
        ("rooms", f"{CHECK}провал: из ниши шагает Брат Ионафан", "из ниши шагает Брат Ионафан", "враг Брат Ионафан"),
        ("rooms", f"{CHECK}успех: вещь нож", "вещь нож", "вещь Нож без лезвия"),
        ("rooms", f"{CHECK}успех: лут 1\nСпуститься: дальше Крипта", "Спуститься: дальше Крипта", ""),
        ("rooms", f"{CHECK}успех: Ясно.\nВнимание 2: Заметить", "Внимание 2: Заметить", "Ум 2: Заметить"),
        ("rooms", f"{CHECK}провал: Темно.\nкрит. провал: обвал", "крит. провал: обвал", ""),
        ("rooms", f"{CHECK}провал: Темно.\nУйти молча", "Уйти молча", "без проверки: Уйти молча"),
        ("rooms", f"{CHECK}Уйти молча", "Уйти молча", "Ум 1: Уйти молча"),
        ("rooms", "Зал. Темно.\nСекрет: за алтарём ход, узкий", "Секрет: за алтарём ход, узкий", ""),
        ("rooms", "Зал. Темно.\nСпуститься: дальше Крипта", "Спуститься: дальше Крипта", ""),
        ("rooms", "Зал. Успех: лут 3", "Успех: лут 3", "лут +3"),
        ("rooms", "Зал. Ум 1: Подкупить (5 лута)", "5 лута", "лут -5"),
        ("rooms", "Пост. Горит табло. Контроль 2 уровня пройден.", "Контроль 2 уровня пройден", ""),
        ("enemies", "Мозгоед, Пси-атака 4", "Пси-атака 4", "ДБ 4"),
        ("enemies", "Крыса x3", "Крыса x3", "Крыса"),
        ("enemies", "Брат\nХП 12\nСкорость 3", "Скорость 3", "инициатива 3"),
        ("enemies", "Брат, раны 2д6", "раны 2д6", "раны 2"),
        ("enemies", "Брат, как Крыса", "Крыса", "Крыса-несун"),
        ("enemies", "Комендант, раны 9", "Комендант", "как Комендант"),
        ("enemies", "Невидимый монах", "Невидимый монах", "невидимый"),
        ("items", "Граната, урон 5", "урон 5", "взрыв 5"),
        ("enemies", "Две крысы, раны 1", "Две крысы", ""),
        ("rooms", "Коридор. На вас нападают две крысы.", "На вас нападают две крысы", ""),
        ("sheet", "Мощь 2. Есть пистолет и нож.", "Есть пистолет и нож", ""),
        ("enemies", "Кокон, 2 раны, не атакует", "не атакует", ""),
        ("enemies", "Крыса, мелочь на один удар", "мелочь на один удар", ""),
        ("items", "Наган, ДБ +2. Шестёрки взрываются", "Шестёрки взрываются", ""),
        ("items", "Нож, оружие", "оружие", ""),
        ("items", "Пистолет +2", "+2", "ДБ +2"),
        ("sheet", "Ум 3, раны 5/8", "раны 5/8", "раны 8"),
        ("sheet", "раны 5/8", "раны 5/8", "раны 8"),
        ("sheet", "Ум 3\nХарактер: злая, резкая", "Характер: злая, резкая", ""),
        ("sheet", "вещи: - нож", " - нож", ""),
    ],
)
def test_what_could_mean_two_things_is_asked_about_and_the_reading_offered_is_read(sources, kind, line, words, offered):
    def read(typed, kept=()):
        return (
            heroes.read(whole(typed, kept), sources, NOW)
            if kind == "sheet"
            else making.read(kind, typed, sources, None, kept)
        )

    with pytest.raises(Question) as asked:
        read(line)
    assert asked.value.span.words == words
    if offered:
        (choice,) = (it for it in asked.value.choices if it.shown == offered)
        assert read(*asked.value.answered(choice))


def test_plain_lines_that_were_once_misread_or_refused(sources):
    assert making.read("items", "Бинт. Восстанавливает 3 хп", sources).piece().use.healing == 3
    vest = making.read("items", "Жилет, +2 к защите", sources).piece()
    assert (vest.kind, vest.bonus) == ("armour", 2)
    room = making.read("rooms", "Зал\nВраги: Ионафан x2\nМощь или Ум 2: Открыть\nуспех: лут 1", sources).piece()
    ways = [(it.check.attribute, it.check.needs, it.success.effects[0].loot) for it in room.options.values()]
    assert (ways, room.enter[0].count) == ([("might", 2, 1), ("mind", 2, 1)], 2)
    assert sheet("Теперь Мощь 4", sources) == heroes.Sheet(None, None, {"might": 4}, None, (), None)
    assert sheet("Класс: такелажник\nОружие: кувалда", sources) == (
        None,
        None,
        {},
        "rigger",
        (),
        ["sledgehammer"],
        True,
    )
    assert sheet("вещи: + фонарик", sources)[-2:] == (["Фонарик"], True)
    empty = Noted(9, 1, making.read("items", "Пустая аптечка", sources))
    assert sheet("вещи: аптечка", replace(sources, notebook=[empty])).kit == ["cabin_first_aid"]


def test_most_lines_of_a_fresh_eye_need_no_question_and_none_raises():
    """A language model wrote these lines, and what each means, without seeing the syntax."""
    verdicts = [
        it.verdict for it in lines.results(Path(__file__).parents[2] / "fixtures/typed-lines-model-labelled.jsonl")
    ]
    assert verdicts.count("read") >= 70


def test_typing_under_a_preview_changes_what_was_meant(sources):
    def after(kind, first, then):
        earlier = making.read(kind, first, sources)
        return {
            k: it for k, it in making.read(kind, then, sources, earlier).fields.items() if earlier.fields.get(k) != it
        }

    monk, hall = "Брат, раны 6, невидимый", "Зал\nУм 1: Понять\nуспех: лут 5"
    assert after("enemies", monk, "описание: Пахнет ладаном.") == {"text": "Пахнет ладаном."}
    assert after("enemies", monk, "Убери невидимость") == {"features": []}
    assert after("enemies", monk, "раны +2") == {"wounds": 8}
    assert after("rooms", hall, "провал: раны 3")["options"]["way1"]["failure"]["effects"] == [{"harm": 3}]
    (harder,) = after("rooms", hall, "Ум 3: Понять")["options"].values()
    assert (harder["check"]["needs"], harder["success"]["effects"]) == (3, [{"loot": 5}])
    with pytest.raises(Question):
        after("enemies", monk, "ок")


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Скафандр. три раны, бьет четырьмя кубами", Question),
        ("личинка, дохнет с одного удара, атака 2", Question),
        ("Тень 2 раны ББ 5 видна краем глаза", {"name": "Тень", "wounds": 2, "melee": 5, "text": "Видна краем глаза."}),
    ],
)
def test_no_number_of_an_enemy_is_lost_in_its_text(sources, line, expected):
    if expected is Question:
        with pytest.raises(Question):
            making.read("enemies", line, sources)
    else:
        assert expected.items() <= making.read("enemies", line, sources).fields.items()


def test_an_effect_may_follow_an_outcomes_text(sources):
    scene = making.read("rooms", "Шлюз. Мощь 2. Успех: проходите и находите 1 лут", sources)
    assert scene.fields["options"]["way1"]["success"] == {"text": "Проходите.", "effects": [{"loot": 1}]}


@pytest.mark.parametrize(
    ("line", "checks"),
    [
        ("Шлюз. Отжать — Мощь, сложная.", [("might", 2)]),
        ("Зал\n1. Добежать (Защита, обычная)\n2. Заглушить (Ум, невероятная)", [("defence", 1), ("mind", 3)]),
        ("Серверная. Скачать журнал — сложная проверка Ума.", [("mind", 2)]),
        ("Cryo bay. Open it: Mind, hard.", [("mind", 2)]),
        ("Мостик. Дорога сложная, обычно здесь темно.", []),
    ],
)
def test_a_check_takes_the_books_names_for_its_difficulty(sources, line, checks):
    options = making.read("rooms", line, sources).fields["options"].values()
    assert [tuple(it["check"].values()) for it in options] == checks
