"""Contracts, pockets and what Пси senses: their owner reads them in the group, and nobody else before their time."""

import logging
import re
from random import Random

import pytest

import scenarios
from engine import events as ev
from engine.state import Agenda
from locales import languages
from tests.support import engine_content as make
from tests.support.world import ANYA, BORIS, GLEB, GROUP, NAMES, VIKA, labels, world
from tests.tgbot.languages.proofreading import flaws
from tests.tgbot.play.friends import PLAYERS, Friends, friends, name, station
from tgbot.telegram import text

pytestmark = pytest.mark.slow


def with_secrets(mark="", room=(), **fields):
    """Each secret is one word that is found nowhere else. Only the first contract can be kept."""
    contracts = {
        f"deal{n}": {
            "name": f"NAME{n}{mark}",
            "text": f"TEXT{n}{mark}",
            "at_most" if n == 0 else "at_least": {"rests": 9},
        }
        for n in range(3)
    }
    return station({"sense": f"SENSE{{}}{mark}X"} | dict(room), contracts=contracts, **fields)


SECRETS = with_secrets()


def contract_of(f, user):
    return f.state.expedition.agendas[f.seat(user)].contract.removeprefix("deal")


def sense(f):
    return f"SENSE{f.state.expedition.node.room}X"


@pytest.mark.parametrize("code", languages())
async def test_every_bundled_contract_is_read_whole_in_alerts_by_someone_who_never_wrote_to_the_bot(tmp_path, code):
    async with world(tmp_path, names=NAMES if code == "ru" else "ABCDEFG") as w:
        await w.party()
        f, contracts = Friends(w), scenarios.bundled().station.contracts
        w.services.registry.set_language(f.table, code)
        shown, trip = len(w.tg.calls), f.state.expedition
        trip.pockets[f.hero(BORIS).uid] = 1000
        for key, contract in contracts.items():
            trip.agendas[f.seat(BORIS)] = Agenda(key, f.seat(VIKA) if contract.has_ward else 0)
            alerts = await f.secrets(BORIS)
            assert all(text.units(it) <= text.TOAST_LIMIT and not flaws(it, code) for it in alerts), alerts
            whole = " ".join(re.sub(r"\n\n\d+/\d+.*$", "", it) for it in alerts)
            assert contract.name[code] in whole and contract.text[code] in whole, alerts
            assert f"💰 {contract.pay}" in whole and "💰 1000" in whole
            assert (f.table.member(VIKA).name in re.findall(r"\w+", whole)) >= contract.has_ward
        assert len(contracts) >= 30
        assert {call.method for call in w.tg.calls[shown:]} <= {"answerCallbackQuery", "getUpdates"}


async def test_alerts_begin_again_after_the_last_after_a_pause_and_in_a_new_room(tmp_path):
    async with friends(tmp_path, with_secrets(room={"sense": "SENSE{}X " + "очень " * 40})) as f:
        (seer,) = f.players_of("seer")
        first, *others = await f.secrets(seer)
        assert sense(f) in first and others and await f.press(seer, "Тайна") == first
        await f.w.advance(50)
        assert await f.press(seer, "Тайна") == first
        await f.next_room()
        assert sense(f) in await f.press(seer, "Тайна")
        assert "Вы не за столом" in await f.press(GLEB, "Тайна")


async def test_only_a_hero_with_psi_senses_and_may_pass_it_on(tmp_path):
    async with friends(tmp_path, SECRETS) as f:
        seer, brute = f.players_of("seer", "brute")
        assert f"{f.callsign(seer)} что-то чует" in f.card.text and sense(f) not in f.story
        assert sense(f) in str(await f.secrets(seer)) and sense(f) not in str(await f.secrets(brute))
        assert "нужно Пси" in await f.press(brute, "Рассказать")
        await f.pick("Взломать", brute)
        await f.press(seer, "Рассказать")
        assert f"{f.callsign(seer)} делится предчувствием. {sense(f)}" in f.card.text
        assert "что-то чует" not in f.card.text and not any("Рассказать" in it for it in labels(f.card))
        assert seer in f.awaited and brute not in f.awaited, "telling is no pick, and the picks stand"


async def test_what_is_behind_an_unread_door_goes_on_its_button_only_once_it_is_passed_on(tmp_path):
    toll = {"label": "Лезть", "effects": {"harm": 1}}
    async with friends(tmp_path, with_secrets(room={"bypass": toll})) as f:
        (seer,) = f.players_of("seer")
        await f.pick("Лезть")
        while not (unread := [it for it in labels(f.card) if "❔" in it]):
            await f.pick(f.doors[0])
            await f.pick("Лезть")
        assert all(it.endswith("❔") for it in unread) and "даром не пройти" in str(await f.secrets(seer))
        await f.press(seer, "Рассказать")
        assert sum(it.endswith("❔🚧") for it in labels(f.card)) == len(unread)


async def test_a_clumsy_pocket_is_seen_by_all(tmp_path):
    clumsy = {"clumsy": make.hero_type(wounds=12, attributes={"might": 1})}
    async with friends(tmp_path, station(types=clumsy)) as f:
        while not (caught := [it for it in f.events(ev.Pocketed) if not it.points]):
            await f.pick("В карман")
            await f.pick(f.doors[0])
        assert f"{f.callsign(f.table.user_at(caught[0].who.seat))} суёт что-то в карман" in f.story


async def test_the_ending_shows_every_secret_and_pays_for_those_that_were_kept(tmp_path):
    async with friends(tmp_path, SECRETS) as f:
        (thief,) = f.players_of("thief")
        dealt = {user: contract_of(f, user) for user in PLAYERS}
        assert "У каждого свой контракт" in f.card.text
        for _ in range(4):
            assert "Для всех вы стоите в стороне" in await f.press(thief, "В карман")
            assert f"{name(thief)} — не лезть" in f.card.text
            await f.next_room()
        pocket = sum(it.points for it in f.events(ev.Pocketed))
        assert f"В кармане 💰 {pocket}" in str(await f.secrets(thief)) and not f.state.expedition.loot
        assert f"💰 {pocket}" not in f.card.text
        await f.pick("Не лезть")
        assert "NAME" not in f.story
        await f.pick("В Хаб")
        shown = f.story.partition("Кто что скрывал")[2].splitlines()
        for user, n in dealt.items():
            kept, line = n == "0", next(it for it in shown if f"{name(user)}, «NAME{n}». TEXT{n}" in it)
            assert ("Исполнено: 💰 15" if kept else "Не вышло") in line and (f"В кармане 💰 {pocket}" in line) == (
                user == thief
            )
            assert f.hero(user).points == 15 * kept + pocket * (user == thief)


async def test_the_host_may_turn_contracts_off(tmp_path):
    async with friends(tmp_path, SECRETS, settings=["Контракты"]) as f:
        (brute,) = f.players_of("brute")
        assert "Новых тайных контрактов не будет" in f.story and "У каждого свой контракт" not in f.story
        assert "нет тайн" in await f.press(brute, "Тайна")
        assert "Это решает Аня" in (await f.w.press(BORIS, await f.settings(BORIS), "Контракты")).text
        await f.abandon()
        assert "Кто что скрывал" not in f.story
        await f.settings(ANYA, "Контракты")
        await f.press(ANYA, "На станцию")
        assert "Контракт «NAME" in str(await f.secrets(brute))


class Witness:
    """Gathers all that each person has been sent: every version of every message, each toast, and each file."""

    def __init__(self, w):
        self.w, self._calls, self._files = w, 0, set()

    def news(self):
        """Returns who can read what, since it was last asked. None stands for everyone."""
        tg, found = self.w.tg, []
        tappers = {tap.id: tap.user_id for tap in tg.taps}
        for params in (call.params for call in tg.calls[self._calls :] if call.method != "getUpdates"):
            reader = tappers.get(str(params.get("callback_query_id"))) if "chat_id" not in params else None
            reader = reader or (params.get("chat_id", 0) > 0 and params["chat_id"]) or _receiver(params)
            found.append((reader, str([params.get(it) for it in ("text", "caption", "media", "reply_markup")])))
        self._calls = len(tg.calls)
        for chat in tg.chats.values():
            for message in (it for it in chat.messages.values() if it.file and it.file.id not in self._files):
                self._files.add(message.file.id)
                reader = chat.id if chat.private else message.ephemeral_for
                found.append((reader, message.file.data.decode(errors="replace")))
        return found


def _receiver(params):
    return params.get("receiver_user_id") or (params.get("ephemeral_message_parameters") or {}).get("receiver_user_id")


POCKET_WORDS = ("Для всех вы стоите", "незаметно кладёт", "В кармане")
LEFT_ALONE = ("Выйти", "мастером", "Настройки", "Сесть", "Реплика", "Имя", "В Хаб", "Бежать")


async def browse(f, rng, user):
    """Follows a few buttons from the card into the person's own panels."""
    message = await f.open(user, rng.choice([it for it in labels(f.card) if it in ("Меню", "Герой", "Ещё…")]))
    for _ in range(2):
        onward = [it.text for row in message.buttons for it in row if it.data and it.data[0] in "pA"]
        if onward := [it for it in onward if not any(word in it for word in LEFT_ALONE)]:
            message = await f.w.open(user, message, rng.choice(onward))


async def wander(f, rng):
    luck, user = rng.random(), rng.choice((*PLAYERS, GLEB))
    if luck < 0.15:
        await f.press(user, "Тайна")
    elif luck < 0.3:
        await browse(f, rng, user)
    elif luck < 0.33:
        await f.w.say(user, GROUP, rng.choice(("/chronicle", "/play", "/hero")))
    else:
        moves = [it.text for row in f.card.buttons for it in row if it.data[0] == "a"]
        moves = [it for it in moves if not any(word in it for word in LEFT_ALONE)]
        weights = [4 if "В карман" in it or "Бить" in it else 0.3 if "Рассказать" in it else 1 for it in moves]
        await f.press(rng.choice(f.awaited) if luck < 0.9 else user, rng.choices(moves, weights)[0])


@pytest.mark.parametrize(("seed", "classic", "by_post"), [(1, False, False), (2, True, False), (3, False, True)])
async def test_no_secret_reaches_another_seat_before_its_time(tmp_path, caplog, seed, classic, by_post):
    caplog.set_level(logging.DEBUG)
    content = with_secrets(room={"enter": {"spawn": "rat", "chance": 30}}, enemy={"wounds": 2})
    async with friends(tmp_path, content, settings=["Неспешный"] * by_post, classic=classic, seed=str(seed)) as f:
        rng, witness, read = Random(seed), Witness(f.w), set()
        for user in PLAYERS if by_post else ():
            await f.settings(user, "Звать меня в личку", "Звать сюда")
        (seer,) = f.players_of("seer")
        owners = {f"{part}{contract_of(f, user)}": {user} for user in PLAYERS for part in ("NAME", "TEXT")}
        owners |= {f"SENSE{room}X": {seer} for room in content.station.rooms} | {"там тихо": {seer}}

        def check():
            told = {f"SENSE{it.path.split('.')[1]}X" for it in f.events(ev.Sensed) if it.path}
            tried = {tap.user_id for tap in f.w.tg.taps if tap.data.split(":")[3].startswith("pocket")}
            for reader, said in witness.news():
                for secret in (it for it in owners if it in said and it not in told):
                    assert reader in owners[secret], (secret, reader, said)
                    read.add(secret[:4])
                if any(word in said for word in POCKET_WORDS):
                    assert reader in tried, (reader, said)
                for points in re.findall(r"В кармане 💰 (\d+)", said):
                    assert int(points) == f.state.expedition.pockets[f.hero(reader).uid], (reader, said)
                    read.add("pocket")

        while f.state.expedition.depth < 6 or f.state.phase != "doors":
            await wander(f, rng)
            if "SENS" not in read and f.state.phase == "room":
                await f.secrets(seer)
            check()
        for user in PLAYERS:
            await f.secrets(user)
        for command in ("/map", "/chronicle"):
            await f.w.say(GLEB, GROUP, command)
        check()
        assert read >= {"NAME", "TEXT", "SENS", "pocket"}, "the owners have read their secrets, so the witness works"

        await f.pick("В Хаб", *[user for user in PLAYERS if f.seat(user) not in f.state.picks] or PLAYERS)
        await f.w.say(GLEB, GROUP, "/chronicle")
        told = {it.path.split(".")[1] for it in f.events(ev.Sensed) if it.path}
        ending = " ".join(said for _, said in witness.news())
        assert "NAME0" in ending and set(re.findall(r"SENSE(\w+?)X", ending)) <= told, "a silence is kept for good"
    assert caplog.records and not re.search(r"NAME\d|TEXT\d|SENSE|deal\d|pocket|карман", caplog.text, re.IGNORECASE)


async def test_two_games_that_differ_only_in_their_secrets_look_the_same_to_the_others(tmp_path):
    async def seen_by_the_others(mark, aside, first_thought):
        (folder := tmp_path / mark).mkdir()
        async with friends(folder, with_secrets(mark, enemy={"wounds": 1})) as f:
            (thief,), witness = f.players_of("thief"), Witness(f.w)
            others = [user for user in PLAYERS if user != thief]
            witness.news()
            await f.w.press(thief, await f.open(thief, "Ещё…"), first_thought)
            for user in others:
                await f.open(user, "Ещё…", "Герой")
            await f.pick("Бить", thief)
            while f.state.expedition.fight:
                await f.pick("Бить")
            await f.pick(aside, thief)
            for user in others:
                await f.open(user, "Герой")
                await f.pick("Не лезть", user)
            for user in others:
                await f.open(user, "Герой", "Вещи")
            for command in ("/map", "/chronicle"):
                await f.w.say(others[0], GROUP, command)
            assert [bool(it.points) for it in f.events(ev.Pocketed)] == [True] * (aside == "В карман")
            return [(reader, said) for reader, said in witness.news() if reader != thief]

    honest = await seen_by_the_others("A", "Не лезть", "Бить до конца")
    assert len(honest) > 20 and honest == await seen_by_the_others("B", "В карман", "Прикрыть")
