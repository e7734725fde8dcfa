"""Other features may import these names, and nothing else of this one."""

from tgbot.features.profile.rows import ProfileRows, Result

__all__ = ["ProfileRows", "Result"]
