"""Typed text goes exactly where the newest message, or the prompt replied to, says."""

import random
import re

import pytest

from tests.support.effort import scaled
from tests.support.trouble import in_flight, turn_back_at_once
from tests.support.world import ANYA, BORIS, GROUP, NAMES, USERS, VIKA, ZOYA, button
from tests.tgbot.gm.crew import GM, PLAYERS

pytestmark = pytest.mark.slow

EVERYONE = {*PLAYERS, GM, GROUP}


@pytest.fixture
async def t(t, w):
    for user in PLAYERS:
        await w.say(user, user, "/start")
    return t


def readers(w, marker):
    """The chats to which the bot has ever sent it."""
    return {
        call.params["chat_id"]
        for call in w.tg.calls
        if marker in call.params.get("text", "") and "chat_id" in call.params
    }


async def test_a_refused_tap_on_an_old_page_does_not_turn_a_whisper_into_narration(t, w):
    await t.order("Настройки", "По знаку")
    await t.move("Осмотреть")
    await t.move("Люк")
    old = await t.order("Рассказ")
    go_on = button(old, "Дальше").data
    await t.say(BORIS, "/do прячусь")
    await t.order("Да")
    await t.order("Шёпот", "Вика")
    for page in (old, t.console):
        assert (await w.tap(GM, page, go_on)).text
    await t.write("пароль")
    assert readers(w, "пароль") == {VIKA}


async def test_a_reply_goes_where_its_own_prompt_says_or_nowhere(t, w):
    await t.order("Шёпот", "Вика")
    await t.write("вопрос")
    await w.say(VIKA, VIKA, "ответ", reply_to=w.last(VIKA).id)
    answer = w.last(GM)
    await t.write("/gm")
    await t.order("Рассказ")
    await w.say(GM, GM, "только ей", reply_to=answer.id)
    assert (readers(w, "ответ\n"), readers(w, "только ей")) == ({GM}, {VIKA})
    own = await w.say(GM, GM, "/gm")
    await t.order("Рассказ")
    await w.say(GM, GM, "мимо", reply_to=own.id)
    assert (readers(w, "мимо"), "никуда не отправлено" in w.last(GM).text) == (set(), True)


async def test_an_answer_that_arrives_unasked_takes_no_text_meant_for_someone_else(t, w):
    await t.order("Шёпот", "Вика")
    await t.write("вопрос")
    await t.order("Шёпот", "Аня")
    await w.press(VIKA, w.last(VIKA), "Ответить")
    await w.say(VIKA, VIKA, "ответ")
    assert "Вика отвечает шёпотом" in w.last(GM).text and "вопрос" in w.story(VIKA)
    await t.write("для Ани")
    assert (readers(w, "для Ани"), "«Ответить»" in w.last(GM).text) == (set(), True)


@pytest.mark.parametrize("between", ["a note", "a command", "a refusal", "a restart"])
async def test_a_request_does_not_turn_a_whisper_that_is_being_typed_into_its_answer(t, w, between):
    await t.order("Шёпот", "Вика")
    await t.write("вопрос")
    if between == "a command":
        await t.write("/me x")
    else:
        await w.say(VIKA, VIKA, "ответ", reply_to=w.last(VIKA).id)
    if between == "a refusal":
        await t.write("начало")
    elif between == "a restart":
        await w.restart()
    for user in (ANYA, BORIS):
        await t.say(user, "/do пою")
    for _ in range(2):
        await t.write("тайна")
    assert (readers(w, "тайна"), "Пишите ответ" in t.console.text) == (set(), False)
    await t.tap("1. Да")
    await t.write("подпевают")
    assert GROUP in readers(w, "подпевают")


async def test_a_request_takes_no_text_from_a_search_or_from_the_answer_to_another(t, w):
    await t.order("Событие", "Отсек")
    await t.say(ANYA, "/do пою")
    await t.write("тайник")
    assert readers(w, "тайник") == set()
    await t.say(BORIS, "/do пляшу")
    await w.tap(GM, t.console, t.console.buttons[1][-1].data)
    await t.say(VIKA, "/do молчу")
    await t.write("пол трещит")
    assert list(t.state.master.wishes.values()) == [t.seat(ANYA), t.seat(VIKA)]


async def test_an_answer_to_a_whisper_does_not_reach_the_next_gm(t, w):
    await t.order("Шёпот", "Вика")
    await t.write("вопрос")
    await w.say(ZOYA, ZOYA, "/start")
    await t.say(ZOYA, "/gm")
    await w.say(VIKA, VIKA, "признание", reply_to=w.last(VIKA).id)
    assert (readers(w, "признание"), "никуда не отправлено" in w.last(VIKA).text) == (set(), True)


async def test_an_unknown_command_ends_the_narration_as_the_console_says(t, w):
    await t.order("Рассказ")
    await t.write("/me x")
    await t.write("не для всех")
    assert (readers(w, "не для всех"), "никуда не отправлено" in t.console.text) == (set(), True)


async def test_narration_takes_messages_that_come_faster_than_its_page(t, w):
    await t.order("Рассказ")
    async with in_flight(w, "sendMessage", chat=GM):
        for words in ("раз", "два", "три"):
            await t.write(f"часть {words}")
    assert [f"часть {words}" in t.story for words in ("раз", "два", "три")] == [True] * 3


@pytest.mark.parametrize("how", ["in flight", "answer lost"])
async def test_text_is_refused_while_the_bot_cannot_know_what_the_chat_shows(t, w, how):
    page = await t.order("Рассказ")
    whisper = f"p:{w.table(GROUP).id}:0::whisper-{t.seat(VIKA)}"
    if how == "in flight":
        async with in_flight(w, "editMessageText", chat=GM):
            await w.tap(GM, page, whisper)
            await t.write("тайна")
    else:
        w.tg.fail("502", "editMessageText", GM, after=True)
        await w.tap(GM, page, whisper)
        await t.write("тайна")
    assert readers(w, "тайна") == set()


@pytest.mark.parametrize("interruption", ["/foo", "an old button"])
async def test_a_question_that_is_gone_takes_no_answer(w, interruption):
    await w.solo()
    await turn_back_at_once(w, ANYA)
    await w.open(ANYA, w.card(ANYA), "Потратить лут", "На покой", "Да, хватит", "дописать историю")
    await w.say(ANYA, ANYA, "Открывает пельменную.")
    await w.open(ANYA, w.card(ANYA), "переписать историю")
    if interruption == "/foo":
        await w.say(ANYA, ANYA, "/foo")
    else:
        await w.press(ANYA, next(message for message in w.messages(ANYA) if message.photo), "Хроника")
    await w.say(ANYA, ANYA, "спасибо")
    assert "Открывает пельменную." in (await w.open(ANYA, w.card(ANYA), "Меню", "Журнал", "Зал славы")).text


def named_by(message):
    """Whom the message says that text will reach."""
    if message is None or not message.from_bot:
        return set()
    if only := re.search(r"увидит только (\w+)\.", message.text):
        return {USERS[NAMES.index(only[1])]}
    return EVERYONE if re.search("увидит весь стол|Пишите ответ: \\w+ и весь стол", message.text) else set()


class Typist:
    """People who open prompts, leave them open, tap what they find, and type."""

    WORTH_TAPPING = (
        "Рассказ",
        "Шёпот",
        "Пульт",
        "Назад",
        "Ответить",
        "Своё",
        "Отмена",
        "Закрыть",
        "Да",
        "Дальше",
        *NAMES[:3],
    )

    def __init__(self, t, seed):
        self.t, self.w, self.rng = t, t.w, random.Random(seed)
        self.allowed, self.seen = {}, []

    async def write(self, user):
        shown = self.w.tg.messages(user)
        replied = self.rng.choice(shown[-6:]) if self.rng.random() < 0.3 else None
        marker = f"метка{len(self.allowed)}."
        self.allowed[marker] = user, named_by(replied or self.w.last(user))
        await self.w.say(user, user, marker, reply_to=replied and replied.id)

    async def tap(self, user):
        for message in self.w.messages(user)[-3:]:
            buttons = (b for row in message.buttons for b in row if any(it in b.text for it in self.WORTH_TAPPING))
            self.seen += [(user, message, it.data) for it in buttons]
        if own := [it for it in self.seen if it[0] == user]:
            await self.w.tap(*self.rng.choice(own[-5:] if self.rng.random() < 0.75 else own))

    async def step(self):
        t, rng, luck = self.t, self.rng, self.rng.random()
        user = GM if rng.random() < 0.7 else rng.choice(PLAYERS)
        if luck < 0.4:
            await self.write(user)
        elif luck < 0.85:
            await self.tap(user)
        elif luck < 0.89:
            await t.say(rng.choice(PLAYERS), "/do жду")
        elif luck < 0.92:
            await self.w.say(user, user, rng.choice(("/me x", "/gm", "/play")))
        elif luck < 0.97:
            route = rng.choice(("wish", "whisper-2", "whisper-3", "narrate"))
            await self.w.say(user, user, f"/start t{self.w.table(GROUP).id}-{route}")
        elif luck < 0.985:
            await self.w.restart()
        else:
            await t.say(rng.choice(PLAYERS), rng.choice(("/leave", "/join", "/join")))


@pytest.mark.parametrize("seed", range(scaled(1)))
async def test_no_marker_reaches_anyone_whom_its_prompt_did_not_name(t, w, seed):
    typist = Typist(t, seed)
    for _ in range(350):
        await typist.step()
    # A restart forgets what each panel shows, and which ones are deleted.
    w.tg.refusals[:] = [call for call in w.tg.refusals if not re.search("not modified|not found", call.description)]
    arrived = {marker: readers(w, marker) - {author} for marker, (author, _) in typist.allowed.items()}
    assert {marker: chats for marker, chats in arrived.items() if not chats <= typist.allowed[marker][1]} == {}
    kinds = [
        ("public" if GROUP in chats else "to the GM" if GM in chats else "whisper")
        for chats in arrived.values()
        if chats
    ]
    assert min(kinds.count(kind) for kind in ("public", "whisper")) >= 5 and "to the GM" in kinds
