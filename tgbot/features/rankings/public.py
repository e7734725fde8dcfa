"""Other features may import these names, and nothing else of this one."""

from tgbot.features.rankings.logic import Rankings
from tgbot.features.rankings.records import shared_with
from tgbot.features.rankings.screens import hide_everywhere_row, top_button

__all__ = ["Rankings", "hide_everywhere_row", "shared_with", "top_button"]
