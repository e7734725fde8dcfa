"""Short stories with forks, whose heroes cannot lose."""

from tests.tgbot.authors.tales import as_file, plain_tale


def scene(name, **fields):
    return {"name": name, "text": "Текст.", **fields}


def check(name, depth, **fields):
    option = {"label": "Лезть", "check": {"attribute": "might"}, "success": {"text": "Да."}}
    return scene(name, depth=depth, options={"go": option}, **fields)


def first_chapter(**fields):
    options = {
        "free": {"label": "Выпустить", "success": {"text": "Да.", "effects": [{"join": "nina"}, {"mark": "kind"}]}},
        "rob": {"label": "Обобрать", "success": {"text": "Да.", "effects": {"mark": "noise"}}},
    }
    beats = {
        "cabin": scene({"ru": "Кабина", "en": "Cabin"}, depth=1, choice=True, options=options),
        "stairs": check("Лестница", 2, one_of="down", when={"took": {"cabin": "free"}}),
        "shaft": check("Шахта", 2, one_of="down"),
        "crowd": check("Давка", 3, when={"party_at_least": 5}),
    }
    story = {
        "name": "Лифт",
        "campaign": "Лифтёрша",
        "sphere_curve": [0, 0, 0, 100],
        "characters": {"nina": {"name": "Нина"}},
        "meters": {"noise": {"name": "Шум"}},
        "beats": beats,
        "epilogues": {"good": scene("Вместе", when={"marks": {"kind": 1}}), "plain": scene("Пешком")},
        "memories": {"saved": {"text": "Вы выпустили Нину.", "when": {"companion": "nina"}}},
    }
    return plain_tale(**story | fields)


def second_chapter():
    epilogues = {"good": scene("Конечная", when={"remembers": "saved"}), "plain": scene("Одни")}
    return plain_tale(id="sequel", name="Крыша", after="tale", sphere_curve=[0, 100], epilogues=epilogues)


def campaign():
    return as_file(first_chapter()) + b"---\n" + as_file(second_chapter())


def tangle(name):
    """As many cards as a scenario may have, with beats that are skipped or come late."""
    beats = {f"wide{n}": check(name, 1, one_of="wide") for n in range(9)}
    beats |= {"late": check(name, 2, when={"depth_at_least": 5})}
    beats |= {f"b{n}": check(name, 3 + n // 2, when={"met": f"wide{n % 9}"}) for n in range(20)}
    long = {"any_of": [{"passed": key} for key in list(beats)[:24]]}
    return plain_tale(
        name=name,
        sphere_curve=[0] * 14 + [100],
        rooms={f"room{n}": scene("Отсек", hint="Дверь") for n in range(30)},
        beats=beats,
        finale={f"stage{n}": scene(name, **({"when": {"met": f"wide{n - 1}"}} if n else {})) for n in range(10)},
        epilogues={f"end{n}": scene(name, when=long | {"loot_at_least": 20 - n}) for n in range(11)}
        | {"last": scene(name)},
        memories={f"kept{n}": {"text": name * 7, "when": long} for n in range(12)},
    )
