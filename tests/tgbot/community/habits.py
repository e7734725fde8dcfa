"""A station on which each ending is a few taps away, and the taps that lead to them."""

import scenarios
from engine.content import Content
from tests.support import engine_content as make
from tests.support.players import press_by_anyone
from tests.support.world import GROUP, USERS, labels
from tests.tgbot.gm import crew
from tgbot.tables.table import DAILY_THREAD

DAY = 24 * 3600
TO_MIDNIGHT = 13 * 3600
"""The test clock starts at 11:00 on a Friday, in Moscow."""
OTHER_GROUP = -1001000000002
FORUM = -1001000000009


def station():
    """Each room holds 5 loot and a way to die, and the third door leads to the Sphere."""
    plain, bundled = crew.station(), scenarios.bundled().station
    options = {
        "search": make.option(effects={"loot": 5}) | {"label": "Осмотреть"},
        "jump": make.option(effects={"wound": 20, "to": "party"}) | {"label": "Прыгнуть"},
    }
    rooms = {
        key: type(room).model_validate(room.model_dump(exclude_defaults=True) | {"options": options})
        for key, room in plain.station.rooms.items()
    }
    quiet = {
        key: it.model_copy(update={"passive": (), "triggers": {}, "start": ()}) for key, it in bundled.twists.items()
    }
    changes = {
        "rooms": rooms,
        "tuning": plain.station.tuning.model_copy(update={"sphere_curve": (0, 0, 0, 100), "remains_chance": 100}),
        "items": plain.station.items | {key: bundled.items[key] for key in bundled.heirlooms},
        "twists": quiet,
        **{name: getattr(bundled, name) for name in ("hazards", "heirlooms", "achievements")},
    }
    return Content(station=plain.station.model_copy(update=changes), scenarios=plain.scenarios)


STATION = station()


def attempt(w, user):
    return w.table(user, DAILY_THREAD)


async def forum(w, player):
    """Returns two topics: one with this player's table in its lobby, and one with no table."""
    w.tg.add_group(FORUM, "Форум", members=list(USERS), forum=True)
    game, chatter = w.tg.add_topic(FORUM, "Игра"), w.tg.add_topic(FORUM, "Флуд")
    await w.party((player,), FORUM, game, depart=False)
    return game, chatter


async def press(w, chat, users, *path):
    """Each label is pressed by one after another, until its wait closes."""
    for label in path:
        for n in range(len(users)):
            await press_by_anyone(w, chat, users[n:], label)
            if not w.table(chat).state.picks:
                break


async def go_home(w, chat, users, rooms=1):
    """From the first room. It scores 7 a room for a lone hero."""
    await press(w, chat, users, "Осмотреть", *["Люк", "Осмотреть"] * (rooms - 1))
    if len(users) > 1:
        await press(w, chat, users, "В Хаб")
    else:
        await w.open(users[0], w.card(chat), "В Хаб", "Да, возвращаемся")
    for user in users:
        if "Поровну" in labels(w.card(chat)):
            await w.press(user, w.card(chat), "Поровну")


async def take_sphere(w, chat, users):
    """From the first room, for 173 points at hazard 0."""
    await press(w, chat, users, *["Осмотреть", "Люк"] * 3, "Взять")


async def begin_daily(w, user, label="Зачётная"):
    await w.say(user, user, "/daily")
    return await w.press(user, w.last(user), label)


async def top(w, user, chat=GROUP):
    await w.advance(20)
    await w.say(user, chat, "/top")
    return w.last(chat)


async def profile(w, user, *path):
    await w.say(user, user, "/profile")
    return (await w.open(user, w.last(user), *path)).text


def last_summary(w, chat):
    return [it for it in w.messages(chat) if "Хроника" in labels(it)][-1]


async def share(w, user, chat=None):
    """Returns the picture of the chat's last ending."""
    await w.press(user, last_summary(w, chat or user), "Поделиться")
    return [it for it in w.messages(chat or user) if it.photo][-1]
