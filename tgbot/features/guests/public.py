"""Other features may import these names, and nothing else of this one."""

from tgbot.features.guests.records import visits

__all__ = ["visits"]
