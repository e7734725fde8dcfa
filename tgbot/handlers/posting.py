"""One person may say only so much to a table, so that their words never crowd out its card."""

from tgbot.handlers.table_user import TableUser

MOST_UNSENT = 10
"""A person may have this many posts waiting to be sent, which is as many pictures as fit in an album."""


def has_room(user: TableUser) -> bool:
    unsent = user.services.feeds.of(user.table).posts
    return sum(post.seat == user.seat for post in unsent) < MOST_UNSENT


def may_speak_from_private(user: TableUser) -> bool:
    """A player's words count against their share of the group's messages, wherever they were typed."""
    return has_room(user) and (user.is_gm or not user.table.is_group or user.allow_extra())
