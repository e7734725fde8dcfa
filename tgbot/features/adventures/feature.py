"""Importing this module registers the feature. `FEATURE` lists what it does by itself."""

from tgbot.features.adventures import handlers
from tgbot.features.adventures.logic import erasing, sharing
from tgbot.features.adventures.screens import library
from tgbot.features.adventures.screens import sharing as sharing_screens
from tgbot.features.adventures.sending.checks import Checks
from tgbot.services import Feature

FEATURE = Feature(
    on_start=lambda services: services.part(Checks).resume(),
    on_beat=erasing.erase_finished,
    on_move=sharing.count_play,
    erase_user=erasing.erase_user,
)
