"""An author's words reach the players as written, whatever they hold and however long they are."""

import html
import re

import pytest

from tests.support.players import obvious, play_until
from tests.support.world import ANYA, GROUP, USERS, ZOYA, labels
from tests.tgbot.authors.tales import as_file, finish, full_tale, plain_tale, send, shelf, shelve, tour
from tgbot.telegram.inert import JOINER

TRAP = "<b>&amp;{{ 7*7 }}&"
ONLY_BY_CHANCE = {"failure", "wipe", "retreat", "sense"}


class Reader:
    """Plays so as to meet every text, and keeps all that was ever on screen."""

    def __init__(self, w, chat, users):
        self.w, self.chat, self.users, self.seen = w, chat, users, set()

    def choose(self, card):
        on_screen, trip = labels(card), self.w.table(self.chat).state.expedition
        for message in self.w.messages(self.chat)[-6:]:
            self.seen |= {message.text, *labels(message)}
        if trip.scene and trip.scene.path == "beats.second":
            return next(label for label in on_screen if "bypass" in label)
        unlock = [label for label in on_screen if "remedy" in label or label.endswith("Особенности")]
        study = [
            label for label in on_screen if label.startswith("Изучить") and not self.w.table(self.chat).state.known
        ]
        return next(iter(unlock + study), None) or obvious(card)

    async def play(self, *tours):
        """`tours` are a user and their first routes, looked through in mid-fight and again at home."""
        w, most = self.w, 80 * len(self.users)
        await play_until(
            w, self.chat, self.users, lambda: w.table(self.chat).state.known, most=most, choose=self.choose
        )
        await self.look_around(tours)
        await finish(w, self.chat, self.users, most=most, choose=self.choose)
        assert w.table(self.chat).state.ending == "sphere"
        await self.look_around(tours)
        self.seen |= {message.text for message in w.messages(self.chat)} | {tap.text for tap in w.tg.taps}

    async def look_around(self, tours):
        for user, *routes in tours:
            self.seen |= set((await tour(self.w, user, self.chat, *routes)).values())

    async def chronicle(self):
        w, user = self.w, self.users[0]
        await w.tap(user, w.card(self.chat), f"x:{w.table(self.chat).id}:0::chronicle")
        return next(message for message in w.messages(self.chat)[::-1] if message.document)


async def set_out(w, players):
    await w.say(ZOYA, ZOYA, "/start")
    await w.say(ZOYA, GROUP, "/gm")
    await w.say(players[0], GROUP, "/play")
    for user in players[1:]:
        await w.press(user, w.card(GROUP), "Сесть за стол")
    await w.say(ZOYA, ZOYA, f"/start t{w.table(GROUP).id}-uploads")
    panel = w.last(ZOYA)
    await w.tap(ZOYA, panel, panel.buttons[0][0].data)
    await w.press(ZOYA, panel, "Играть")
    await w.press(players[0], w.card(GROUP), "На станцию")


def mangled(text):
    """Each text begins with § and the trap, which only a cut may shorten."""
    starts = (text[found.end() :][: len(TRAP)] for found in re.finditer("§", text))
    return [start for start in starts if start != TRAP and not ("…" in start and TRAP.startswith(start.split("…")[0]))]


@pytest.mark.parametrize("chat", [ANYA, GROUP], ids=["solo", "group"])
@pytest.mark.slow
async def test_markup_and_templates_stay_text(w, short_trial, chat):
    kinds = set()

    def say(kind, _):
        kinds.add(kind)
        return f"§{TRAP}{kind}"

    tale = full_tale(say)
    if chat == ANYA:
        await w.press(ANYA, await send(w, as_file(tale)), "Играть")
        reader, tours = Reader(w, ANYA, [ANYA]), [(ANYA, "more", "scenarios")]
    else:
        shelve(w, tale, ZOYA)
        await set_out(w, USERS[:2])
        reader, tours = Reader(w, GROUP, USERS[:2]), [(ANYA, "more"), (ZOYA, "gm")]
    await reader.play(*tours)
    chronicle = await reader.chronicle()
    page = chronicle.document[1].decode()
    shown = "\n".join([*reader.seen, chronicle.text, html.unescape(re.sub("<[^>]*>", "", page))])
    shown = shown.replace(JOINER, "")
    assert mangled(shown) == []
    assert "§<" not in page
    assert {kind for kind in kinds - ONLY_BY_CHANCE if f"{TRAP}{kind}" not in shown} == set()


@pytest.mark.parametrize(("letter", "shown"), [("ж", 900), ("😀", 400)], ids=["letters", "emoji that count twice"])
@pytest.mark.slow
async def test_the_longest_texts_and_the_greatest_counts_are_never_refused(w, letter, shown):
    """Prose is shown whole, unless it is so full of emoji that Telegram counts it as twice as long."""

    def say(kind, limit):
        return f"{kind} ".ljust(limit - 1, letter) + "&"

    shelve(w, full_tale(say, foes=8, statuses=24), ZOYA)
    await set_out(w, USERS[:6])
    reader = Reader(w, GROUP, USERS[:6])
    await reader.play((ANYA, "more"), (ZOYA, "gm"))
    await reader.chronicle()
    assert w.tg.refusals == []
    # Enemies that look alike share a line: "№1, 2, 3".
    rosters = (re.findall(r"№([\d, ]+)", card.partition("Раунд")[2]) for card in reader.seen)
    assert any(set(re.findall(r"\d", " ".join(numbers))) == set("12345678") for numbers in rosters)
    story = w.story(GROUP).replace(JOINER, "")
    prose = ("intro", "found", "room.text", "moment", "success", "beat.text", "passed", "enemy.text", "epilogue.text")
    assert [kind for kind in prose if say(kind, 900)[:shown] not in story] == []


async def test_an_english_table_shows_russian_where_there_is_no_translation(w, short_trial):
    await w.say(ANYA, ANYA, "/start")
    await w.press(ANYA, w.card(ANYA), "English")
    assert "Line 1. " in (await send(w, b"format: [")).text
    assert b"Registered Post" in (await shelf(w, "How to write", "template")).document[1]
    answer = await send(w, as_file(plain_tale(name={"ru": "Сказка", "en": "A Tale"})))
    assert "A Tale" in answer.text
    assert not re.search("[а-я]", answer.text)
    await w.press(ANYA, answer, "Play")
    await finish(w, ANYA, [ANYA])
    assert all(text in w.story(ANYA) for text in ("A Tale", "Начало, первая.", "Пусто, первая.", "Конец, первая."))
    assert "Сказка" not in w.story(ANYA)
