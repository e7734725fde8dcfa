"""Importing this module registers the feature. `FEATURE` lists what it does by itself."""

from tgbot.features.profile import handlers, logic, screens
from tgbot.services import Feature

FEATURE = Feature(before_person=logic.open_hazards, on_move=logic.on_move, erase_user=logic.erase_user)
