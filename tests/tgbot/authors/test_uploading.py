"""From the template to the epilogue, and everything that can go wrong with a file on the way."""

import asyncio
import signal
import sys
from dataclasses import replace

import pytest

import scenarios
from scenarios.simulation import Estimate
from tests.support.world import ANYA, BORIS, GROUP, button, labels
from tests.tgbot.authors.tales import as_file, choices, finish, plain_tale, send, shelf, shelve
from tgbot.features.adventures.checking import checker, trial
from tgbot.features.adventures.logic.drafts import MAX_ADVENTURES
from tgbot.features.adventures.rows import CheckRows
from tgbot.sandbox import wire

pytestmark = pytest.mark.slow

BROKEN = as_file(plain_tale(intro=""))


def stored(w, author=ANYA):
    return [upload.scenario for upload in w.services.store.contents.uploads(author)]


@pytest.fixture
def stopped_checkers(monkeypatch):
    """Every checking process is frozen as it starts, and put in this queue."""
    if sys.platform == "win32":
        pytest.skip("needs SIGSTOP")
    started, start = asyncio.Queue(), asyncio.create_subprocess_exec

    async def start_frozen(*arguments, **options):
        process = await start(*arguments, **options)
        process.send_signal(signal.SIGSTOP)
        started.put_nowait((process, options["env"]))
        return process

    monkeypatch.setattr(asyncio, "create_subprocess_exec", start_frozen)
    return started


async def test_from_the_template_through_a_fault_to_the_epilogue(w):
    name, template = (await shelf(w, "Как писать", "Взять шаблон")).document
    fixed = (
        template.decode()
        .replace("Ценная посылка", "Ночная почта")
        .replace("Сфера делает вас", "Ночная почта делает вас")
        .replace("Вы расписываетесь в получении и становитесь", "Ночная почта делает вас")
        .replace("\nbeats:", "\npassive: [{dice: 20}, {soak: 20}]\nstation_rooms: нет\nbeats:")
        .replace("\nbeats:", f"\nsphere_curve: {[0] * 9 + [100]}\nbeats:")
    )
    broken = fixed.replace("spawn: postmaster", "spawn: postmastr")
    line = broken[: broken.index("postmastr")].count("\n") + 1

    answer = await send(w, broken.encode(), name)
    assert f"Строка {line}. Нет врага с идентификатором «postmastr»." in answer.text
    assert "Может быть, «postmaster»?\neffects: {spawn: postmastr}" in answer.text
    assert (labels(answer), stored(w)) == ([], [])

    answer = await send(w, fixed.replace("\n", "\r\n").encode("cp1251"), "Почта.TXT")
    assert "«Ночная почта»: ошибок нет, сценарий сохранён" in answer.text
    assert "одиночка выносит Сферу в " in answer.text
    await w.press(ANYA, answer, "Играть")
    await finish(w, ANYA, [ANYA])
    assert w.table(ANYA).state.ending == "sphere"
    assert "Ночная почта делает вас" in w.story(ANYA)


async def test_tables_play_on_while_files_are_checked_one_at_a_time(w, stopped_checkers, monkeypatch):
    monkeypatch.setenv("BOT_TOKEN", "1:secret")
    await w.party(depart=False)
    w.tg.send_document(ANYA, ANYA, "a.yaml", BROKEN)
    first, environment = await stopped_checkers.get()
    assert "BOT_TOKEN" not in environment

    w.tg.send_document(BORIS, BORIS, "b.yaml", b"format: [")
    w.tg.send_document(ANYA, ANYA, "again.yaml", BROKEN)
    w.tg.tap(ANYA, w.card(GROUP), button(w.card(GROUP), "На станцию").data)
    await w.tg.until(lambda: "Отсек 1" in w.story(GROUP) and "ещё проверяется" in w.story(ANYA))
    await w.tg.until(lambda: "Читаю" in w.story(BORIS))
    assert stopped_checkers.empty()
    assert "Строка" not in w.story(ANYA)

    first.send_signal(signal.SIGCONT)
    second, _ = await stopped_checkers.get()
    second.kill()
    await w.settle()
    assert w.story(ANYA).count("Ошибок в сценарии") == 1
    assert "Проверить сценарий не удалось" in w.last(BORIS).text


async def test_a_story_map_waits_for_the_process_that_checks_a_file(w, stopped_checkers):
    shelve(w, plain_tale())
    page = await shelf(w, "Сказка")
    w.tg.send_document(BORIS, BORIS, "b.yaml", BROKEN)
    checking, _ = await stopped_checkers.get()
    tap = w.tg.tap(ANYA, page, button(page, "Схема сюжета").data)
    await w.tg.until(lambda: tap.answered)
    checking.kill()
    drawing, _ = await stopped_checkers.get()
    assert checking.returncode is not None
    drawing.kill()
    await w.settle()


async def test_a_check_that_never_ends_is_stopped(w, stopped_checkers, monkeypatch):
    monkeypatch.setattr(checker, "TIME_LIMIT", 0)
    assert "Проверить сценарий не удалось" in (await send(w, BROKEN)).text
    process, _ = stopped_checkers.get_nowait()
    assert process.returncode == -signal.SIGKILL


@pytest.mark.parametrize(
    ("name", "size", "said"),
    [("tale.docx", 10, ".yaml, .yml или .txt"), ("yaml", 10, ".yaml"), ("a.yml", scenarios.MAX_BYTES + 1, "1 МБ")],
)
async def test_a_wrong_file_is_refused_without_a_download(w, name, size, said):
    assert said in (await send(w, b"#" * size, name)).text
    assert [call for call in w.tg.calls if call.method.lower() == "getfile"] == []


async def test_a_file_of_exactly_the_limit_is_taken(w, short_trial):
    data = as_file(plain_tale())
    assert "ошибок нет" in (await send(w, data.ljust(scenarios.MAX_BYTES, b"#"))).text


@pytest.mark.parametrize("stated", [10, None])
async def test_a_download_stops_at_the_limit_whatever_size_was_stated(w, short_trial, monkeypatch, stated):
    honest = wire.file_json
    monkeypatch.setattr(wire, "file_json", lambda file: honest(file) | {"file_size": stated})
    assert "больше 1 МБ" in (await send(w, b"#" * 3 * scenarios.MAX_BYTES)).text
    assert short_trial == []


async def test_a_failed_download_is_reported_and_the_next_file_is_taken(w, short_trial):
    lost = w.tg.send_document(ANYA, ANYA, "tale.yaml", BROKEN)
    del w.tg.files[lost.file.id]
    await w.settle()
    assert "Проверить сценарий не удалось" in w.last(ANYA).text
    assert w.tg.refusals.pop().description.endswith("invalid file_id")
    assert "ошибок нет" in (await send(w, as_file(plain_tale()))).text


async def test_every_fault_is_shown_and_none_is_taken_as_markup(w, short_trial):
    await send(w, as_file(plain_tale(**{f"<b>{n}&amp;{'😀' * 60}": 1 for n in range(45)})))
    assert "Ошибок в сценарии: 45" in w.story(ANYA)
    assert [n for n in range(45) if f"ключ «<b>{n}&amp;" not in w.story(ANYA)] == []


async def test_past_the_limit_an_author_can_only_replace(w, short_trial):
    for n in range(MAX_ADVENTURES):
        shelve(w, plain_tale(id=f"tale{n}"))
    assert f"уже {MAX_ADVENTURES} приключений" in (await send(w, as_file(plain_tale(id="another")))).text
    assert "прежняя версия заменена" in (await send(w, as_file(plain_tale(id="tale3", intro="Иначе.")))).text
    assert "сценарий сохранён" in (await send(w, as_file(plain_tale(id="another")), author=BORIS)).text
    assert stored(w) == [f"tale{n}" for n in range(MAX_ADVENTURES)]


async def test_a_faulty_replacement_leaves_the_old_one(w, short_trial):
    shelve(w, plain_tale())
    await send(w, as_file(plain_tale("вторая", intro="")))
    assert "Сказка, первая" in (await choices(w, ANYA, ANYA))


@pytest.mark.parametrize(
    ("found", "said"),
    [({"stuck": 1}, "не смогла закончиться"), ({"slowest_tap": 2}, "тяжёлый"), ({"solo": None}, "тяжёлый")],
)
async def test_what_the_trial_games_find_keeps_a_scenario_out(w, short_trial, monkeypatch, found, said):
    guess = replace(Estimate(0.5, 0.5, 10, 0, 40, 20, 0.01), **found)
    monkeypatch.setattr(trial, "estimate", lambda *_: guess)
    assert said in (await send(w, as_file(plain_tale()))).text
    assert stored(w) == []


async def test_an_author_who_leaves_during_the_check_leaves_nothing(w, short_trial, monkeypatch):
    verdict_is_due, examine = asyncio.Lock(), checker.check

    async def wait_first(*arguments):
        async with verdict_is_due:
            return await examine(*arguments)

    monkeypatch.setattr(checker, "check", wait_first)
    async with verdict_is_due:
        await send(w, as_file(plain_tale()))
        await w.say(ANYA, ANYA, "/settings")
        farewell = await w.open(ANYA, w.last(ANYA), "Удалить мои данные", "Да, удалить всё")
        assert CheckRows(w.services.store.db).unanswered() == []
    await w.settle()
    assert len(short_trial) == 1
    assert (stored(w), w.last(ANYA)) == ([], farewell)


async def test_warnings_come_with_their_lines_whether_or_not_the_file_is_taken(w, short_trial):
    for intro, said, keys in (
        ("Начало.", "ошибок нет", ["Играть", "Схема сюжета", "К приключению"]),
        ("", "Ошибок в", []),
    ):
        answer = await send(w, as_file(plain_tale(id="quarantine", intro=intro)))
        assert said in answer.text and labels(answer) == keys
        assert "Строка 2. Встроенный сценарий с id «quarantine»" in answer.text.partition("Предупреждений: 1.")[2]
        assert answer.text.partition("\n\nАвторское приключение")[0].endswith("id: quarantine")


@pytest.mark.parametrize(
    "name", ["Сказка, вторая", "Сказка, первая"], ids=["another name", "only the name is the same"]
)
async def test_another_story_with_the_same_id_replaces_the_first_only_when_its_author_agrees(w, short_trial, name):
    await send(w, as_file(plain_tale()))
    first = w.services.store.contents.uploads(ANYA)
    earlier = await send(w, as_file(plain_tale("третья")))
    question = await send(w, as_file(plain_tale("вторая", name=name)))
    assert "уже хранится «Сказка, первая»" in question.text
    assert "ничего не заменено" in (await w.press(ANYA, earlier, "Да, заменить")).text
    assert w.services.store.contents.uploads(ANYA) == first
    await w.press(ANYA, question, "Да, заменить")
    assert "прежняя версия заменена" in w.last(ANYA).text
    await w.press(ANYA, w.last(ANYA), "Играть")
    assert "Начало, вторая." in w.story(ANYA)
