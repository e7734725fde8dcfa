"""A GM and three players on a small station where nothing depends on luck: heroes are tough and enemies feeble."""

import re

from engine.content import Content
from engine.state import dump_state
from tests.support import engine_content as make
from tests.support.players import called
from tests.support.world import ANYA, BORIS, GLEB, GROUP, USERS, VIKA, labels
from tgbot.tables.moves import read_move

GM = GLEB
PLAYERS = (ANYA, BORIS, VIKA)
TOUGH = 12


def _named(build, name, **fields):
    return build(name=name, text=f"{name}: описание.", **fields)


def _scene(build, name, label, effects=(), **fields):
    return _named(build, name, options={"go": make.option(effects=effects) | {"label": label}}, **fields)


def _story(key, name):
    beats = {
        "log": _scene(make.piece, "Журнал", "Прочесть", depth=50),
        "voice": _scene(make.piece, "Голос", "Ответить", depth=60),
    }
    return make.scenario(key, name=name, beats=beats, finale={"vault": _scene(make.piece, "Хранилище", "Взять")})


def station():
    remedy = {"label": "Обесточить", "clue": "Его питает кабель.", "attribute": "mind", "text": "Гул стихает."}
    rooms = {f"hall{n}": _scene(make.room, f"Коридор {n}", "Осмотреть", hint=f"Люк {n}", tier=1) for n in range(12)}
    plain = make.content(
        types={"grunt": make.hero_type(name="Боец", wounds=TOUGH)},
        rooms=rooms | {"safe": _scene(make.room, "Тайник", "Вскрыть", {"loot": 9})},
        enemies={
            "rat": _named(make.enemy, "Крыса", tier=1, melee=1, wounds=40),
            "golem": _named(make.enemy, "Голем", melee=1, wounds=37, features="invulnerable", remedy=remedy),
        },
        features={"invulnerable": _named(make.piece, "Литой корпус", passive={"rule": "invulnerable"})},
        complications={"alarm": _named(make.piece, "Сирена", effects={"loot": 1})},
        items={
            "medkit": _named(make.item, "Аптечка", kind="consumable", use={"target": "ally", "effects": {"heal": 2}}),
            "relic": _named(make.item, "Реликвия", price=7, tier=1),
        },
        scenarios={key: _story(key, name) for key, name in (("first", "Первая смена"), ("second", "Вторая смена"))},
    )
    names = ("Вега", "Ким", "Лис", "Сойка", "Тень", "Якорь", "Шторм", "Эхо")
    callsigns = {f"sign{n}": {"ru": name} for n, name in enumerate(names)}
    return Content(station=plain.station.model_copy(update={"callsigns": callsigns}), scenarios=plain.scenarios)


class Crew:
    def __init__(self, world, chat=GROUP, thread=None, gm=GM):
        self.w, self.chat, self.thread, self.gm = world, chat, thread, gm

    async def gather(self, *, depart=True):
        """Аня hosts, and lets the GM in."""
        await self.w.party(PLAYERS, self.chat, self.thread, depart=False)
        await self.w.say(self.gm, self.gm, "/gm")
        await self.say(self.gm, "/gm")
        await self.press(ANYA, "Пустить")
        if depart:
            await self.order("На станцию")
        return self

    @property
    def state(self):
        return self.w.table(self.chat, self.thread or 0).state

    @property
    def snapshot(self):
        return dump_state(self.state)

    @property
    def card(self):
        return self.w.card(self.chat, self.thread)

    @property
    def story(self):
        return self.w.story(self.chat, None, self.thread)

    @property
    def events(self):
        rows = self.w.services.store.history.since(self.w.table(self.chat, self.thread or 0).id, 0)
        return [event for row in rows for event in read_move(row).events]

    @property
    def console(self):
        shown = self.w.messages(self.gm)
        return next((message for message in reversed(shown) if message.buttons), shown[-1])

    @property
    def owing(self):
        """Those whom the card waits for."""
        return called(self.card, USERS) if self.awaited else []

    @property
    def awaited(self):
        """The first of them, if there is one."""
        return called(self.card, [None, *USERS])[0]

    def seat(self, user):
        return self.w.table(self.chat, self.thread or 0).member(user).seat

    def hero(self, user):
        return self.state.players[self.seat(user)].hero

    def callsign(self, user):
        return self.w.table(self.chat, self.thread or 0).content.station.callsigns[self.hero(user).callsign]["ru"]

    def has_attacked(self, user):
        return bool(re.search(f"{self.callsign(user)} (бьёт|стреляет)", self.story))

    async def say(self, user, text, **options):
        return await self.w.say(user, self.chat, text, thread_id=self.thread, **options)

    async def press(self, user, label):
        return await self.w.press(user, self.card, label)

    async def pick(self, user, label):
        tap = await self.press(user, label)
        assert not tap.text or tap.text.startswith("✔"), tap.text

    async def move(self, label):
        """By each of those whom the card waits for, until the wait closes."""
        assert self.owing, self.card.text
        for user in self.owing:
            await self.pick(user, label)
            if "✔" not in self.card.text:
                return

    async def tap(self, *path):
        """On the console, from the page that it shows. Nothing on the way may be refused."""
        for label in path:
            tap = await self.w.press(self.gm, self.console, label)
            assert not tap.text, tap.text
        return self.console

    async def order(self, *path):
        """From the console's first page, which every other page must lead back to."""
        for _ in range(4):
            if not self.console.text.startswith("Пульт мастера"):
                await self.tap("Пульт" if "Пульт" in labels(self.console) else "Назад")
        return await self.tap(*path)

    async def write(self, text):
        await self.w.say(self.gm, self.gm, text)

    async def give(self, user, line):
        """In reply to the player in the group, and then from the preview."""
        await self.say(self.gm, f"/item {line}", reply_to=(await self.say(user, "дайте")).id)
        await self.tap(labels(self.console)[0])

    async def fight(self, enemy="Крыса"):
        await self.order("Враги", "Добавить", enemy, "Ввести в бой")

    async def bleed(self, user, duration="90"):
        said = await self.say(user, "ой")
        await self.say(self.gm, f"/bleed {duration}", reply_to=said.id)

    async def untimed(self):
        await self.order("Настройки", "Без часов")
