"""Saving the chats as JSON, so that the sandbox survives a restart."""

import random
from dataclasses import dataclass

import msgspec

from tgbot.sandbox.model import Chat, Json, User
from tgbot.sandbox.updates import Pending
from tgbot.sandbox.world import World


@dataclass
class Snapshot:
    users: list[User]
    chats: list[Chat]
    commands: list[tuple[tuple[str, str], list[Json]]]
    descriptions: list[tuple[tuple[str, str], str]]
    pending: list[Pending]
    next_update_id: int


def dump(world: World) -> bytes:
    # Nobody will be waiting for the answer to a tap after a restart.
    pending = [update for update in world.updates.pending if "callback_query" not in update.body]
    return msgspec.json.encode(
        Snapshot(
            list(world.users.values()),
            list(world.chats.values()),
            list(world.commands.items()),
            list(world.descriptions.items()),
            pending,
            world.updates.next_id,
        )
    )


def restore(world: World, data: bytes) -> None:
    try:
        saved = msgspec.json.decode(data, type=Snapshot)
    except msgspec.DecodeError as error:
        raise ValueError(f"not a saved sandbox: {error}") from error
    world.users = {user.id: user for user in saved.users} | {world.bot.id: world.bot}
    world.chats = {chat.id: chat for chat in saved.chats}
    world.files = {m.file.id: m.file for chat in saved.chats for m in chat.messages.values() if m.file}
    world.commands = dict(saved.commands)
    world.descriptions = dict(saved.descriptions)
    world.updates.pending = saved.pending
    # After a crash the bot has seen ids that the snapshot has not, so leave a gap.
    world.updates.next_id = saved.next_update_id + random.randrange(10**4, 10**6)
    world.updates.changed.fire()
    world.touch()
