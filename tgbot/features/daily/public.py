"""Other features may import these names, and nothing else of this one."""

from tgbot.features.daily.logic import new_attempt, resume, welcome
from tgbot.features.daily.records import last_attempt
from tgbot.features.daily.screens import result

__all__ = ["last_attempt", "new_attempt", "result", "resume", "welcome"]
