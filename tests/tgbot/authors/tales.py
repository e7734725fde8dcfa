"""Scenarios whose heroes cannot lose, a station with the Sphere close by, and an author's hands."""

import re
from collections import Counter

import yaml

import scenarios
from engine.content import Content
from tests.support.adventures import release
from tests.support.players import play_until, reach
from tests.support.world import ANYA, station_stories

LABEL, LINE, PROSE = 40, 300, 900
UNBEATABLE = [{"dice": 20}, {"soak": 20}]
LAMP = {
    "items": {
        "lamp": {
            "name": "Лампа",
            "text": "Греет.",
            "kind": "gear",
            "tier": 0,
            "price": 7,
            "use": {"effects": [{"status": "warm"}, {"give": "wick"}]},
        },
        "wick": {"name": "Фитиль", "text": "Тлеет.", "kind": "gear", "tier": 0, "price": 2},
    },
    "statuses": {"warm": {"name": "Согрет", "text": "Тепло.", "lasts": "expedition"}},
    "start": {"give": "lamp"},
}


def near_sphere(**changes):
    """The bundled content with the Sphere behind the fourth door, and these fields of the station replaced."""
    content = station_stories()
    tuning = content.station.tuning.model_copy(update={"sphere_curve": (0, 0, 0, 100)})
    return Content(
        station=content.station.model_copy(update={"tuning": tuning, **changes}), scenarios=content.scenarios
    )


def plain_tale(edition="первая", **fields):
    """Empty rooms. Every text names its edition."""
    room = {"name": f"Отсек, {edition}", "hint": f"Дверь, {edition}", "text": f"Пусто, {edition}."}
    return {
        "format": 1,
        "id": "tale",
        "name": f"Сказка, {edition}",
        "intro": f"Начало, {edition}.",
        "station_rooms": False,
        "passive": UNBEATABLE,
        "rooms": {f"room{n}": dict(room) for n in range(12)},
        "finale": {"end": {"name": "Финал", "text": f"Сфера, {edition}."}},
        "epilogues": {"only": {"name": "Эпилог", "text": f"Конец, {edition}."}},
    } | fields


def full_tale(say, *, foes=1, statuses=1):
    """Has every kind of text there is. `say(kind, limit)` writes each."""

    def named(kind, limit=PROSE):
        return {"name": say(f"{kind}.name", LABEL), "text": say(f"{kind}.text", limit)}

    def told(kind, effects=()):
        return {"text": say(kind, PROSE), "effects": list(effects)}

    def scene(kind):
        option = {"label": say("option", LABEL), "check": {"attribute": "might"}}
        return named(kind) | {
            "sense": say("sense", LINE),
            "moments": {"a": told("moment"), "b": {"text": say("moment", LINE)}},
            "options": {
                f"option{n}": option | {"success": told("success", [{"salvage": 1}]), "failure": told("failure")}
                for n in range(5)
            },
            "bypass": {"label": say("bypass.label", LABEL), "text": say("bypass.text", PROSE)},
        }

    held = [f"status{n}" for n in range(statuses)]
    beat = scene("beat") | {"passed": told("passed"), "failed": told("failed")}
    remedy = {"clue": say("clue", LINE), "label": say("remedy.label", LABEL), "text": say("remedy.text", LINE)}
    enemy = named("enemy") | {"type": "other", "damage": "kinetic", "wounds": 1, "melee": 1, "tier": 0}
    gear = named("item", LINE) | {"kind": "gear", "tier": 0, "use": {"effects": {"boost": 1}}}
    return plain_tale(
        name=say("name", LABEL),
        about=say("about", LINE),
        intro=say("intro", PROSE),
        found=say("found", PROSE),
        twist=say("twist", LINE),
        retreat=say("retreat", PROSE),
        wipe=say("wipe", PROSE),
        meters={
            f"meter{n}": {"name": say("meter", LABEL), "text": say("meter.text", LINE), "limit": 1000} for n in range(3)
        },
        start=[
            *({"mark": f"meter{n}", "by": 100} for n in range(3)),
            *({"give": f"item{n}", "to": "party"} for n in range(statuses // 2 + 1)),
        ],
        triggers={
            "each": {
                "at": "room_enter",
                "once": "expedition",
                "text": say("trigger", LINE),
                "effects": [{"status": status, "to": "party"} for status in held],
            }
        },
        rooms={f"room{n}": scene("room") | {"hint": say("hint", LABEL)} for n in range(12)},
        beats={"first": beat | {"depth": 1, "enter": {"complication": True}}, "second": beat | {"depth": 2}},
        complications={"own": named("complication", LINE) | {"effects": {"loot": 1}}},
        items={f"item{n}": gear for n in range(statuses // 2 + 1)},
        statuses={status: named("status", LINE) | {"lasts": "expedition"} for status in held},
        features={f"feature{n}": named("feature", LINE) for n in range(min(statuses, 23))},
        enemies={
            "foe": enemy
            | {
                "features": ["invulnerable", *(f"feature{n}" for n in range(min(statuses, 23)))],
                "remedy": remedy | {"attribute": "might"},
            }
        },
        finale={"end": scene("stage") | {"enter": {"spawn": "foe", "count": foes, "scale": False, "statuses": held}}},
        epilogues={"only": named("epilogue")},
    )


def as_file(tale):
    return yaml.safe_dump(tale, allow_unicode=True, sort_keys=False).encode()


def shelve(w, tale, author=ANYA):
    """Store it as an accepted upload, without the seconds that the checking process takes."""
    report = scenarios.read_scenario(as_file(tale), "tale.yaml", w.content)
    assert [fault.format("en") for fault in report.faults] == []
    return release(w.services, author, report.scenario)


async def send(w, data, name="tale.yaml", author=ANYA):
    """Returns the bot's last answer."""
    w.tg.send_document(author, author, name, data)
    await w.settle()
    return w.last(author)


async def shelf(w, *path, author=ANYA):
    await w.say(author, author, "/scenarios")
    return await w.open(author, w.last(author), *path)


async def play(w, name="Сказка"):
    await shelf(w, name, "Играть")


async def remove(w, name="Сказка", author=ANYA):
    return await shelf(w, name, "Удалить", "Да, удалить", author=author)


async def choices(w, user, chat):
    return (await tour(w, user, chat, "scenarios"))["scenarios"]


async def finish(w, chat, users, **options):
    await play_until(w, chat, users, lambda: w.table(chat).state.expedition is None, **options)


async def turn_back(w):
    """The Sphere would retire the lone hero, so go home from the first doors."""
    await reach(w, ANYA, [ANYA], "doors")
    await w.open(ANYA, w.card(ANYA), "В Хаб", "Да, возвращаемся")
    await finish(w, ANYA, [ANYA])


async def tour(w, user, chat, *first):
    """Open every screen that can be reached from these routes, two of each sort. Returns what they showed."""
    table = w.table(chat)
    await w.say(user, user, f"/start t{table.id}-{first[0]}" if table.is_group else "/play")
    panel = w.last(user) if table.is_group else w.card(user)
    routes, sorts, shown = list(first), Counter(), {}
    for route in routes:
        await w.tap(user, panel, f"{'p' if table.is_group else 'm'}:{table.id}:{table.state.decision}::{route}")
        buttons = [button for row in panel.buttons for button in row]
        shown[route] = "\n".join([panel.text, *(button.text for button in buttons)])
        for button in buttons:
            found = re.fullmatch(r"[pm]:.*:(([a-z]+)[-0-9]*)", button.data or "")
            if found and found[1] not in routes and sorts[found[2]] < 2:
                sorts[found[2]] += 1
                routes.append(found[1])
    if not table.is_group:
        await w.say(user, user, "/play")
    return shown


def written_id(w, scenario_id, chat=ANYA):
    """Returns the id that the author gave to the chapter that the table plays under this one."""
    library = w.services.library
    return library.scenario(library.part_played(w.table(chat).content_key, scenario_id).digest).id


def link_in(message):
    return re.search(r"start=(a-\w+)", message.text)[1]
