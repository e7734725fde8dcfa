"""Importing this module registers the feature. `FEATURE` lists what it does by itself."""

from tgbot.features.inventions import handlers
from tgbot.features.inventions.screens import adjusting, asking, buttons, notebook, sheet_editor
from tgbot.services import Feature

FEATURE = Feature(on_move=handlers.on_move, erase_user=handlers.erase_user)
