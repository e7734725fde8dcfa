"""Other features may import these names, and nothing else of this one."""

from tgbot.features.waitlist.screens import call_me, length_of_line, switch

__all__ = ["call_me", "length_of_line", "switch"]
