"""Importing this module registers the feature. `FEATURE` lists what it does by itself."""

from tgbot.features.moderation import handlers, logic, screens
from tgbot.services import Feature

FEATURE = Feature(
    on_status=logic.follow_telegram,
    on_chat_moved=lambda services, old, new: services.store.moderation.move_chat(old, new),
    erase_user=lambda services, user_id: services.store.moderation.erase(user_id),
)
