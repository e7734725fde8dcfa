"""Importing this module registers the feature. `FEATURE` lists what it does by itself."""

from tgbot.features.inventions import handlers
from tgbot.features.inventions.screens import adjusting, buttons, sheet_editor, shelf
from tgbot.services import Feature

FEATURE = Feature(erase_user=handlers.erase_user)
