"""Importing this module registers the feature. `FEATURE` lists what it does by itself."""

from tgbot.features.daily import handlers, logic, screens
from tgbot.services import Feature

FEATURE = Feature(by_the_hour={"*": logic.forget_past_days}, on_move=logic.count_score, erase_user=logic.erase_user)
