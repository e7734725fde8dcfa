"""This module addresses a message to a table's place.

A table's `thread_id` is 0 for a whole chat, a topic's id in a forum, or minus the id of a channel's post for the
comments under it. Only a reply to the post gets a message into its comments.
"""

from typing import Any

from aiogram.types import ReplyParameters

from tgbot.tables.table import Table


def comments_under(post_id: int) -> int:
    return -post_id


def is_comments(table: Table) -> bool:
    return table.is_group and table.thread_id < 0


def address(table: Table, chat_id: int | None = None) -> dict[str, Any]:
    """Returns the address as arguments for any method that sends. A chat other than the table's is a private one."""
    if chat_id not in (None, table.chat_id) or table.is_attempt:
        return {"chat_id": chat_id or table.chat_id}
    if is_comments(table):
        return {"chat_id": table.chat_id, "reply_parameters": ReplyParameters(message_id=-table.thread_id)}
    return {"chat_id": table.chat_id, "message_thread_id": table.thread_id or None}


def link(table: Table, message_id: int | None) -> str | None:
    """Returns the link that opens a message for the chat's members. Only a supergroup's messages have one."""
    channel = -table.chat_id - 10**12
    return f"https://t.me/c/{channel}/{message_id}" if channel > 0 and message_id else None
