"""These records are what the stand-in remembers of people, chats, messages and taps."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

Json = dict[str, Any]

BOT_USERNAME = "silence_bot"
BOT_NAME = "Silence of deep space"
ANONYMOUS_ADMIN = 1087968824
CHANNEL_FORWARDER = 777000
"""This account forwards a channel's posts to its discussion group."""
OTHER_BOT = 7000000001
TAP_LIFETIME = 150
MAX_CAPTION = 1024


@dataclass(slots=True)
class User:
    id: int
    first_name: str
    username: str | None = None
    language_code: str | None = None
    is_bot: bool = False


class Button(NamedTuple):
    text: str
    data: str | None = None
    url: str | None = None
    style: str | None = None
    disabled: bool = False


@dataclass(slots=True)
class File:
    id: str
    name: str
    data: bytes = field(repr=False)
    dimensions: tuple[int, int] | None = None  # Only a photo has dimensions.


@dataclass(slots=True, eq=False)
class Message:
    """A message is live: an edit changes this object, as it changes the bubble on a screen."""

    chat_id: int
    sender_id: int
    id: int = 0  # For an ephemeral message, this is its `ephemeral_message_id`.
    date: int = 0
    thread_id: int | None = None
    from_bot: bool = False
    html: str = field(default="", repr=False)
    text: str = ""
    entities: list[Json] = field(default_factory=list, repr=False)
    buttons: list[list[Button]] = field(default_factory=list)
    file: File | None = None
    reply_to: int | None = None
    ephemeral_for: int | None = None
    replaces: int | None = None  # An ephemeral message covers the message with this id for its receiver.
    # Nothing reads these three, but released saved chats have them and must open whole.
    force_reply: bool = False
    selective: bool = False
    placeholder: str = ""
    service: Json | None = None  # A service message keeps its Bot API fields here.
    album: str | None = None
    has_spoiler: bool = False
    other: str | None = None  # This names content that is neither a photo nor a file, such as "voice".
    edits: int = 0
    edit_date: int | None = None

    @property
    def photo(self) -> bytes | None:
        return self.file.data if self.file and self.file.dimensions else None

    @property
    def document(self) -> tuple[str, bytes] | None:
        return (self.file.name, self.file.data) if self.file and not self.file.dimensions else None


@dataclass(slots=True)
class Topic:
    name: str
    closed: bool = False
    read: dict[int, int] = field(default_factory=dict)  # It maps a user to the last message they saw on the page.


@dataclass(slots=True)
class Chat:
    id: int
    type: str
    title: str
    members: list[int]
    admins: list[int] = field(default_factory=list)  # The first admin is the owner.
    forum: bool = False
    # The bot's status is "member", "administrator", "kicked" (blocked, in private) or "left" (never met).
    bot_status: str = "left"
    migrated_to: int | None = None
    topics: dict[int, Topic] = field(default_factory=dict)
    messages: dict[int, Message] = field(default_factory=dict)
    last_id: int = 0
    read: dict[int, int] = field(default_factory=dict)  # It is like `Topic.read`, for messages outside topics.
    removed: list[int] = field(default_factory=list)
    muted: list[int] = field(default_factory=list)
    channel_posts: list[int] = field(default_factory=list)  # Each post starts a thread of comments.
    has_other_bot: bool = False
    last_bot_to_post: int | None = None
    # These three limits do not bind a bot that is an admin.
    can_send_photos: bool = True
    can_send_documents: bool = True
    members_hidden: bool = False  # If the members are hidden, getChatMember is refused.

    @property
    def private(self) -> bool:
        return self.type == "private"

    @property
    def has_bot(self) -> bool:
        return self.bot_status in ("member", "administrator")

    def has_thread(self, thread_id: int) -> bool:
        """Tells whether the id is that of a topic, or of the comments under a channel's post."""
        return thread_id in (self.topics if self.forum else self.channel_posts)

    def thread_of_reply(self, original: Message) -> int | None:
        thread_id = original.id if original.id in self.channel_posts else original.thread_id
        return thread_id if thread_id and self.has_thread(thread_id) else None


@dataclass(slots=True, eq=False)
class Tap:
    """A tap records the press of a button, and the bot's answer once it comes."""

    id: str
    user_id: int
    message: Message = field(repr=False)
    data: str
    time: float
    answered: bool = False
    text: str = ""
    alert: bool = False
    url: str | None = None
