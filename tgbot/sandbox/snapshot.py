"""This module saves the chats as JSON, so that the sandbox survives a restart."""

import random
from dataclasses import dataclass, field

import msgspec

from tgbot.sandbox.model import Chat, File, Json, User
from tgbot.sandbox.state import TelegramState
from tgbot.sandbox.updates import Pending


@dataclass
class Snapshot:
    users: list[User]
    chats: list[Chat]
    commands: list[tuple[tuple[str, str], list[Json]]]
    descriptions: list[tuple[tuple[str, str], str]]
    pending: list[Pending]
    next_update_id: int
    # Every size of each user's photo is saved, since a bot may keep an id for longer than the message lasts.
    photos: list[list[File]] = field(default_factory=list)


def dump(state: TelegramState) -> bytes:
    # Nobody will be waiting for the answer to a tap after a restart.
    pending = [update for update in state.updates.pending if "callback_query" not in update.body]
    return msgspec.json.encode(
        Snapshot(
            list(state.users.values()),
            list(state.chats.values()),
            list(state.commands.items()),
            list(state.descriptions.items()),
            pending,
            state.updates.next_id,
            [sizes for id, sizes in state.photo_sizes.items() if id == sizes[-1].id],
        )
    )


def restore(state: TelegramState, data: bytes) -> None:
    """Replaces the users and chats with those of `dump`. Bad data raises `ValueError`, and changes nothing."""
    try:
        saved = msgspec.json.decode(data, type=Snapshot)
    except msgspec.DecodeError as error:
        raise ValueError(f"not a saved sandbox: {error}") from error
    state.users = {user.id: user for user in saved.users} | {state.bot.id: state.bot}
    state.chats = {chat.id: chat for chat in saved.chats}
    state.files = {m.file.id: m.file for chat in saved.chats for m in chat.messages.values() if m.file}
    state.photo_sizes = {}
    for sizes in saved.photos:
        state.keep_photo(sizes)
    state.commands = dict(saved.commands)
    state.descriptions = dict(saved.descriptions)
    state.updates.pending = saved.pending
    # After a crash the bot has seen ids that the snapshot has not, so leave a gap.
    state.updates.next_id = saved.next_update_id + random.randrange(10**4, 10**6)
    state.updates.changed.fire()
    state.mark_changed()
