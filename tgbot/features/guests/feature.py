"""Importing this module registers the feature. `FEATURE` lists what it does by itself."""

from tgbot.features.guests import handlers, logic, screens
from tgbot.services import Feature

FEATURE = Feature(on_move=logic.on_move)
