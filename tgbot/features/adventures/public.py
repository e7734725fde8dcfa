"""Other features may import these names, and nothing else of this one."""

from tgbot.features.adventures.records import uploads
from tgbot.features.adventures.screens import ranking_warning

__all__ = ["ranking_warning", "uploads"]
