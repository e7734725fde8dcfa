"""Importing this module registers the feature. `FEATURE` lists what it does by itself."""

from tgbot.features.adventures import handlers, logic, screens
from tgbot.features.adventures.sending import UploadAnswers
from tgbot.services import Feature

FEATURE = Feature(
    on_start=lambda services: services.part(UploadAnswers).resume(),
    on_beat=logic.erase_finished,
    erase_user=logic.erase_user,
)
