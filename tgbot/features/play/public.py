"""Other features may import these names, and nothing else of this one."""

from tgbot.features.play.screens.menus import pace_buttons, scenario_list

__all__ = ["pace_buttons", "scenario_list"]
