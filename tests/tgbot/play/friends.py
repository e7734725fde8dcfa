"""Three friends with no GM, on a small station whose rooms are all alike, so that a test knows what it will meet."""

import re
from contextlib import asynccontextmanager

from tests.support import engine_content as make
from tests.support.world import ANYA, BORIS, GROUP, NAMES, USERS, VIKA, labels, world
from tgbot.tables.moves import read_move

PLAYERS = (ANYA, BORIS, VIKA)
CALLSIGNS = ("Вега", "Ким", "Лис", "Сойка", "Тень", "Якорь", "Шторм", "Эхо")
TYPES = {
    "brute": make.hero_type(wounds=12, attributes={"might": 6, "control": 1, "mind": 1, "defence": 3}),
    "thief": make.hero_type(wounds=12, attributes={"might": 1, "control": 6, "mind": 1, "defence": 3}),
    "seer": make.hero_type(wounds=12, attributes={"might": 1, "control": 1, "mind": 1, "psi": 3, "defence": 3}),
}
"""A party's heroes differ in Type, so it has one of each."""
OPTIONS = {
    "force": make.option("might", {"loot": 5}) | {"label": "Взломать"},
    "think": make.option("mind", {"loot": 1}) | {"label": "Подумать"},
}


def station(room=(), enemy=None, types=TYPES, contracts=(), **fields):
    """With an `enemy`, every room begins with a fight against one."""
    plain = {"tier": 1, "options": OPTIONS} | ({"enter": {"spawn": "rat"}} if enemy is not None else {}) | dict(room)
    rooms = {f"hall{n}": make.room(name=f"Коридор {n}", hint=f"Люк {n}.", **plain) for n in range(12)}
    for key, it in rooms.items():
        it["sense"] = it.get("sense") and it["sense"].format(key)
    rat = make.enemy(**{"name": "Крыса", "tier": 1, "melee": 1, "wounds": 40, "initiative": 0} | (enemy or {}))
    medkit = make.item("consumable", name="Аптечка", use={"target": "ally", "effects": {"heal": 20}})
    extra = {"callsigns": {f"sign{n}": name for n, name in enumerate(CALLSIGNS)}, "contracts": dict(contracts)}
    return make.content(rooms=rooms, enemies={"rat": rat}, items={"medkit": medkit}, types=types, extra=extra, **fields)


def name(user):
    return NAMES[USERS.index(user)]


def has_struck(callsign, text):
    """Whether a sentence tells of this hero's attack, with its dice and what came of it."""
    return bool(re.search(rf"^{callsign} (бьёт|стреляет)[^:]*: [1-6].* — (Крыса .*|мимо)\.$", text, re.MULTILINE))


def mentioned(html):
    return [int(user) for user in re.findall(r"tg://user\?id=(\d+)", html)]


class Friends:
    def __init__(self, w):
        self.w = w

    @property
    def table(self):
        return self.w.table(GROUP)

    @property
    def state(self):
        return self.table.state

    @property
    def card(self):
        return self.w.card(GROUP)

    @property
    def story(self):
        return self.w.story(GROUP)

    @property
    def awaited(self):
        """Those whom the card's last line names."""
        last = self.card.text.rsplit("\n", 1)[-1]
        return [user for user in USERS if last.startswith("Ждём") and name(user) in last]

    @property
    def doors(self):
        return [label.split(" · ")[0] for label in labels(self.card) if label.startswith("Люк")]

    def seat(self, user):
        return self.table.member(user).seat

    def hero(self, user):
        return self.state.players[self.seat(user)].hero

    def callsign(self, user):
        return CALLSIGNS[int(self.hero(user).callsign.removeprefix("sign"))]

    def players_of(self, *types):
        return [next(user for user in PLAYERS if self.hero(user).type == key) for key in types]

    def events(self, kind):
        moves = map(read_move, self.w.services.store.history.since(self.table.id, 0))
        return [event for move in moves for event in move.events if isinstance(event, kind)]

    async def press(self, user, label):
        """Returns the toast."""
        return (await self.w.press(user, self.card, label)).text

    async def pick(self, label, *users):
        """By default for everyone whom the card waits for, until the wait closes."""
        decision = self.state.decision
        for user in users or self.awaited:
            if self.state.decision == decision:
                toast = await self.press(user, label)
                assert toast.startswith("✔"), toast

    async def next_room(self):
        await self.pick("Не лезть")
        await self.pick(self.doors[0])

    async def open(self, user, *path):
        return await self.w.open(user, self.card, *path)

    async def settings(self, user, *path):
        return await self.open(user, "Меню", "Настройки", *path)

    async def secrets(self, user):
        """Returns every alert, as someone reads them who taps until there is no more."""
        alerts = []
        while not alerts or re.search(r"\d+/\d+ · .*$", alerts[-1]):
            tap = await self.w.press(user, self.card, "Тайна")
            assert tap.alert and not tap.url
            alerts.append(tap.text)
        return alerts

    async def abandon(self):
        await self.settings(ANYA, "Прервать", "Да, прервать")


@asynccontextmanager
async def friends(folder, content, users=PLAYERS, settings=(), **options):
    """They are in the first room. Аня has pressed the labels in `settings` before setting out."""
    async with world(folder, content=content, **options) as w:
        made = Friends(w)
        await w.say(ANYA, GROUP, "/play")
        for user in users[1:]:
            await w.advance(20 * w.pacing)
            await made.press(user, "Сесть за стол")
        for label in settings:
            await made.settings(ANYA, label)
        await w.advance(20 * w.pacing)
        await made.press(ANYA, "На станцию")
        await w.advance(20 * w.pacing)
        yield made
        w.assert_sound()
