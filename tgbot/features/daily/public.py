"""Other features may import these names, and nothing else of this one."""

from tgbot.features.daily.screens import result

__all__ = ["result"]
