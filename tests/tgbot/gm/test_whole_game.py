"""One evening, through every order that the GM has."""

import pytest
from click.testing import CliRunner

from engine import events as ev
from tests.support.players import play_until
from tests.support.world import ANYA, BORIS, GROUP, VIKA, labels
from tests.tgbot.gm.crew import PLAYERS, TOUGH, Crew
from tgbot.cli import main

pytestmark = pytest.mark.slow


async def sets_out_under_a_hold(t):
    assert "Вторая смена" in (await t.order("Выбрать историю", "Вторая смена")).text
    await t.order("По знаку", "На станцию")
    trip = t.state.expedition
    coming = f"Коридор {trip.heading.removeprefix('hall')}: описание"
    assert (trip.scenario, trip.depth) == ("second", 0)
    assert coming in t.console.text
    assert coming not in t.story
    await t.order("Рассказ")
    await t.write("Шлюз закрывается <сам>.")
    await t.write("Свет гаснет.")
    assert "Шлюз закрывается <сам>." in t.card.text
    assert "Свет гаснет." in t.card.text
    await t.tap("Дальше")
    assert coming in t.card.text
    assert "Вторая смена · финалов 0 из 1" in (await t.order("Настройки", "Выбрать историю")).text
    await t.order("Настройки", "Ведёт бот")


async def talks_and_calls_checks(t):
    await t.w.say(BORIS, BORIS, "/start")
    await t.order("Шёпот", "Борис")
    await t.write("За тобой следят.")
    assert "За тобой следят." in t.w.last(BORIS).text
    for answer in ("Да", "Нет"):
        await t.say(VIKA, "/do стучу по трубе")
        assert "Вика: стучу по трубе" in t.console.text
        await t.order(answer)
        assert f"мастер отвечает: {answer.lower()}" in t.card.text
    await t.say(VIKA, "/do лезу в шахту")
    await t.order("Бросок", "2 успеха", "на 4+", "Мощь")
    assert f"{t.callsign(VIKA)} бросает Мощь" in t.story and not t.state.expedition.called
    assert not t.state.master.wishes
    await t.order("Проверка", "Вика", "2 успеха", "на 4+", "Разрешить повтор", "Мощь")
    check = t.state.expedition.called
    assert (check.hero, check.needs, check.threshold, check.retry) == (t.hero(VIKA).uid, 2, 4, True)
    assert "Вика: лезу в шахту" not in t.console.text
    while t.state.expedition.called:
        await t.move("Бросить")
    await t.order("Проверка", "Аня", "Ум")
    await t.order("Больше не ждать")
    assert "отступается" in t.card.text


async def pushes_events(t):
    await t.order("Событие", "Сюжет: Журнал", "Запустить")
    assert "В очереди" in t.console.text
    assert "Журнал" not in t.story
    await t.move("Осмотреть")
    await t.move("Прочесть")
    await t.order("Событие", "Весь сюжет", "Голос", "Запустить")
    await t.order("Событие", "Отсек", "наугад")
    await t.order("Событие", "Очистить очередь")
    await t.move("Ответить")
    assert (t.state.expedition.story, t.state.phase) == ({"log": True, "voice": True}, "doors")
    await t.order("Событие", "Усложнение", "Сирена", "Запустить")
    await t.order("Событие", "Находка", "наугад")
    assert "Сирена" in t.card.text
    assert "получает: Реликвия" in t.card.text
    await t.order("Событие", "Отсек")
    await t.write("тайн")
    assert "Вскрыть: лут +9" in (await t.tap("Тайник")).text
    await t.tap("Запустить")
    assert "Вскрыть: лут +9" in (await t.order("Сцена")).text
    await t.move("Вскрыть")


async def keeps_the_books(t):
    await t.order("Герои", "Борис", "−2❤️", "+1❤️", "💰 +5", "💰 −1", "Дать вещь")
    await t.write("релик")
    await t.tap("Реликвия", "Дать")
    await t.order("Герои", "Борис", "Забрать", "Аптечка")
    boris = t.hero(BORIS)
    assert (boris.wounds, boris.points) == (1, 4)
    assert {"relic", "medkit"} & {owned.item for owned in boris.items} == {"relic"}
    loot = t.state.expedition.loot
    await t.order("Станция", "💰 +5", "💰 −1", "🔮 +25", "🔮 −5", "Перекрыть", "Открыть", "Перекрыть")
    assert "шанс 20%" in t.card.text and f"💰\xa0{loot + 4}" in t.card.text
    assert t.state.expedition.node.blocked
    assert "Цена за этим столом: 12" in (await t.tap("Цены", "Реликвия", "+5")).text


async def runs_a_timer(t):
    await t.order("Таймер", "Вика", "1 мин 30 с", "+2 мин", "−30 с")
    assert (t.hero(VIKA).health, t.hero(VIKA).timer.due - t.state.now) == ("bleeding", 180)
    await t.tap("Снять")
    assert (t.hero(VIKA).health, t.hero(VIKA).timer) == ("standing", None)
    await t.order("Герои", "Вика", *["+2❤️"] * (TOUGH // 2 - 1))


async def runs_a_fight(t):
    await t.order("Настройки", "Цели врагов")
    await t.fight("Голем")
    await t.order("Враги", "Голем", "Открыть: раны", "Снять неуязвимость", "−2❤️", "+1❤️")
    assert "36/37" in t.card.text
    assert "теряет неуязвимость" in t.story
    await t.tap("Ещё такой же", "Убрать")
    assert len(t.state.expedition.fight.foes) == 1
    await play_until(t.w, GROUP, PLAYERS, lambda: "Мастер выбирает" in t.card.text)
    target = next(label for label in reversed(labels(t.console)) if label in map(t.callsign, PLAYERS))
    await t.tap(target)
    blow = [it for it in t.events if isinstance(it, ev.Attacked) and not it.who.seat][-1]
    assert blow.target.uid == next(t.hero(it).uid for it in PLAYERS if t.callsign(it) == target)
    await t.order("Пауза")
    assert "только мастер" in (await t.press(ANYA, "Снять паузу")).text
    await t.order("Снять паузу")
    before = t.state.expedition.fight.foes[0].wounds
    await t.order("Враги", "Голем", "−2❤️")
    await t.order("Откат", "Откатить")
    assert t.state.expedition.fight.foes[0].wounds == before
    await t.order("Враги", "Голем", "Убрать")
    await t.order("Событие", "Засада", "Крыса", "Засада")
    assert "врасплох" in t.story


@pytest.mark.parametrize("classic", [False, True])
async def test_a_gm_gives_every_order_and_hands_the_seat_back_in_mid_fight(w, monkeypatch):
    t = await Crew(w).gather(depart=False)
    for part in (sets_out_under_a_hold, talks_and_calls_checks, pushes_events, keeps_the_books, runs_a_timer):
        await part(t)
    await t.order("Станция", *["🔮 +25"] * 4)
    await runs_a_fight(t)
    await t.order("Враги", "Крыса", *["−2❤️"] * 19)
    await t.order("Настройки", "Уступить место", "Вернуть место боту")
    assert (t.state.master.seat, t.state.phase) == (None, "combat")
    assert "Игру ведёт бот" in t.story

    await play_until(w, GROUP, PLAYERS, lambda: t.state.ending)
    assert t.state.ending == "sphere"
    assert "За тобой следят" not in t.story
    monkeypatch.setenv("SILENCE_DB", str(w.db))
    verified = CliRunner().invoke(main, ["verify"])
    assert verified.exit_code == 0, verified.output
