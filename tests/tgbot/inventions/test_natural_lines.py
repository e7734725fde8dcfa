"""Lines as a forum's GM writes them, unaware of any syntax. Each is read rightly or refused, and never misread."""

import pytest

from tgbot.features.inventions.logic import heroes, making
from tgbot.features.inventions.logic.invention import Invention
from tgbot.ui.unreadable import Unreadable

NOW = {"might": 2, "mind": 3, "wounds": 7}


def sheet(line, sources):
    read = heroes.read(line, sources, NOW)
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
            "Инвентарь:\n- нож\n- 2 аптечки\nХарактер: злая, резкая",
            {"kit": ["Нож", *["cabin_first_aid"] * 2], "name": None},
        ),
        (
            "вещи: нож. Служила на барже, потом сбежала.",
            {"kit": ["Нож"], "name": None, "biography": "Служила на барже, потом сбежала."},
        ),
        ("вещи: Маузер, ДБ +2, аптечка x2", {"kit": ["Маузер", *["cabin_first_aid"] * 2]}),
        ("вещи: нет", {"kit": []}),
        ("Мощь +1, раны -2", {"stats": {"might": 3, "wounds": 5}}),
    ],
)
def test_a_pasted_sheet(sources, line, expected):
    read = sheet(line, sources)._asdict()
    assert {name: read[name] for name in expected} == expected


@pytest.mark.parametrize("line", ["Мощь 2, Ум 3, хромает", "Медик", "убери хромоту", "Раны 2/7", "вещи: Маузер +3"])
def test_unknown_words_never_rename_a_hero(sources, line):
    with pytest.raises(Unreadable):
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
        ("rooms", "Шахта. Впереди провал: метров десять", {"text": "Впереди провал: метров десять."}),
        ("rooms", "Пост. Горит табло. Контроль 2 уровня пройден.", {"options": {}}),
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
        ("Бой часов.", "Бой часов.", []),
        ("Вы перелетаете. Провал позади, лут 3", "Вы перелетаете. Провал позади.", [{"loot": 3}]),
        ("Дверь открыта, удача улыбается вам", "Дверь открыта, удача улыбается вам.", []),
        ("На столе книга, очки, трубка", "На столе книга, очки, трубка.", []),
    ],
)
def test_an_outcome(sources, outcome, text, effects):
    (option,) = making.read("rooms", f"Зал\nУм 1: Понять\nуспех: {outcome}", sources).fields["options"].values()
    assert option["success"] == {"text": text, "effects": effects}


@pytest.mark.parametrize(
    ("kind", "line", "cause"),
    [
        ("enemies", "Брат\nХП 12\nСкорость 3", "unknown"),
        ("enemies", "Брат, как крыса", "ambiguous"),
        ("items", "Пистолет +2", "bonus_without_weapon"),
        ("items", "Граната, одноразовая", "idle_consumable"),
        ("rooms", "Зал\nУм 1: Понять\nуспех: лут 1\nуспех: лут 2", "outcome_twice"),
    ],
)
def test_what_could_mean_two_things_is_refused(sources, kind, line, cause):
    with pytest.raises(Unreadable, match=cause):
        making.read(kind, line, sources)


def test_typing_under_a_preview_changes_what_was_meant(sources):
    def after(kind, first, then):
        earlier = making.read(kind, first, sources)
        return {
            k: it for k, it in making.read(kind, then, sources, earlier).fields.items() if earlier.fields.get(k) != it
        }

    monk, hall = "Брат, раны 6, невидимый", "Зал\nУм 1: Понять\nуспех: лут 5"
    assert after("enemies", monk, "Пахнет ладаном.") == {"text": "Пахнет ладаном."}
    assert after("enemies", monk, "Убери невидимость") == {"features": []}
    assert after("enemies", monk, "раны +2") == {"wounds": 8}
    assert after("rooms", hall, "провал: раны 3")["options"]["way1"]["failure"]["effects"] == [{"harm": 3}]
    (harder,) = after("rooms", hall, "Ум 3: Понять")["options"].values()
    assert (harder["check"]["needs"], harder["success"]["effects"]) == (3, [{"loot": 5}])
    with pytest.raises(Unreadable):
        after("enemies", monk, "ок")
