"""Importing this module registers the feature. `FEATURE` lists what it does by itself."""

from tgbot.features.results import handlers, logic, screens
from tgbot.services import Feature

FEATURE = Feature(erase_user=logic.withdraw)
