"""An older server omits the rights that were added to the Bot API after it, and aiogram requires them."""

from aiogram.types import ChatMemberAdministrator, ChatMemberOwner, ChatMemberRestricted

_REQUIRED_FLAGS = {
    model.model_fields["status"].default.value: [
        name for name, field in model.model_fields.items() if field.is_required() and field.annotation is bool
    ]
    for model in (ChatMemberOwner, ChatMemberAdministrator, ChatMemberRestricted)
}


def add_missing_rights(item: object) -> None:
    """`item` is a call's result or an update, as decoded JSON. A right that the server does not know is not held."""
    if not isinstance(item, dict):
        return
    if isinstance(change := item.get("my_chat_member"), dict):
        add_missing_rights(change.get("old_chat_member"))
        add_missing_rights(change.get("new_chat_member"))
    elif isinstance(status := item.get("status"), str):
        for name in _REQUIRED_FLAGS.get(status, ()):
            item.setdefault(name, False)
