"""Importing this module registers the feature. `FEATURE` lists what it does by itself."""

from tgbot.features.hall import handlers, logic, screens
from tgbot.services import Feature

FEATURE = Feature(before_move=logic.place_remains, on_move=logic.add_to_hall)
