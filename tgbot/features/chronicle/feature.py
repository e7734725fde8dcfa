"""Importing this module registers the feature. `FEATURE` lists what it does by itself."""

from tgbot.features.chronicle import handlers
from tgbot.services import Feature

FEATURE = Feature()
