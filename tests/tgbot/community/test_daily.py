"""The station of the day: one scored attempt, beside the campaign."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest

from engine import actions as act
from engine.state import dump_state
from tests.support.players import obvious, play_until
from tests.support.trouble import forget
from tests.support.world import ANYA, BORIS, GROUP, VIKA, button, game_of, labels, world
from tests.tgbot.community.habits import (
    DAY,
    STATION,
    TO_MIDNIGHT,
    attempt,
    begin_daily,
    go_home,
    press,
    profile,
    take_sphere,
    top,
)
from tgbot.delivery import action_codes
from tgbot.delivery.callbacks import CardAction
from tgbot.features.profile.rows import ProfileRows

pytestmark = pytest.mark.slow


def scored(w, user):
    return [(it.day, it.points) for it in ProfileRows(w.services.store.db).results(user) if it.kind == "daily"]


async def test_two_people_meet_the_same_station_through_different_options_and_fights(tmp_path):
    async with world(tmp_path) as w:
        doors, fights = {ANYA: {}, BORIS: {}}, {ANYA: set(), BORIS: set()}

        def door_labels(user, card):
            table = attempt(w, user)
            rooms = game_of(table).pieces.rooms
            hints = tuple(rooms[key].hint["ru"] for key in table.view().trip.doors)
            return [it for it in labels(card) if it.startswith(hints)]

        def watching(user, choose):
            def pick(card):
                fights[user] |= {it.enemy for it in game_of(attempt(w, user)).foes}
                if attempt(w, user).state.phase == "doors" and (shown := door_labels(user, card)):
                    doors[user].setdefault(attempt(w, user).state.expedition.at, [it.split(" · ")[0] for it in shown])
                return choose(card)

            return pick

        def contrary(card):
            """The last door and the second approach."""
            shown, phase = labels(card), attempt(w, BORIS).state.phase
            if phase == "doors":
                return door_labels(BORIS, card)[-1]
            return shown[1] if phase == "room" and "%" in shown[1] else obvious(card)

        for user, choose in ((ANYA, obvious), (BORIS, contrary)):
            await begin_daily(w, user)
            await play_until(
                w, user, [user], lambda user=user: not attempt(w, user).state.expedition, choose=watching(user, choose)
            )
        both = doors[ANYA].keys() & doors[BORIS].keys()
        assert len(both) >= 4 and all(doors[ANYA][depth][:2] == doors[BORIS][depth][:2] for depth in both)
        assert all(fights.values()) and fights[ANYA] != fights[BORIS]
        w.assert_sound()


@pytest.mark.parametrize("classic", [False, True])
async def test_it_leaves_the_campaign_alone_and_ends_with_a_result_that_spoils_nothing(w):
    await w.solo()
    campaign, card = dump_state(w.table(ANYA).state), w.card(ANYA)
    await begin_daily(w, ANYA)
    await w.say(ANYA, ANYA, "/hero")
    assert w.card(ANYA).id == w.feed(attempt(w, ANYA)).message_id and "Защита с бронёй" in w.card(ANYA).text
    await w.press(ANYA, w.card(ANYA), "К игре")
    await take_sphere(w, ANYA, [ANYA])
    result = w.last(ANYA)
    assert "Станция дня · 15 января" in result.text and "Сфера у меня" in result.text and "173 очка" in result.text
    assert not re.search("Коридор|Хранилище|Отсек|смена", result.text)
    shared = parse_qs(urlsplit(button(result, "Поделиться").url).query)
    assert shared["text"][0] in result.text and shared["url"][0].endswith("?start=daily")
    assert dump_state(w.table(ANYA).state) == campaign
    assert not (await w.press(ANYA, card, "Осмотреть")).text and w.table(ANYA).state.expedition.loot == 5


async def test_the_result_says_what_share_of_the_day_s_players_it_beats(w):
    await begin_daily(w, ANYA)
    await go_home(w, ANYA, [ANYA])
    assert "Других результатов пока нет" in w.last(ANYA).text
    await begin_daily(w, BORIS)
    await take_sphere(w, BORIS, [BORIS])
    await begin_daily(w, VIKA)
    await go_home(w, VIKA, [VIKA], rooms=2)
    assert "Лучше, чем у 50% игроков (всего нас 3)" in w.last(VIKA).text
    await forget(w, BORIS)
    await w.say(VIKA, VIKA, "/daily")
    assert "14 очков — лучше, чем у 100%" in w.last(VIKA).text


async def test_later_attempts_are_practice_on_the_same_station(w):
    await begin_daily(w, ANYA)
    first_room = attempt(w, ANYA).state.expedition.node.room
    await press(w, ANYA, [ANYA], "Прыгнуть")
    await w.open(ANYA, w.last(ANYA), "Станция дня", "Тренировка")
    assert attempt(w, ANYA).state.expedition.node.room == first_room
    await take_sphere(w, ANYA, [ANYA])
    assert "тренировка" in w.last(ANYA).text and [points for _, points in scored(w, ANYA)] == [2]
    assert "Аня — 2 (станция дня)" in (await top(w, ANYA)).text


async def test_a_restart_and_old_buttons_give_no_second_attempt(w):
    await w.say(ANYA, ANYA, "/daily")
    entrance, start = w.last(ANYA), button(w.last(ANYA), "Зачётная").data
    await w.say(ANYA, ANYA, "/daily")
    second_entrance = w.last(ANYA)
    await w.tap(ANYA, second_entrance, start)
    await press(w, ANYA, [ANYA], "Осмотреть")
    table_id, state = attempt(w, ANYA).id, dump_state(attempt(w, ANYA).state)
    await w.restart()
    await w.tap(ANYA, entrance, start)
    await w.say(ANYA, ANYA, "/daily")
    await w.say(ANYA, ANYA, "/start daily")
    assert (attempt(w, ANYA).id, dump_state(attempt(w, ANYA).state)) == (table_id, state)

    old_card, door = w.card(ANYA), button(w.card(ANYA), "Люк").data
    await press(w, ANYA, [ANYA], "Люк", "Прыгнуть")
    assert "уже сработала" in (await w.tap(ANYA, entrance, start)).text and attempt(w, ANYA).id == table_id
    await begin_daily(w, ANYA, "Тренировка")
    assert "уже закончилась" in (await w.tap(ANYA, old_card, door)).text
    assert not attempt(w, ANYA).state.daily.scored and len(scored(w, ANYA)) == 1


async def test_there_is_no_seat_for_a_gm_and_so_no_undo(w):
    await begin_daily(w, ANYA)
    await press(w, ANYA, [ANYA], "Прыгнуть")
    table = attempt(w, ANYA)
    before = dump_state(table.state)
    for action in (act.TakeSeat(), act.Join(), act.Depart()):
        data = CardAction(table_id=table.id, stamp=table.view(1).stamp(action), action=action_codes.encode(action))
        assert (await w.tap(ANYA, w.last(ANYA), data.pack())).text
    undo = CardAction(table_id=table.id, stamp=table.state.serial, action=action_codes.UNDO)
    assert (await w.tap(ANYA, w.last(ANYA), undo.pack())).text and dump_state(table.state) == before


@pytest.mark.parametrize("finished", [False, True])
async def test_deleting_one_s_data_gives_no_second_attempt_and_the_mark_goes_with_the_day(w, finished):
    await begin_daily(w, ANYA)
    await press(w, ANYA, [ANYA], "Прыгнуть" if finished else "Осмотреть")
    await w.say(ANYA, ANYA, "/settings")
    assert "хеш" in (await w.open(ANYA, w.last(ANYA), "Удалить мои данные")).text
    await w.press(ANYA, w.last(ANYA), "Да, удалить")
    db = w.services.store.db
    kept = {table.name: table.count for table in db.tables if table.count}
    assert kept.keys() <= {
        "meta",
        "contents",
        "seen_updates",
        "days",
        "attempts",
        "sqlite_sequence",
        "_sqlite_migrations",
    }
    ((mark,),) = db.execute("SELECT mark FROM attempts")

    await w.restart()
    await begin_daily(w, ANYA, "Тренировка")
    await take_sphere(w, ANYA, [ANYA])
    assert scored(w, ANYA) == []
    await w.advance(TO_MIDNIGHT + 1)
    assert not any(mark in file.read_bytes() for file in w.db.parent.glob("silence.db*"))
    await begin_daily(w, ANYA)
    assert attempt(w, ANYA).state.daily.scored


async def test_the_day_turns_in_mid_run(w):
    await w.advance(TO_MIDNIGHT - 60)
    await begin_daily(w, ANYA)
    await begin_daily(w, BORIS)
    await press(w, ANYA, [ANYA], "Осмотреть")
    yesterday, doors = attempt(w, ANYA).state.daily.day, labels(w.card(ANYA))
    await w.say(VIKA, VIKA, "/daily")
    await w.advance(120)
    await w.restart()

    await w.say(ANYA, ANYA, "/daily")
    assert "Станция за 15 января не пройдена" in w.last(ANYA).text
    await w.press(ANYA, w.last(ANYA), "Закончить прежнюю")
    assert labels(w.card(ANYA)) == doors
    await press(w, ANYA, [ANYA], "Люк", "Прыгнуть")
    await begin_daily(w, ANYA)
    await go_home(w, ANYA, [ANYA])
    assert scored(w, ANYA) == [(yesterday, 4), (yesterday + 1, 7)]
    assert "2 дня подряд" in await profile(w, ANYA)

    await begin_daily(w, BORIS, "Бросить и начать")
    assert "Бросить станцию за 15 января?" in w.last(BORIS).text and attempt(w, BORIS).state.daily.day == yesterday
    await w.press(BORIS, w.last(BORIS), "Да, бросить")
    assert attempt(w, BORIS).state.daily.day == yesterday + 1
    assert attempt(w, BORIS).state.daily.scored and scored(w, BORIS) == []
    # Yesterday's entrance shows today's station before it starts anything.
    assert (await w.press(VIKA, w.last(VIKA), "Зачётная")).text and "16 января" in w.last(VIKA).text
    assert attempt(w, VIKA) is None


async def test_a_clock_set_back_gives_no_second_attempt(w):
    await begin_daily(w, ANYA)
    await go_home(w, ANYA, [ANYA])
    await w.advance(DAY)
    await w.stop()
    w.clock.time -= DAY
    await w.start()
    await begin_daily(w, ANYA, "Тренировка")
    assert not attempt(w, ANYA).state.daily.scored


async def test_content_is_fixed_for_the_day_and_nothing_of_the_campaign_applies(w):
    await w.solo(BORIS)
    await press(w, BORIS, [BORIS], "Прыгнуть", "Новый герой", "На станцию")
    await take_sphere(w, BORIS, [BORIS])
    await begin_daily(w, ANYA)
    w.content = STATION.model_copy(update={"scenarios": {"second": STATION.scenarios["second"]}})
    await w.restart()
    await begin_daily(w, BORIS)
    first, second = attempt(w, ANYA), attempt(w, BORIS)
    assert first.content_key == second.content_key != w.services.library.base_key
    assert first.state.players[1].hero == second.state.players[1].hero and second.state.remains is None
    await w.advance(DAY)
    await begin_daily(w, VIKA)
    assert attempt(w, VIKA).content_key == w.services.library.base_key


async def test_the_day_turns_in_the_operator_s_zone(tmp_path):
    async with world(tmp_path, content=STATION, settings={"silence_timezone": "america/los_angeles"}) as w:
        await w.say(ANYA, ANYA, "/daily")
        assert "15 января" in w.last(ANYA).text and "через 1 дн" in w.last(ANYA).text


async def test_in_a_group_it_leads_to_the_private_chat(w):
    await w.say(ANYA, GROUP, "/daily")
    w.tg.open_link(BORIS, button(w.last(GROUP), "Станция дня").url)
    await w.settle()
    await w.press(BORIS, w.last(BORIS), "Зачётная")
    assert "Отсек 1" in w.card(BORIS).text


async def test_the_link_gives_its_language_to_a_newcomer_and_to_nobody_else(w):
    await w.solo(depart=False)
    await w.party((BORIS,), depart=False)
    await w.press(BORIS, w.card(GROUP), "English")
    await w.say(VIKA, GROUP, "/daily")
    for user in (VIKA, ANYA):
        w.tg.open_link(user, button(w.last(GROUP), "Daily station").url)
    await w.say(BORIS, BORIS, "/start daily-xx")
    assert all("Станция дня" in w.last(user).text for user in (ANYA, BORIS))
    await w.restart()
    (entrance,) = w.messages(VIKA)
    await w.press(VIKA, entrance, "Scored attempt")
    assert attempt(w, VIKA).language == "en"


async def test_the_entrance_has_a_button_for_the_other_language(w):
    await w.say(VIKA, VIKA, "/start daily")
    await w.press(VIKA, w.last(VIKA), "English")
    await w.restart()
    (entrance,) = w.messages(VIKA)
    assert "Station of the day" in entrance.text
    await w.press(VIKA, entrance, "Scored attempt")
    assert attempt(w, VIKA).language == "en"


@pytest.mark.parametrize("started_from", ["the card", "a new entrance"])
async def test_practice_leaves_the_scored_result_and_its_share_button(w, started_from):
    await begin_daily(w, ANYA)
    await go_home(w, ANYA, [ANYA])
    card = w.last(ANYA)
    share = button(card, "Поделиться").url
    await w.press(ANYA, card, "Станция дня")
    await (w.press(ANYA, card, "Тренировка") if started_from == "the card" else begin_daily(w, ANYA, "Тренировка"))
    (kept,) = (it for it in w.messages(ANYA) if it.id == card.id)
    assert "7 очков" in kept.text and [it.url for row in kept.buttons for it in row] == [share]
    assert not attempt(w, ANYA).state.daily.scored


async def test_a_result_that_beats_nobody_is_not_compared(w):
    for user, rooms in ((BORIS, 2), (ANYA, 1)):
        await begin_daily(w, user)
        await go_home(w, user, [user], rooms)
    assert not re.search("%|Других результатов", w.last(ANYA).text)
    assert "Ваш результат: 7 очков. " in (await w.open(ANYA, w.last(ANYA), "Станция дня")).text
