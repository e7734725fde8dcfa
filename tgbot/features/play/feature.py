"""Importing this module registers the feature. `FEATURE` lists what it does by itself."""

from tgbot.features.play import handlers, logic
from tgbot.features.play.screens import (
    calls,
    card,
    confirm,
    elsewhere,
    hazards,
    hub,
    keyboard,
    menus,
    reference,
    settings,
    stories,
    turn_keys,
    turn_menus,
)
from tgbot.services import Feature
from tgbot.ui.registry import CardScreen

FEATURE = Feature(on_move=logic.owe_calls, on_card_shown=logic.send_calls)
CARD = CardScreen(card.draw, keyboard.rows)
