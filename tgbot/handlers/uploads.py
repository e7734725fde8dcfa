"""A scenario sent as a document."""

from aiogram.types import Message

import scenarios
from tgbot.handlers.messages import reply
from tgbot.handlers.table_user import TableUser

SUFFIXES = (".yaml", ".yml", ".txt")


def receive(user: TableUser, message: Message) -> None:
    answers, document = user.services.upload_answers, message.document
    assert document is not None
    if not (document.file_name or "").lower().endswith(SUFFIXES):
        said = "not_yaml"
    elif (document.file_size or 0) > scenarios.MAX_BYTES:
        said = "too_big"
    elif answers.is_busy(user.id):
        said = "busy"
    else:
        said = "checking"
        # Stored before it is promised.
        user.services.store.upload_checks.add(user.id, document.file_id)
    reply(user.services, message, user.ui().html(f"uploads.{said}"))
    if said == "checking":
        answers.start(user.table, document.file_id)
