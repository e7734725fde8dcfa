"""Importing this module registers the feature. `FEATURE` lists what it does by itself."""

from tgbot.features.editor import handlers
from tgbot.features.editor.screens import pages
from tgbot.services import Feature

FEATURE = Feature()
