"""What people see and can do when the players of an expedition are away."""

from tests.support.world import ANYA, BORIS, DINA, GROUP, VIKA, world
from tests.tgbot.community.habits import DAY, STATION, press
from tests.tgbot.community.test_travel import hero, seasoned
from tests.tgbot.gm.crew import Crew


async def test_a_passer_by_cannot_wake_the_party_but_brings_it_home_after_a_day(t, w):
    await t.order("Станция", "💰 +5")
    await t.fight()
    await w.advance(3600)
    assert "Разбудить его могут только Аня, Борис, Вика" in t.card.text
    for label, reason in (("Я здесь", "Экспедиция спит"), ("Вернуть отряд", "молчат")):
        assert reason in (await t.press(DINA, label)).text
    await t.say(DINA, "/join")
    assert "Экспедиция спит" in w.last(GROUP).text
    await t.say(DINA, "/next")
    told = len(w.messages(GROUP))
    await w.advance(DAY)
    assert len(w.messages(GROUP)) == told
    await t.press(DINA, "Вернуть отряд")
    assert (t.state.totals.deaths, [t.hero(it).points for it in (ANYA, BORIS, VIKA)]) == (0, [2, 2, 1])
    assert "Дина, подошла ваша очередь" in t.story


async def test_a_refused_join_shows_a_table_with_no_clock_as_asleep(w):
    t = Crew(w)
    await w.party((ANYA,))
    await w.advance(600)
    assert "Экспедиция спит" in (await t.press(DINA, "Сесть")).text
    assert "Вас как раз и ждут" in (await t.press(ANYA, "Вернуть отряд")).text
    await t.press(DINA, "Сесть")
    await t.press(ANYA, "Пустить")
    assert len(t.state.seats) == 2


async def test_the_last_living_player_leaves_and_finds_the_loot_on_coming_back(t, w):
    await t.order("Станция", "💰 +5")
    for user in (BORIS, VIKA):
        await t.bleed(user, "5")
        await w.advance(6)
    question = await w.open(ANYA, t.card, "Меню", "Выйти из игры")
    assert "будет ждать" in question.text
    await w.press(ANYA, question, "Да, выйти")
    for user in (BORIS, VIKA):
        await t.say(user, "/leave")
    await t.say(DINA, "/go")
    assert "Экспедиция спит" in w.last(GROUP).text
    await t.press(BORIS, "Вернуться за стол")
    assert t.state.asleep
    await t.press(ANYA, "Вернуться за стол")
    await t.move("Осмотреть")
    assert "💰\xa05" in t.card.text
    await t.move("В Хаб")
    await t.say(DINA, "/join")
    assert "кто был в экспедиции" in (await t.press(DINA, "Поровну")).text
    await w.advance(61)
    assert [t.hero(it).points for it in (ANYA, BORIS, VIKA, DINA)] == [2, 2, 1, 0]


async def test_a_strangers_join_leaves_the_gms_undo(t, w):
    await t.order("Станция", "💰 +5")
    await w.let_in(DINA)
    await t.order("Откат", "Откатить")
    assert (t.state.expedition.loot, t.seat(DINA) in t.state.seats) == (0, True)


async def test_a_player_who_reads_their_sheet_in_the_lobby_is_here(w):
    t = Crew(w)
    await w.party(depart=False)
    await w.advance(500)
    await t.press(BORIS, "Герой")
    await w.advance(200)
    await t.press(ANYA, "На станцию")
    assert t.state.seats == [t.seat(ANYA), t.seat(BORIS)]


async def test_a_guest_whose_player_has_left_comes_home_while_the_others_are_out(tmp_path):
    async with world(tmp_path, content=STATION) as w:
        await seasoned(w)
        await w.party((BORIS,), depart=False)
        await w.open(ANYA, w.card(GROUP), "Герой", "В гости", "Привести")
        await press(w, GROUP, [BORIS], "На станцию")
        await w.say(ANYA, GROUP, "/leave")
        await w.open(ANYA, w.card(ANYA), "В гости", "Домой: Марфа")
        assert hero(w, ANYA).points == 5 and w.table(GROUP).state.expedition
        w.assert_sound()


async def test_the_hub_names_the_hero_whom_a_scenario_will_recast(tmp_path):
    async with world(tmp_path) as w:
        await w.solo(depart=False)
        await w.open(ANYA, w.card(ANYA), "Выбрать историю", "Премьера")
        await w.say(ANYA, ANYA, "/play")
        assert "навсегда сменит Тип и атрибуты" in w.card(ANYA).text
