"""Other features may import these names, and nothing else of this one."""

from tgbot.features.declarations.screens import own_way_buttons

__all__ = ["own_way_buttons"]
