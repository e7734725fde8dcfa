"""Importing this module registers the feature. `FEATURE` lists what it does by itself."""

from tgbot.features.gm import handlers, logic
from tgbot.features.gm.screens import (
    catalogue,
    events,
    fighters,
    home,
    previews,
    station,
    talk,
    timers,
    waits,
    whispers,
)
from tgbot.services import Feature

FEATURE = Feature(on_move=logic.add_notes)
