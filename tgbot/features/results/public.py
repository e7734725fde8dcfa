"""Other features may import these names, and nothing else of this one."""

from tgbot.features.results.screens.stations import comparison, own_links

__all__ = ["comparison", "own_links"]
