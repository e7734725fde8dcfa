"""However a line is typed, it gives the same piece or a message that names the cause."""

import html
import random
import re

import pytest

from engine.content.cast import Enemy, Item
from locales import languages, locale
from locales.catalogue import _sources as templates
from tests.support.effort import scaled
from tgbot.features.inventions.logic import heroes, making
from tgbot.features.inventions.logic.questions import Question
from tgbot.features.inventions.logic.spans import whole
from tgbot.features.talk.logic import read_roll
from tgbot.ui import routes
from tgbot.ui.unreadable import Unreadable

JONATHAN = [
    "Брат Ионафан, раны 6, ББ 4, защита 1",
    "Брат Ионафан раны 6 ББ 4 защита 1",
    "Брат Ионафан, защита 1, ББ 4, раны 6",
    "раны 6, ББ 4, защита 1, Брат Ионафан",
    "раны 6 Брат Ионафан бб 4 защита 1",
    "брат Ионафан, РАНЫ 6, бб 4, ЗАЩИТА 1",
    "Брат Ионафан; раны: 6; ББ: 4; защита: 1",
    "Брат Ионафан раны=6 ББ=4 защ=1",
    "Брат Ионафан, хп6, бб4, защ1",
    "Брат Ионафан 6 ран 4 ББ 1 защита",
    "Брат Ионафан, 6 ран, ББ 4, 1 защиты",
    "Брат Ионафан\nРаны: 6\nБлижний бой: 4\nЗащита: 1",
    "«Брат Ионафан», здоровье 6, атака 4, броня 1",
    "Брат Ионафан — раны 6, ББ 4к6, защита 1.",
    "Брат Ионафан. Раны 6. ББ 4. Защита 1.",
    "Брат Ионафан: раны-6, ББ-4, защита - 1",
    "  Брат   Ионафан ,, раны 6 ,ББ 4🎲,защита 1,",
    "Брат Ионафан (раны 6, ББ 4 кубика, защита 1)",
    "Брат Ионафан | раны 6 | урон 4 | защита 1 | плоть",
    "Брат Ионафан, wounds 6, melee 4, defence 1",
    "Брат Ионафан HP 6 atk 4d6 DEF 1",
    "Брат Ионафан, 6 hit points, 4 melee dice, defense 1, flesh",
    "Брат Ионафан, раны 6, melee 4, armor 1",
]
REVOLVER = [
    "Дедов наган, ДБ +2",
    "Дедов наган ДБ+2",
    "дедов наган дб 2",
    "ДБ +2, Дедов наган",
    "Дедов наган +2 ДБ",
    "Дедов наган +2, дальний бой",
    "Дедов наган, оружие ДБ, бонус 2",
    "Дедов наган; ДБ; +2",
    "Дедов наган\nДБ: +2",
    '"Дедов наган", ranged +2',
    "Дедов наган, Ranged weapon, bonus 2, price 1",
]
CHAPEL = [
    "Часовня. Свечи горят.\nУм 2: Прочесть\nуспех: лут 5\nпровал: Свечи гаснут, раны 2",
    "Часовня\nСвечи горят.\nУм 2: Прочесть; успех: лут 5; провал: свечи гаснут, 2 раны",
    "часовня: свечи горят. ум 2 прочесть, успех лут +5, провал: свечи гаснут, урон 2",
    "Часовня — Свечи горят. Проверка Ум (2 успеха): «Прочесть». Провал: Свечи гаснут. Раны 2. Успех: 5 лута.",
    "Часовня, свечи горят; УМ 2 — Прочесть; удача: лут 5; неудача: раны 2, свечи гаснут",
    "Часовня. Свечи горят. Mind 2: Прочесть; success: loot 5; failure: Свечи гаснут, wounds 2",
    "Часовня. Свечи горят.\ncheck mind 2 successes: Прочесть\non success: 5 loot\non failure: Свечи гаснут; harm 2",
]
UNREADABLE = [
    ("enemies", "Брат, раны 61", "too_high", "Раны: не больше 60"),
    ("enemies", "Брат, раны 0", "too_low", "Раны: не меньше 1"),
    ("enemies", "Брат, ББ 21", "too_high", "ББ: не больше 20"),
    ("enemies", "Брат, ББ 0", "no_attack", "атака"),
    ("enemies", "Брат, раны 3, хп 4", "twice", "Раны"),
    ("enemies", "Б" * 41, "too_long", "Название: не длиннее 40"),
    ("enemies", "Брат, как Тыква", "no_such_piece", "Тыква"),
    ("items", "Наган, ДБ +7", "too_high", "Бонус: не больше 6"),
    ("items", "Наган, ДБ +1, лечит 2", "two_kinds", "чем-то одним"),
    ("items", "Фляга, одноразовая", "idle_consumable", "лечит 2"),
    ("items", "Фляга, огонь", "damage_without_weapon", "Вид урона"),
    ("items", f"Фляга. {'очень ' * 60}", "too_long", "Текст: не длиннее 300"),
    ("rooms", "Зал. Ум 4: Понять", "too_high", "Число успехов: не больше 3"),
    ("rooms", "Зал\nУм 1: Понять\nуспех: лут 1\nуспех: лут 2", "outcome_twice", "два успеха"),
    ("rooms", "Зал." + " Ум 1: Понять." * 6, "too_many", "Проверки: не больше 5"),
    ("rooms", f"Зал. {'тьма ' * 200}", "too_long", "Текст: не длиннее 900"),
]


def piece(kind, line, sources):
    return making.read(kind, line, sources).piece().model_dump()


@pytest.mark.parametrize("line", JONATHAN)
def test_an_enemy_is_the_same_however_it_is_typed(sources, line):
    expected = Enemy(
        name="Брат Ионафан",
        text="Разговора не будет.",
        type="flesh",
        damage="kinetic",
        wounds=6,
        melee=4,
        defence=1,
        tier=0,
    )
    assert piece("enemies", line, sources) == expected.model_dump()


@pytest.mark.parametrize("line", REVOLVER)
def test_so_is_an_item(sources, line):
    expected = Item(name="Дедов наган", text="В описи станции не значится.", kind="ranged", bonus=2, tier=0)
    assert piece("items", line, sources) == expected.model_dump()


@pytest.mark.parametrize("line", CHAPEL)
def test_so_is_a_scene(sources, line):
    room = making.read("rooms", line, sources).piece()
    (option,) = room.options.values()
    assert (room.name, room.text, option.label) == ({"ru": "Часовня"}, {"ru": "Свечи горят."}, {"ru": "Прочесть"})
    assert (option.check.attribute, option.check.needs) == ("mind", 2)
    assert (option.success.text, [it.loot for it in option.success.effects]) == (None, [5])
    assert (option.failure.text, [it.harm for it in option.failure.effects]) == ({"ru": "Свечи гаснут."}, [2])


@pytest.mark.parametrize(("kind", "line", "cause", "said"), UNREADABLE, ids=[it[2] for it in UNREADABLE])
def test_a_line_that_cannot_be_read_names_the_cause(sources, kind, line, cause, said):
    with pytest.raises(Unreadable) as refused:
        making.read(kind, line, sources)
    assert refused.value.cause == cause and said in refused.value.explained(sources.words)


def test_traits_are_found_in_any_form_and_a_name_may_be_one(sources):
    ghost = making.read(
        "enemies", "Призрак, ДБ 5, невидимый, fast, механизм, кислота, босс. Он тих", sources, kept=["Призрак"]
    ).piece()
    assert (ghost.name, ghost.text, ghost.type, ghost.boss) == ({"ru": "Призрак"}, {"ru": "Он тих."}, "machine", True)
    assert (ghost.features, ghost.damage, ghost.melee, ghost.ranged) == (("fast", "invisible"), ("acid",), 0, 5)
    assert making.read("enemies", "Страж-7 раны 6", sources).name == "Страж-7"
    assert making.read("enemies", "Чёрный как смоль, раны 6", sources).name == "Чёрный как смоль"


def test_every_feature_can_be_asked_for_by_its_name_in_either_language(sources):
    for key, feature in sources.station.features.items():
        for name in feature.name.values():
            enemy = making.read("enemies", f"Брат, {name}", sources).piece()
            assert (enemy.features, enemy.remedy is not None) == ((key,), key == "invulnerable"), name


def test_one_made_from_another_keeps_what_the_line_leaves_out(sources):
    original = next(it for it in sources.station.enemies.values() if it.name["ru"] == "Комендант")
    copy = making.read("enemies", "Брат как Комендант раны 9", sources).piece()
    assert (copy.name, copy.wounds, copy.ranged, copy.moves.keys()) == (
        {"ru": "Брат"},
        9,
        original.ranged,
        original.moves.keys(),
    )
    gun = making.read("items", "Ружьё, как Обрез. Дедово", sources).piece()
    assert gun.passive and gun.text["ru"].startswith("Дедово.") and "2 кубика" in gun.text["ru"]


def test_a_later_line_changes_only_what_it_says(sources):
    first = making.read("enemies", JONATHAN[0], sources)
    assert making.read("enemies", "раны 8, быстрый", sources, first).fields == first.fields | {
        "wounds": 8,
        "features": ["fast"],
    }
    assert making.read("enemies", "имя: Брат Фома", sources, first).fields == first.fields | {"name": "Брат Фома"}
    longer = making.read("rooms", "Мощь 1: Сдвинуть", sources, making.read("rooms", CHAPEL[0], sources)).piece()
    assert (longer.name, [it.check.attribute for it in longer.options.values()]) == (
        {"ru": "Часовня"},
        ["mind", "might"],
    )


def test_a_scene_names_pieces_from_the_notebook_and_the_station_and_prose_stays_prose(sources):
    line = (
        "Зал. Ум, честь и совесть. На входе: враг Ионафан ×2. Пси: успех: враг убегает, вещь Дедов наган, вещь аптечка"
    )
    scene = making.read("rooms", line, sources, kept=["Ум", "враг убегает"])
    room, (enemy, item) = scene.piece(), sources.notebook
    assert room.text == {"ru": "Ум, честь и совесть."} and [(it.spawn, it.count) for it in room.enter] == [
        (enemy.key, 2)
    ]
    success = room.options["way1"].success
    assert (success.text, [it.give for it in success.effects]) == (
        {"ru": "Враг убегает."},
        [item.key, "cabin_first_aid"],
    )
    assert scene.needs.keys() == {enemy.key, item.key}


@pytest.mark.parametrize("code", languages())
def test_every_example_can_be_read_as_it_is_printed(sources, code):
    def example(kind):
        return html.unescape(re.search("<code>(.*)</code>", locale(code).plain(f"invent.example.{kind}"), re.DOTALL)[1])

    enemy, item, room = (making.read(kind, example(kind), sources).piece() for kind in routes.INVENTION_KINDS)
    assert (enemy.wounds, enemy.features, item.bonus, item.price) == (6, ("invisible",), 2, 5)
    assert room.options["way1"].failure.effects[0].harm == 2
    sheet = heroes.read(whole(example("sheet")), sources, {})
    assert (sheet.type, sheet.kit[0], len(sheet.kit)) == ("marksman", "cabin_first_aid", 2)
    assert sheet.stats == {"might": 2, "control": 4, "mind": 3, "psi": 0, "defence": 2, "wounds": 7}


@pytest.mark.slow
def test_no_line_makes_the_parser_raise(sources):
    rng = random.Random(17)
    listed = [text for code in languages() for key, text in templates(code).items() if key.startswith("vocabulary.")]
    bits = [word.strip("* ") for text in listed for word in text.split(",")]
    bits += [
        *",;:.—-+=«»\"'()\n×*<>&{}#\\",
        "",
        "  ",
        "0",
        "1",
        "2",
        "6",
        "-3",
        "+2",
        "9" * 30,
        "4d6",
        "🎲",
        "ß",
        "İ",
        "\ud7ff",
    ] * 6
    bits += ["Ионафан", "Комендант", "Обрез", "невидимый", "неуязвимость", "стрелок", "хромота", "я" * 45, "٣"] * 5
    known, read = [*JONATHAN, *REVOLVER, *CHAPEL], 0
    earlier = {"enemies": JONATHAN[0], "items": REVOLVER[0], "rooms": CHAPEL[0]}
    earlier = {kind: making.read(kind, line, sources) for kind, line in earlier.items()}
    for _ in range(scaled(100)):
        words = rng.choice(known).split(" ") if rng.random() < 0.6 else []
        for _ in range(rng.randrange(7)):
            words[(at := rng.randint(0, len(words))) : at + rng.randrange(2)] = [rng.choice(bits)]
        line = rng.choice([" ", " ", ", ", ""]).join(words)
        read_roll(line)
        for kind in (*routes.INVENTION_KINDS, "sheet"):
            typed, kept = line, []
            # Whichever buttons are pressed, the questions come to an end.
            for _ in range(60):
                try:
                    if kind == "sheet":
                        heroes.read(whole(typed, kept), sources, {})
                    else:
                        making.read(kind, typed, sources, rng.choice([None, None, earlier[kind]]), kept)
                    read += 1
                except Question as question:
                    assert sources.words.plain(f"invent.question.{question.cause}", words=question.span.words)
                    typed, kept = question.answered(rng.choice(question.choices))
                    continue
                except Unreadable as error:
                    assert error.explained(sources.words)
                break
            else:
                pytest.fail(f"{kind}: {line!r} became {typed!r}")
    assert read > 200
