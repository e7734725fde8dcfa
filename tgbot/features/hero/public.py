"""Other features may import these names, and nothing else of this one."""

from tgbot.features.hero.handlers import save_persona
from tgbot.features.hero.screens.personas import BIOGRAPHY_LIMIT, name_fault

__all__ = ["BIOGRAPHY_LIMIT", "name_fault", "save_persona"]
