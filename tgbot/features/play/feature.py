"""Importing this module registers the feature. `FEATURE` lists what it does by itself."""

from tgbot.features.play import handlers
from tgbot.features.play.screens import (
    card,
    confirm,
    elsewhere,
    hazards,
    hub,
    keyboard,
    menus,
    reference,
    turn_keys,
    turn_menus,
)
from tgbot.services import Feature
from tgbot.ui.registry import CardScreen

FEATURE = Feature()
CARD = CardScreen(card.draw, keyboard.rows)
