"""On these screens a player speaks in character, or rolls dice that decide nothing."""

from collections.abc import Sequence

from engine import actions as act
from tgbot.ui import routes
from tgbot.ui.context import Context
from tgbot.ui.elements import Screen, grid, require
from tgbot.ui.registry import POST_LIMIT, Answer, Picture, Submit, picture_prompt, prompt, screen


@screen(routes.Speak)
def speak(ui: Context, _: routes.Speak) -> Screen:
    return Screen(
        ui.html("menu.speak", who=require(ui.view.own_hero).who),
        [[ui.button("dice", routes.Dice()), ui.button("close", routes.More())]],
    )


@prompt(routes.Speak, limit=POST_LIMIT)
def send_words(ui: Context, route: routes.Speak, text: str, sizes: Sequence[Picture] = ()) -> Answer:
    """A solo player goes back to the card, since their words show on it."""
    then = route if ui.chat.is_group else routes.Card()
    return Submit(act.Say(ui.view.next_text_id), then, ui.html("message.told"), sizes[0].file_id if sizes else "")


picture_prompt(routes.Speak)(send_words)


@screen(routes.Dice)
def dice(ui: Context, _: routes.Dice) -> Screen:
    rolls, hero = ui.view.open_rolls, ui.view.own_hero
    own = [
        ui.button("initiative", it, attribute=it.attribute, value=hero.attributes[it.attribute])
        for it in rolls
        if hero and it.attribute
    ]
    plain = (ui.button("dice_count", it, n=it.dice) for it in rolls if not it.attribute)
    return Screen(ui.html("menu.dice"), [*grid(own, 3), *grid(plain, 6), ui.back(routes.More())])
