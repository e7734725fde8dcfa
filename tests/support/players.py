"""People who play by looking at the chat: they read who is called, and press only buttons that are on screen."""

import re

from tests.support.world import NAMES, USERS, button, labels
from tgbot.ui import routes


def called(card, users):
    """Those of `users` whom the card's last line waits for. In private, or if it waits for nobody, all of them."""
    names = dict(zip(USERS, NAMES, strict=True))
    last = card.text.rsplit("\n", 1)[-1]
    return [user for user in users if last.startswith(("Ждём", "Waiting")) and names.get(user, "?") in last] or users


def obvious(card):
    """What a plain player presses: a rest or a cure when hurt, else the top button."""
    on_screen = labels(card)
    hurt = any(2 * int(left) <= int(most) for left, most in re.findall(r"❤️\s(\d+)/(\d+)", card.text))
    careful = [label for label in on_screen if label.startswith(("Применить", "Привал"))]
    if hurt and careful and "В Хаб" in on_screen:
        return careful[0]
    study = [label for label in on_screen if label.startswith(("Изучить", "Найти причину"))]
    if study and "не замечает удара" in card.text[-700:] and "неуязвимость" not in card.text:
        return study[0]
    return next((label for label in on_screen if label in ("Особенности", "На станцию")), on_screen[0])


def _confirming(data):
    return routes.Confirm(int(data.split(":")[3], 16)).pack()


def confirmed(data):
    """A card's button as it is after "are you sure?", for players who look at nothing but the card."""
    return f"{data.rpartition(':')[0]}:{_confirming(data)}"


async def step(world, chat, users, thread=None, choose=obvious):
    """One tap that counts, by the first of `users` whom the card waits for and who can press the button. A plain
    player whose hero cannot do the obvious thing takes the next button."""
    card = world.card(chat, thread)
    for label in dict.fromkeys([choose(card), *labels(card) * (choose is obvious)]):
        data = next(button.data for row in card.buttons for button in row if button.text == label)
        for user in called(card, users) if choose is obvious else dict.fromkeys([*called(card, users), *users]):
            tap = await world.tap(user, card, data)
            if not tap.text or tap.text.startswith("✔"):
                asked = world.last(user) if tap.url else world.last(chat, user, thread)
                yes = asked.buttons[0][0].data if asked.buttons else None
                if data[0] == "a" and not {".", "~"} & set(data) and (yes or "").endswith(f":{_confirming(data)}"):
                    await world.tap(user, asked, yes)
                return label
    raise AssertionError(f"nobody can press {choose(card)!r} under:\n{card.text}")


async def play_until(world, chat, users, done, thread=None, most=4000, choose=obvious):
    for _ in range(most):
        if done():
            return
        await step(world, chat, users, thread, choose)
    raise AssertionError(f"not there after {most} taps:\n{world.card(chat, thread).text}")


async def choose_story(world, chat, key, user=None):
    """In the Hub, from whichever page of the list has it."""
    user, name = user or chat, world.content.scenarios[key].name["ru"]
    page = await world.open(user, world.card(chat), "Выбрать историю")
    while name not in labels(page):
        page = await world.open(user, page, "Дальше")
    await world.press(user, page, name)
    if chat > 0:
        await world.press(user, page, "К игре")


async def press_by_anyone(world, chat, users, label):
    await step(world, chat, users, choose=lambda card: button(card, label).text)


async def reach(world, chat, users, phase, depth=0):
    """Play on, through as many expeditions as it takes, until the table waits in this phase at this depth or more."""

    def there():
        state = world.table(chat).state
        return (
            state.phase == phase and (not depth or state.expedition.depth >= depth) and not (state.vote or state.picks)
        )

    await play_until(world, chat, users, there)


async def go_home(world, chat, users):
    """From the doors to the Hub with some loot, setting out again if the way back proves fatal."""
    while True:
        await play_until(world, chat, users, lambda: _at_doors_with_loot(world.table(chat).state))
        for user in users[: len(users) // 2 + 1]:
            await world.press(user, world.card(chat), "В Хаб")
        if len(users) == 1:
            await world.press(users[0], world.card(chat), "Да, возвращаемся")
        await play_until(world, chat, users, lambda: world.table(chat).state.expedition is None)
        if world.table(chat).state.ending == "returned":
            return


def _at_doors_with_loot(state):
    return state.phase == "doors" and state.expedition.loot >= 6 and not state.picks
