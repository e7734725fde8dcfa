"""The log contains no token, no password and no players' text."""

import logging
import re
import traceback
from typing import Any

_TOKEN = re.compile(r"\d+(:|%3A)[\w-]{30,}")
_LOGIN = re.compile(r"(?<=://)\S+@")


def frames_and_kind(error: BaseException) -> str:
    """An exception's own message may quote an update or a scenario, so it is left out."""
    return "".join(traceback.format_tb(error.__traceback__)) + type(error).__name__


class SafeFormatter(logging.Formatter):
    def __init__(self, secrets: tuple[str, ...]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = secrets

    def formatException(self, info: Any) -> str:
        return frames_and_kind(info[1])

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None
        line = _LOGIN.sub("<login>@", _TOKEN.sub("<token>", super().format(record)))
        for secret in self._secrets:
            line = line.replace(secret, "<token>")
        return line


def set_up_logging(*secrets: str, level: int = logging.INFO) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(SafeFormatter(secrets))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("tgbot").setLevel(level)
