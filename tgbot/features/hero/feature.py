"""Importing this module registers the feature. `FEATURE` lists what it does by itself."""

from tgbot.features.hero import handlers
from tgbot.features.hero.screens import personas, sheet
from tgbot.services import Feature

FEATURE = Feature(erase_user=lambda services, user_id: services.store.personas.erase(user_id))
