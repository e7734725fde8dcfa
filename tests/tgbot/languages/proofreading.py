"""What must never reach a reader, and people who can play in any language."""

import random
import re
from functools import cache
from pathlib import Path

import scenarios
from locales import SIGNS, languages, locale
from locales.catalogue import _sources
from scenarios.simulation.policies import sensible
from tests.support.phone import pictographs
from tests.support.players import obvious, step
from tests.support.world import ANYA, BORIS, GROUP, VIKA, game_of, labels
from tgbot.delivery import action_codes
from tgbot.sandbox.entities import parse_html

NAMES = {"ru": ("Аня", "Борис", "Вика", "Глеб", "Дина", "Егор", "Зоя")}
NAMES["en"] = ("Ann", "Boris", "Vicky O'Hara", "Gleb", "Dina", "Egor", "Zoe")
TABLES = {"solo": (ANYA, [ANYA]), "group": (GROUP, [ANYA, BORIS, VIKA])}

_GROUPS = "|".join({key.partition(".")[0] for key in _sources("ru")})
_FLAWS = {
    "a key": rf"\b(?:{_GROUPS})\.[a-z]|[a-z]_[a-z]",
    "a placeholder": r"[{}]",
    "a Python value": r"\b(?:None|True|False|Undefined)\b|\b[A-Z]\w+\(|\[['\]]|\('|\(\)| at 0x",
    "HTML": r"&#?\w+;|</?[a-z][a-z-]*[ >]",
    "a gap": r"\S  +\S| [,.;](?:\s|$)|[,:]\.|(?<![.?!])\.\.(?!\.)|«»|“”",
}
_FOREIGN = {"ru": r"(?<![/\w])[A-Za-z]{3,}", "en": r"[А-яЁё]"}
_ANY_FLAW = {code: {**_FLAWS, "another language": foreign} for code, foreign in _FOREIGN.items()}
_PATTERNS = {code: {flaw: re.compile(it) for flaw, it in flaws.items()} for code, flaws in _ANY_FLAW.items()}


@cache
def _allowed():
    """The bot's name, the buttons that switch language, and authors' sentences that begin with a word like "None"."""
    english = " ".join(path.read_text("utf-8") for path in Path(scenarios.__file__).parent.rglob("*.en.yaml"))
    phrases = re.findall(r"\b(?:None|True|False)\b[^\w\"]+\w+", " ".join(english.split()))
    return ["@silence_bot", *(locale(code).plain("button.language") for code in languages()), *phrases]


def flaws(text, code):
    for phrase in _allowed():
        text = text.replace(phrase, "…")
    found = ((flaw, pattern.search(text)) for flaw, pattern in _PATTERNS[code].items())
    return [f"{flaw}: {text[max(0, at.start() - 40) : at.end() + 40]!r}" for flaw, at in found if at]


def strange_signs(texts):
    return pictographs(*texts) - pictographs(*SIGNS.values())


def everything_shown(calls):
    """Every version of every message, caption, label and toast in these calls to Telegram."""
    for call in calls:
        for field in ("text", "caption"):
            if said := call.params.get(field):
                yield said if call.method == "answerCallbackQuery" else parse_html(said, lambda user: {"id": user})[0]
        for row in call.params.get("reply_markup", {}).get("inline_keyboard", ()):
            yield from (button["text"] for button in row)


def on_screen(message):
    return "\n".join([message.text, *labels(message)])


async def open_table(w, chat, users, code="ru"):
    """From the first screen to the first room."""
    words = locale(code)
    await w.say(users[0], chat, "/play" if chat == GROUP else "/start")
    if code != "ru":
        await w.press(users[0], w.card(chat), words.plain("button.language"))
    switched_at = len(w.tg.calls)
    for user in users[1:] or users:
        await w.press(user, w.card(chat), words.plain("button.join" if chat == GROUP else "button.first_hero"))
    await w.press(users[0], w.card(chat), words.plain("button.depart"))
    return switched_at


async def move(w, chat, users):
    """Press what a sensible player would, if it is on the card; otherwise the obvious thing."""
    table = w.table(chat)
    seat, action = sensible(game_of(table), random.Random(table.state.serial))
    shared = [move for move, meant in table.view().shared_moves.items() if meant.get(seat) == action]
    wanted = {action_codes.encode(action), *map(action_codes.encode_shared, shared)}

    found = [b.text for row in w.card(chat).buttons for b in row if wanted.intersection((b.data or "").split(":"))]
    await step(w, chat, users, choose=(lambda _: found[0]) if found else obvious)


async def play_until(w, chat, users, done):
    for _ in range(2000):
        if done(w.table(chat).state):
            return
        await move(w, chat, users)
    raise AssertionError(f"stuck at:\n{on_screen(w.card(chat))}")
