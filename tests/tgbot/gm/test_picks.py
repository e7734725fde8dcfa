"""A GM at a table where everyone picks at once."""

import pytest

from engine.content import Content
from engine.content.contracts import Contract
from engine.content.scenes import Room
from engine.table.pace import LAST_CALL_SECONDS
from tests.support import engine_content as make
from tests.support.world import ANYA, BORIS, GROUP, VIKA, button, labels, world
from tests.tgbot.gm.crew import GM, PLAYERS, TOUGH, station

pytestmark = pytest.mark.slow


def _station():
    """It deals contracts and scales enemies, and each room has a step that fells whoever takes it."""
    plain = station()
    step = {"step": make.option(effects={"wound": TOUGH}) | {"label": "Шагнуть"}, "roll": make.option("mind")}
    rooms = {key: room.model_dump(exclude_defaults=True) for key, room in plain.station.rooms.items()}
    changes = {
        "rooms": {key: Room.model_validate(it | {"options": it["options"] | step}) for key, it in rooms.items()},
        "contracts": {
            f"deal{n}": Contract(name=f"Сделка {n}", text=f"Тайна {n}.", at_least={"pockets": 1}) for n in range(4)
        },
        "tuning": plain.station.tuning.model_copy(update={"enemy_copies": (1, 2, 4, 5, 7, 8)}),
    }
    return Content(station=plain.station.model_copy(update=changes), scenarios=plain.scenarios)


STATION = _station()


@pytest.fixture
async def w(tmp_path):
    async with world(tmp_path, content=STATION) as made:
        yield made
        made.assert_sound()


def ticks(console):
    return [line for line in console.text.splitlines() if line.startswith(("✔ Аня:", "✔ Борис:", "✔ Вика:"))]


def fight(t):
    return t.state.expedition.fight


@pytest.fixture
async def half(t):
    """In the first round of a fight, Аня has picked a blow, Борис a standing order, and Вика nothing."""
    await t.fight()
    await t.order()
    await t.pick(ANYA, "Бить")
    await t.w.open(BORIS, t.card, "Ещё", "Бить до конца")
    assert (t.owing, fight(t).round) == ([VIKA], 1)
    return t


async def restart(w):
    await w.restart(3600)
    # A restart forgets what the console shows, and draws the same again.
    w.tg.refusals[:] = [call for call in w.tg.refusals if "not modified" not in call.description]


async def finish_round(t):
    """Вика's pick is all that the round lacks, and the others' are carried out."""
    assert (t.owing, t.card.text.replace("✔\xa0выбрано", "").count("✔")) == ([VIKA], 2)
    await t.pick(VIKA, "Бить")
    assert (fight(t).round, list(fight(t).orders)) == (2, [t.hero(BORIS).uid])


async def test_the_console_shows_who_picked_what_and_the_card_only_who(half):
    first, second = ticks(half.console)
    assert first.startswith("✔ Аня: Выстрел") and second == "✔ Борис: Бить до конца"
    assert "Ждём: Вика" in half.console.text and "до конца" not in half.card.text
    await finish_round(half)
    assert ticks(half.console) == []


async def test_the_gm_closes_a_round_and_whoever_has_not_picked_attacks(half):
    await half.order("Больше не ждать")
    assert (fight(half).round, half.state.picks, list(fight(half).orders)) == (2, {}, [half.hero(BORIS).uid])
    assert all(half.has_attacked(user) for user in PLAYERS)


async def test_the_gm_closes_a_vote_on_the_way_once_somebody_has_picked(t):
    await t.move("Осмотреть")
    assert not any("Больше не ждать" in label for label in labels(await t.order()))
    door = labels(t.card)[1]
    await t.pick(BORIS, door)
    (tick,) = ticks(t.console)
    hint = tick.removeprefix("✔ Борис: ").strip("«»")
    await t.order("Больше не ждать")
    assert hint in door and f"Отсек 2 · {hint.replace('Люк', 'Коридор')}" in t.card.text


async def test_the_console_shows_every_player_s_secrets_and_who_is_pocketing(t, w):
    await t.pick(ANYA, "В карман")
    assert ticks(t.console) == ["✔ Аня: В карман"] and "✔ Аня — не лезть" in t.card.text
    opening = button(t.console, "Тайны").data
    page = await t.order("Тайны")
    for user, name, part in zip(PLAYERS, ("Аня", "Борис", "Вика"), page.text.split("\n\n")[1:], strict=True):
        own = (await t.press(user, "Тайна")).text
        heading, *secrets = part.splitlines()
        assert heading == name and secrets[0].startswith("Контракт") and secrets[0] in own, page.text
    assert (await w.tap(ANYA, t.card, opening)).text
    assert "Сделка" not in w.story(GROUP, ANYA) + w.story(ANYA)


async def test_undo_reopens_a_round_with_the_other_picks_kept_and_the_same_dice(half):
    await finish_round(half)
    rolled = fight(half).foes[0].wounds, [half.hero(user).wounds for user in PLAYERS]
    await half.order("Откат", "Откатить")
    assert (fight(half).round, fight(half).foes[0].wounds, len(ticks(half.console))) == (1, 0, 2)
    await finish_round(half)
    assert (fight(half).foes[0].wounds, [half.hero(user).wounds for user in PLAYERS]) == rolled


async def test_an_order_and_its_undo_leave_the_picks_alone(half):
    await half.order("Станция", "💰 +5")
    assert half.owing == [VIKA]
    await half.order("Откат", "Откатить")
    assert half.state.expedition.loot == 0
    await finish_round(half)


async def test_undo_steps_over_picks_to_the_order_before_them(t):
    await t.fight()
    await t.order("Станция", "💰 +5")
    await t.pick(ANYA, "Бить")
    assert "тяжелеет на 💰\xa05" in (await t.order("Откат")).text
    await t.tap("Откатить")
    assert t.state.expedition.loot == 0
    await t.move("Бить")
    assert fight(t).round == 2


async def test_a_pause_keeps_the_picks_and_takes_no_more(half, w):
    card, strike = half.card, button(half.card, "Бить").data
    await half.order("Пауза")
    await w.advance(3600)
    assert "на паузе" in (await w.tap(VIKA, card, strike)).text
    await half.order("Снять паузу")
    await finish_round(half)


async def test_a_restart_keeps_the_picks_and_the_card_s_buttons(half, w):
    await restart(w)
    assert len(ticks(half.console)) == 2
    await finish_round(half)


async def test_the_last_call_runs_on_through_a_restart(half, w):
    await w.advance(10)
    await restart(w)
    await w.advance(LAST_CALL_SECONDS["live", "most"] - 11)
    assert fight(half).round == 1
    await w.advance(2)
    assert (fight(half).round, list(fight(half).orders)) == (2, [half.hero(BORIS).uid])


@pytest.mark.parametrize("victim", [ANYA, VIKA], ids=["has picked", "is the last to pick"])
async def test_a_timer_in_a_half_picked_round_lets_the_others_turn_to_a_rescue(half, victim):
    await half.bleed(victim)
    others = [user for user in PLAYERS if user != victim]
    assert (half.owing, fight(half).round) == (others, 1)
    await half.move("Спасти")
    kits = [owned for user in others for owned in half.hero(user).items if owned.item == "medkit"]
    assert (half.hero(victim).health, half.hero(victim).timer, len(kits), fight(half).round) == ("stable", None, 1, 2)
    assert not half.has_attacked(victim)


async def test_an_undone_timer_gives_the_picks_back(half):
    await half.bleed(VIKA)
    await half.order("Откат", "Откатить")
    await finish_round(half)


async def test_a_timer_runs_out_in_a_half_picked_round(t, w):
    await t.untimed()
    await t.fight()
    await t.bleed(ANYA, "20")
    await t.pick(BORIS, "Бить")
    await w.advance(21)
    assert (t.hero(ANYA).health, t.owing, fight(t).round) == ("dead", [VIKA], 1)
    await t.pick(VIKA, "Бить")
    assert fight(t).round == 2 and t.has_attacked(BORIS)


@pytest.mark.parametrize(
    ("path", "typed", "reader"),
    [
        ((), None, None),
        (("Рассказ",), "Свет гаснет.", GROUP),
        (("Шёпот", "Вика"), "Беги.", VIKA),
        (("Придумать", "Враг"), "Звонарь", GM),
        (("Придумать", "Враг", "Кнопками"), "Звонарь", GM),
    ],
    ids=["console", "narration", "whisper", "invention", "adjusting"],
)
async def test_the_gm_gets_a_new_message_for_a_fall_and_a_death_and_types_on(t, w, path, typed, reader):
    await w.say(VIKA, VIKA, "/start")
    await t.untimed()
    name, before = t.callsign(BORIS), (await t.order(*path)).id
    for user, label in ((ANYA, "Не лезть"), (VIKA, "Не лезть"), (BORIS, "Шагнуть")):
        await t.pick(user, label)
    fell = w.last(GM)
    assert fell.id > before and any(name in line and "истекает кровью" in line for line in fell.text.splitlines())
    await t.bleed(BORIS, "10")
    await w.advance(11)
    died = w.last(GM)
    assert t.state.totals.deaths == 1 and died.id > fell.id
    assert any(name in line and "умирает" in line for line in died.text.splitlines())
    if typed:
        await t.write(typed)
        assert typed in w.story(reader)


async def test_a_gm_who_plays_is_told_of_a_fall_that_their_own_pick_brought(t, w):
    await t.say(GM, "/join")
    before = (await t.order()).id
    for user, label in ((ANYA, "Не лезть"), (VIKA, "Не лезть"), (BORIS, "Шагнуть"), (GM, "Не лезть")):
        await t.pick(user, label)
    assert w.last(GM).id > before and f"{t.callsign(BORIS)} падает" in w.last(GM).text


@pytest.mark.parametrize("how", ["console", "scene"])
async def test_a_gm_s_count_of_enemies_stands(t, how):
    await t.move("Осмотреть")
    if how == "console":
        await t.fight()
        assert len(fight(t).foes) == 1
        for _ in range(6):
            await t.fight()
    else:
        await t.write("/scene Нора. Тихо. На входе: враг Крыса ×2")
        await t.tap("Открыть сцену")
    assert [(foe.enemy, foe.max_wounds) for foe in fight(t).foes] == [("rat", 40)] * (7 if how == "console" else 2)
