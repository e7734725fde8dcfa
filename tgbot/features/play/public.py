"""Other features may import these names, and nothing else of this one."""

from tgbot.features.play.screens.menus import pace_buttons, scenario_list
from tgbot.features.play.screens.secrets import word_secrets

__all__ = ["pace_buttons", "scenario_list", "word_secrets"]
