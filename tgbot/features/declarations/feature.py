"""Importing this module registers the feature. `FEATURE` lists what it does by itself."""

from tgbot.features.declarations import handlers, screens
from tgbot.services import Feature

FEATURE = Feature()
