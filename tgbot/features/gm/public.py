"""Other features may import these names, and nothing else of this one."""

from tgbot.features.gm.screens import catalogue, previews
from tgbot.features.gm.screens.fighters import hero_of
from tgbot.features.gm.screens.waits import reminder

__all__ = ["catalogue", "hero_of", "previews", "reminder"]
