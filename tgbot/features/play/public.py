"""Other features may import these names, and nothing else of this one."""

from tgbot.features.play.screens.secrets import word_secrets
from tgbot.features.play.screens.settings import scene_choice
from tgbot.features.play.screens.stories import story_list

__all__ = ["scene_choice", "story_list", "word_secrets"]
