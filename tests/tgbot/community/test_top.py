"""Rankings: what counts, and where a person's name and results may show."""

import pytest

from tests.support.trouble import forget
from tests.support.world import ANYA, BORIS, GLEB, GROUP, VIKA, ZOYA, labels
from tests.tgbot.community.habits import (
    DAY,
    FORUM,
    OTHER_GROUP,
    TO_MIDNIGHT,
    begin_daily,
    forum,
    go_home,
    press,
    profile,
    take_sphere,
    top,
)
from tests.tgbot.gm.crew import Crew

pytestmark = pytest.mark.slow

TO_MORNING = TO_MIDNIGHT + 9 * 3600


def periods(message):
    """The lines under today, the week and all time."""
    return [part.splitlines()[1:] for part in message.text.split("\n\n")[1:4]]


def unranked(w):
    return w.table(GROUP).view().trip.unranked


async def play_daily(w, user, rooms=1):
    await begin_daily(w, user)
    await go_home(w, user, [user], rooms)


async def test_a_day_is_the_daily_attempt_and_the_best_expedition_and_longer_periods_add_days(w):
    await play_daily(w, ANYA)
    await w.solo()
    await go_home(w, ANYA, [ANYA], rooms=2)
    await press(w, ANYA, [ANYA], "На станцию")
    await go_home(w, ANYA, [ANYA])
    assert periods(await top(w, ANYA)) == [["1. Аня — 21 (станция дня: 7)"], ["1. Аня — 21"], ["1. Аня — 21"]]
    await w.advance(DAY)
    await play_daily(w, BORIS, rooms=3)
    assert periods(await top(w, BORIS))[:2] == [["1. Борис — 21 (станция дня)"], ["1. Аня — 21", "1. Борис — 21"]]
    await w.advance(2 * DAY)
    await play_daily(w, ANYA)
    assert periods(await top(w, VIKA)) == [
        ["1. Аня — 7 (станция дня)"],
        ["1. Аня — 7"],
        ["1. Аня — 28", "2. Борис — 21"],
    ]
    assert periods(await top(w, ANYA, ANYA))[2] == ["1. Аня — 28"]


@pytest.mark.parametrize("classic", [False, True])
async def test_private_results_show_only_where_their_owner_has_asked_and_until_they_hide(w):
    await w.party((ANYA, BORIS))
    await go_home(w, GROUP, [ANYA, BORIS])
    await w.solo()
    await take_sphere(w, ANYA, [ANYA])
    await play_daily(w, VIKA)
    assert periods(await top(w, BORIS))[2] == ["1. Аня — 7", "1. Борис — 7"]
    await w.open(VIKA, w.card(GROUP), "Меню", "Журнал")
    assert "Вика" not in (await top(w, BORIS)).text

    shown = await top(w, ANYA)
    assert periods(shown)[2] == ["1. Аня — 173", "2. Борис — 7"]
    await w.press(VIKA, shown, "Показать мои")
    await w.press(ANYA, shown, "Скрыть мои")
    assert periods(shown)[2] == ["1. Аня — 7", "1. Борис — 7", "1. Вика — 7"]
    assert "173" not in (await top(w, ANYA)).text

    assert periods(await top(w, BORIS, OTHER_GROUP)) == [["Пока пусто."]] * 3
    assert not any(name in w.story(OTHER_GROUP) for name in ("Аня", "Вика"))


async def test_leaving_the_chat_hiding_everywhere_and_deleting_one_s_data_each_end_it(w):
    for user in (ANYA, BORIS, VIKA):
        await play_daily(w, user)
        await top(w, user)
    w.tg.leave(GROUP, ANYA)
    await w.settle()
    assert "видны в 1 группе" in await profile(w, BORIS)
    assert "видны" not in await profile(w, BORIS, "Скрыть из всех")
    await forget(w, VIKA)
    assert periods(await top(w, GLEB)) == [["Пока пусто."]] * 3


async def test_someone_below_the_best_sees_their_own_place(w):
    for user in (ANYA, BORIS, VIKA, GLEB, ZOYA, 105):
        await play_daily(w, user, rooms=1 if user == ANYA else 2)
        await top(w, user)
    assert periods(await top(w, ANYA))[2][-1] == "6. Аня — 7"
    assert "Аня" not in str(periods(await top(w, BORIS))[2])


async def test_an_undone_ending_and_an_unranked_one_do_not_count(w):
    t = await Crew(w).gather()
    await press(w, GROUP, [ANYA, BORIS, VIKA], *["Осмотреть", "Люк"] * 3, "Взять")
    assert "Аня — 173" in (await top(w, GLEB)).text and "До неприличия" in await profile(w, ANYA, "Достижения")
    await t.order("Откат", "Откатить")
    assert "Аня" not in (await top(w, GLEB)).text and "Достижения: 0" in await profile(w, ANYA)
    await t.give(BORIS, "Дедов наган, ДБ +2")
    assert unranked(w) and "вне рейтинга" not in t.story.lower(), "a GM's table is not told of rankings"
    await t.move("Взять")
    assert "Аня" not in (await top(w, GLEB)).text
    assert "Сфер: 1" in await profile(w, ANYA)


async def test_a_ranking_follows_its_group_into_a_supergroup(w):
    w.tg.add_group(-5, "Малая", members=[ANYA, BORIS], supergroup=False)
    await w.party((ANYA, BORIS), -5)
    await go_home(w, -5, [ANYA, BORIS])
    await play_daily(w, ANYA)
    await top(w, ANYA, -5)
    upgraded = w.tg.upgrade(-5)
    await w.settle()
    await w.advance(DAY)
    await play_daily(w, ANYA)
    assert periods(await top(w, BORIS, upgraded))[2] == ["1. Аня — 21", "2. Борис — 7"]


def digests(w):
    return [message for message in w.messages(GROUP) if message.text.startswith("Итоги")]


async def test_the_daily_post_comes_once_when_asked_for_and_ends_with_one_tap(w):
    await play_daily(w, ANYA)
    await play_daily(w, BORIS)
    shown = await top(w, ANYA)
    await w.advance(TO_MORNING)
    assert digests(w) == []

    await w.press(ZOYA, shown, "Присылать итоги")
    assert "Не присылать итоги дня" in labels(shown)
    await play_daily(w, ANYA, rooms=2)
    await play_daily(w, BORIS)
    await w.advance(DAY - 3600)
    assert digests(w) == []
    await w.advance(3600)
    await w.restart()
    await w.advance(60)
    (post,) = digests(w)
    assert post.text == "Итоги за 16 января\n1. Аня — 14 (станция дня)"

    await w.advance(DAY)
    assert len(digests(w)) == 1, "nobody played"
    await w.press(ZOYA, post, "Не присылать")
    await play_daily(w, ANYA)
    await w.advance(DAY)
    assert len(digests(w)) == 1


async def test_a_second_undo_does_not_rank_an_undone_death(w):
    t, party = await Crew(w).gather(), [ANYA, BORIS, VIKA]
    await press(w, GROUP, party, "Осмотреть", "Люк", "Прыгнуть")
    for _ in range(2):
        await t.order("Откат", "Откатить")
    await press(w, GROUP, party, "Люк", *["Осмотреть", "Люк"] * 2, "Взять")
    assert t.state.ending == "sphere" and periods(await top(w, ANYA)) == [["Пока пусто."]] * 3


async def test_a_door_that_is_opened_and_undone_is_help_and_an_undone_option_is_not(w):
    t, party = await Crew(w).gather(), [ANYA, BORIS, VIKA]
    await press(w, GROUP, party, "Осмотреть")
    await t.order("Откат", "Откатить")
    assert not unranked(w)
    await press(w, GROUP, party, "Осмотреть", "Люк")
    for _ in range(2):
        await t.order("Откат", "Откатить")
        assert unranked(w) == "gm"


@pytest.mark.parametrize("loss", ["delete_topic", "close_topic"])
async def test_the_daily_post_moves_to_the_game_s_topic_when_its_own_is_lost(w, loss):
    game, chatter = await forum(w, ANYA)
    await w.say(VIKA, FORUM, "/top", thread_id=chatter)
    await w.press(ANYA, w.last(FORUM), "Присылать итоги")
    getattr(w.tg, loss)(FORUM, chatter)
    for _ in range(2):
        await play_daily(w, VIKA)
        await w.advance(DAY)
    assert [it.thread_id for it in w.messages(FORUM) if it.text.startswith("Итоги")] == [game, game]
    # Only a failed call shows that a topic has been deleted.
    assert len(w.tg.refusals) == (loss == "delete_topic")
    w.tg.refusals.clear()


async def test_after_rejoining_asking_is_enough_unless_one_had_hidden(w):
    for user in (ANYA, BORIS):
        await play_daily(w, user)
        shown = await top(w, user)
    await w.press(BORIS, shown, "Скрыть мои")
    for user in (ANYA, BORIS):
        w.tg.leave(GROUP, user)
        w.tg.join(GROUP, user)
    assert periods(await top(w, BORIS))[2] == ["Пока пусто."]
    assert periods(await top(w, ANYA))[2] == ["1. Аня — 7"]


async def test_in_private_it_counts_what_was_played_in_groups(w):
    await w.party((ANYA, BORIS))
    await go_home(w, GROUP, [ANYA, BORIS])
    assert periods(await top(w, ANYA, ANYA)) == [["1. Аня — 7"]] * 3


async def test_hiding_from_all_rankings_hides_a_groups_own_results_too_until_one_comes_back(w):
    await w.party((ANYA, BORIS))
    await go_home(w, GROUP, [ANYA, BORIS])
    await profile(w, ANYA, "Скрыть из всех")
    await w.party((ANYA,), OTHER_GROUP)
    await go_home(w, OTHER_GROUP, [ANYA])
    assert periods(await top(w, ANYA))[2] == ["1. Борис — 7"]
    assert periods(await top(w, ANYA, OTHER_GROUP))[2] == ["Пока пусто."]
    assert periods(await top(w, ANYA, ANYA))[2] == ["1. Аня — 7"]
    await profile(w, ANYA, "Вернуться в рейтинги")
    assert periods(await top(w, BORIS))[2] == ["1. Аня — 7", "1. Борис — 7"]


async def test_it_follows_a_new_name_and_tells_namesakes_apart(w):
    await w.party((ANYA, BORIS))
    await go_home(w, GROUP, [ANYA, BORIS])
    w.tg.add_user(BORIS, "Аня")
    await w.say(BORIS, BORIS, "/start")
    first, second = periods(await top(w, VIKA))[2]
    assert first != second and "Аня" in first and "Аня" in second


async def test_the_journals_button_does_what_the_command_does(w):
    await play_daily(w, VIKA)
    await w.party((ANYA,), depart=False)
    opened = await w.open(VIKA, w.card(GROUP), "Меню", "Журнал", "Рейтинг")
    assert periods(opened)[2] == ["1. Вика — 7"] and opened.text == (await top(w, VIKA)).text
