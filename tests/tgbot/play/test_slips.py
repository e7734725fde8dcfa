"""No double tap does anything irreversible, and a question names what will be lost."""

from itertools import count

import pytest
from msgspec.structs import replace

from engine import actions as act
from engine import events as ev
from engine import orders as gm
from engine.content import Content
from engine.content.scenes import Room
from engine.state import copy_state
from tests.support import engine_content as make
from tests.support.adventures import release
from tests.support.trouble import commit, hero_of, move, seat_gm, set_out, turn_back_at_once
from tests.support.world import ANYA, BORIS, GROUP, VIKA, ZOYA, button, world
from tests.tgbot.community.habits import share
from tests.tgbot.gm.crew import TOUGH, station
from tgbot.features.adventures.logic import sharing
from tgbot.features.daily import logic as daily
from tgbot.features.inventions.logic.notebook import Notebook
from tgbot.features.play.screens import keyboard
from tgbot.features.results.rows import LinkRows
from tgbot.tables.moves import read_move
from tgbot.ui import routes, routing
from tgbot.ui.registry import SCREENS


def with_a_gate(content):
    """Nobody has the dice for its one option, so the party must think of something."""
    gate = make.room(options={"sense": make.option("psi", needs=3)}, bypass={"label": "label", "effects": {"harm": 1}})
    rooms = content.station.rooms | {"gate": Room.model_validate(gate)}
    return Content(station=content.station.model_copy(update={"rooms": rooms}), scenarios=content.scenarios)


STATION = with_a_gate(station())
UPLOAD = type(STATION.scenarios["first"]).model_validate(make.scenario("own"))


@pytest.fixture
async def w(tmp_path):
    async with world(tmp_path, content=STATION) as made:
        yield made


async def order(w, *orders):
    for each in orders:
        commit(w, ZOYA, each)
    await w.settle()


async def to_the_finale(w, chat):
    table = w.table(chat)
    table.state.expedition.sphere_override = 100
    for kind in (act.WalkOn, act.OpenDoor):
        decision, action = table.decision, table.view().offered(kind)[0]
        while table.decision == decision:
            commit(w, table.user_at(table.view().waiting_for[0]), action, chat)
    await w.settle()


async def test_leaving_as_the_last_hero_standing_says_that_the_hero_stays(w):
    await w.party([ANYA, BORIS])
    await seat_gm(w)
    await order(w, gm.ShiftWounds(hero_of(w, BORIS).uid, TOUGH))
    stays = f"{STATION.station.callsigns[hero_of(w, ANYA).callsign]['ru']} останется с отрядом"
    await w.say(ANYA, GROUP, "/leave")
    assert stays in w.last(GROUP).text
    question = await w.open(ANYA, w.card(GROUP), "Меню", "Выйти из игры")
    assert stays in question.text and len(w.table(GROUP).state.seats) == 2
    await w.press(ANYA, question, "Да, выйти")
    assert w.table(GROUP).state.expedition and hero_of(w, BORIS).health == "bleeding"


async def test_letting_go_names_the_dying_and_the_healer(w):
    await w.party()
    await seat_gm(w)
    await order(w, gm.ShiftWounds(hero_of(w, VIKA).uid, TOUGH))
    question = await w.open(ANYA, w.card(GROUP), "Проститься")
    assert ("умрёт" in question.text, "Лечить ещё есть чем" in question.text) == (True, True)
    assert hero_of(w, VIKA).health == "bleeding" and "Лечи" not in w.card(GROUP).text
    await w.press(ANYA, question, "Да, проститься")
    assert hero_of(w, VIKA).health == "bleeding" and "Аня — проститься" in w.card(GROUP).text
    await w.open(BORIS, w.card(GROUP), "Проститься", "Да, проститься")
    assert w.table(GROUP).state.totals.deaths == 1


async def test_throwing_away_the_only_weapon_asks_first_and_leads_back_to_the_pack(w):
    await w.solo(depart=False)
    question = await w.open(ANYA, w.card(ANYA), "Герой", "Вещи", "name", "Выбросить")
    assert "Замены у героя нет" in question.text and "melee" in hero_of(w, ANYA, ANYA).equipped
    assert (await w.open(ANYA, question, "Да, выбросить")).text.startswith("Вещи")
    assert "melee" not in hero_of(w, ANYA, ANYA).equipped


@pytest.mark.parametrize("chat", [ANYA, GROUP], ids=["solo", "group"])
async def test_turning_back_in_the_finale_says_that_the_sphere_is_given_up(w, chat):
    await (w.party() if chat == GROUP else w.solo())
    await to_the_finale(w, chat)
    await w.open(ANYA, w.card(chat), "Меню", "В Хаб")
    assert "Сфера останется на станции" in w.card(chat).text


async def test_a_refused_second_tap_says_why_and_a_later_one_works(w):
    await w.solo()
    question = await w.open(ANYA, w.card(ANYA), "Меню", "Настройки", "Удалить мои данные")
    toasts = []
    for seconds in (0.25, 0.25, 0.5):
        await w.advance(seconds)
        toasts.append(w.tg.tap(ANYA, question, button(question, "Да, удалить").data))
        await w.settle()
    assert (["двойное нажатие" in tap.text for tap in toasts], w.table(ANYA)) == ([True, True, False], None)


@pytest.mark.parametrize("chat", [ANYA, GROUP], ids=["solo", "group"])
async def test_a_double_tap_on_a_play_button_makes_one_move(tmp_path, chat):
    async with world(tmp_path, content=STATION, pacing=True) as w:
        await (set_out(w, users=(ANYA,)) if chat == GROUP else w.solo())
        table = w.table(chat)
        for _ in range(4):
            await w.advance(20)
            serial = table.state.serial
            w.tg.tap(*move(w, chat))
            await w.advance(0.3)
            second = w.tg.tap(*move(w, chat))
            await w.settle()
            assert table.state.serial == serial + 1 and "двойное нажатие" in second.text


async def test_when_the_hero_on_the_console_dies_its_buttons_do_not_become_another_s(w):
    await w.party([ANYA, BORIS])
    await seat_gm(w)
    victim = hero_of(w, BORIS).uid
    await w.say(ZOYA, ZOYA, f"/start t{w.table(GROUP).id}-{routes.GmHero(victim).pack()}")
    await order(w, gm.ShiftWounds(victim, TOUGH), gm.ShiftWounds(victim, 1))
    assert hero_of(w, BORIS).health == "dead"
    assert not [it for row in w.last(ZOYA).buttons for it in row if it.data.startswith("A:")]


async def share_own_ending(w):
    """Ends Аня's solo expedition, and returns the token of its link."""
    await turn_back_at_once(w, ANYA)
    await w.advance(60)
    await share(w, ANYA)
    return LinkRows(w.services.store.db).of_user(ANYA)[0].token


class DoubleTapper:
    """Visits each kind of screen that a person can reach, and the card each time, and taps every button twice."""

    def __init__(self, w):
        self.w, self.visited, self.second_taps, self.caught = w, set(), 0, 0

    def _routes_from_the_card(self, table, seat):
        contexts = self.w.services.contexts
        ui = contexts.for_seat(table, seat, on_card=not table.is_group)
        rows, seen = keyboard.rows(contexts.for_card(table)), set()
        while rows:
            for target in [it.target for it in rows.pop(0)]:
                if isinstance(target, act.Action) and ui.view.allows(target) and ui.view.loss(target):
                    target = routes.Confirm(target.checksum())
                if isinstance(target, routes.Route) and target not in seen and len(seen) < 400:
                    seen.add(target)
                    if (drawn := routing.draw(ui, target)) and drawn.route == target:
                        rows += drawn.screen.rows
                        yield (
                            target,
                            ui.view.loss(drawn.screen.rows[0][0].target).kind
                            if isinstance(target, routes.Confirm)
                            else None,
                        )

    async def sweep(self, chat, user):
        w, table = self.w, self.w.table(chat)

        async def open_card():
            w.services.cards.repost(table)
            await w.settle()
            return w.card(chat)

        await self.tap_all(table, user, open_card)
        for route, variant in list(self._routes_from_the_card(table, table.member(user).seat)):
            await self.visit(table, user, route, variant)

    async def visit(self, table, user, route, variant=None):
        async def open_route():
            if table.is_group:
                await self.w.say(user, user, f"/start t{table.id}-{route.pack()}")
            else:
                self.w.services.cards.repost(table, route)
                await self.w.settle()
            return self.w.last(user)

        differs_in_a_group = table.is_group and route in (routes.More(), routes.Settings())
        if (kind := (type(route), variant, differs_in_a_group)) not in self.visited:
            self.visited.add(kind)
            await self.tap_all(table, user, open_route)

    async def tap_all(self, table, user, open_screen):
        w, saved = self.w, copy_state(table.state)
        for place in count():
            message = await open_screen()
            places = [(r, c) for r, row in enumerate(message.buttons) for c in range(len(row))]
            if place >= len(places):
                return
            row, column = places[place]
            first, height = message.buttons[row][column], len(message.buttons)
            # Their first tap is meant, and would leave nothing to go on with.
            if first.data and not first.text.startswith("Да, удалить"):
                await self._tap_twice(
                    table, user, message, first.data, (row, row - height), (column + 0.5) / len(message.buttons[row])
                )
                table.state = replace(copy_state(saved), serial=table.state.serial)
                w.services.registry.set_language(table, "ru")

    async def _tap_twice(self, table, user, message, data, rows, across):
        w, chat = self.w, message.chat_id
        w.clock.move_to(w.clock.now() + 1)
        w.tg.tap(user, message, data)
        await w.settle()
        w.clock.move_to(w.clock.now() + 0.25)
        # The finger stays where it was, whichever way the message has grown, and if a new one has come.
        screens = dict.fromkeys([message, w.last(chat, user)])
        under = {
            (it, it.buttons[r][int(across * len(it.buttons[r]))].data)
            for it in screens
            for r in rows
            if -len(it.buttons) <= r < len(it.buttons)
        }
        serial, uploads = table.state.serial, w.services.store.contents.uploads(user)
        taps = [w.tg.tap(user, *each) for each in sorted(under, key=lambda it: (it[0].id, str(it[1]))) if each[1]]
        await w.settle()
        self.second_taps += len(taps)
        self.caught += sum("двойное нажатие" in tap.text for tap in taps)
        events = [e for row in w.services.store.history.since(table.id, serial + 1) for e in read_move(row).events]
        harm = [e for e in events if isinstance(e, ev.Retired | ev.Sold | ev.Died | ev.ExpeditionEnded)]
        harm += [e for e in events if isinstance(e, ev.SeatChanged) and e.change in ("left", "ex_gm")]
        assert (harm, table.erased, w.services.store.contents.uploads(user)) == ([], False, uploads), data
        assert table.member(user)


async def visit_an_adventure(w, tapper):
    adventure = release(w.services, ANYA, UPLOAD)
    sharing.share(w.services, adventure)
    for route in (routes.Sharing, routes.Unshare, routes.PickGroup):
        await tapper.visit(w.table(ANYA), ANYA, route(adventure))


@pytest.mark.slow
async def test_no_second_tap_on_any_screen_erases_retires_discards_leaves_or_ends(w, monkeypatch):
    monkeypatch.setattr("tgbot.ui.summary.chart", lambda *_: None)  # Pictures are slow, and have no buttons.
    monkeypatch.setattr("tgbot.features.adventures.sending.attachments.StoryMaps.send", lambda *_: True)
    monkeypatch.setattr("tgbot.features.adventures.sending.checks.Checks.start", lambda *_: None)
    tapper = DoubleTapper(w)
    release(w.services, ANYA, UPLOAD)
    await w.solo()
    await tapper.sweep(ANYA, ANYA)
    await to_the_finale(w, ANYA)
    await tapper.sweep(ANYA, ANYA)

    await w.party()
    await seat_gm(w)
    commit(w, ANYA, act.SetPace("untimed"))
    table, heroes = w.table(GROUP), [hero_of(w, user).uid for user in (ANYA, BORIS, VIKA)]
    await order(w, gm.ShiftLoot(90), *(gm.GiveItem(uid, "relic") for uid in heroes))
    await order(w, gm.Whisper(1, table.view().next_text_id))
    await tapper.sweep(GROUP, ANYA)
    for route, command in (
        (routes.QuickEvents, "/event"),
        (routes.BleedPicker, "/bleed"),
        (routes.AnonymousAdmin, "/go"),
    ):

        async def open_picker(command=command):
            await w.say(ZOYA, GROUP, command, anonymous=command == "/go")
            return w.last(GROUP)

        tapper.visited.add((route, None, False))
        await tapper.tap_all(table, ZOYA, open_picker)
    await order(w, gm.Push("room", "gate"))
    for user in (ANYA, BORIS):
        commit(w, user, act.WalkOn())
    await tapper.sweep(GROUP, ANYA)
    await order(w, gm.ShiftWounds(heroes[2], TOUGH))
    await tapper.sweep(GROUP, ANYA)
    await order(
        w, gm.ShiftWounds(heroes[2], -3), gm.AddEnemy("rat"), gm.AddEnemy("golem"), gm.ShiftWounds(heroes[0], 2)
    )
    await order(w, gm.RevealStat(table.view().foes[0].who.uid, "type"))
    for user in (table.user_at(table.view().waiting_for[0]), ZOYA):
        await tapper.sweep(GROUP, user)
    await order(w, *(gm.RemoveEnemy(foe.who.uid) for foe in table.view().foes))
    await turn_back_at_once(w, GROUP)
    await tapper.sweep(GROUP, ANYA)
    for user in (ANYA, BORIS):
        commit(w, user, act.Ballot(0))
    await tapper.sweep(GROUP, ANYA)
    commit(w, ANYA, act.Retire(heroes[0]))
    await tapper.sweep(GROUP, ANYA)

    # These follow from an operation, a hazard level, a companion, a whisper and a search, and not from the card.
    for route in (routes.Top(), routes.Hazards(), routes.Questions()):
        assert routing.draw(w.services.contexts.for_seat(table, table.member(ANYA).seat), route).route == route
        await tapper.visit(table, ANYA, route)
    await tapper.visit(table, ANYA, routes.AnswerWhisper(table.state.master.seat))
    await tapper.visit(table, ZOYA, routes.GmGrant(heroes[1], 0))
    await w.say(BORIS, GROUP, "/do оглядываюсь")
    await tapper.visit(table, ZOYA, routes.GmAnswer(*table.state.master.wishes))
    await tapper.visit(table, ZOYA, routes.QuietConsole())
    await w.say(ZOYA, ZOYA, "/enemy Крыса x3")
    await tapper.visit(table, ZOYA, routes.GmLine(1))
    await w.say(ZOYA, ZOYA, "/enemy Брат Ионафан")
    for route in (routes.GmInvention, routes.GmFeatures, routes.GmAdjust):
        await tapper.visit(table, ZOYA, route(Notebook(w.services.store, ZOYA, "ru").entries()[0].id))
    commit(w, ZOYA, act.Depart())
    await order(w, gm.StartTimer(heroes[1], 5))
    await w.advance(120)
    assert hero_of(w, BORIS).health == "dead"
    await tapper.visit(table, BORIS, routes.LastWords())
    daily.begin(w.services, ANYA, "Аня", "ru")
    w.clock.move_to(w.clock.now() + 24 * 3600)
    await tapper.visit(w.table(ANYA), ANYA, routes.DropDaily())
    for route in (routes.FriendsStation(await share_own_ending(w)), routes.OwnLinks()):
        await tapper.visit(w.table(ANYA), ANYA, route)
    await visit_an_adventure(w, tapper)
    assert set(SCREENS) - {kind for kind, *_ in tapper.visited} == set()
    assert tapper.second_taps > 400 and tapper.caught > 10
