"""The bot learns these things about itself and its Bot API server as it runs."""

from dataclasses import dataclass


@dataclass(slots=True)
class Server:
    classic: bool
    """A classic server has no ephemeral messages, styled buttons or live countdowns."""
    username: str = ""

    def link(self, payload: str, kind: str = "start") -> str:
        return f"https://t.me/{self.username}?{kind}={payload}"
