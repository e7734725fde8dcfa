"""The operator's settings come from the environment or a `.env` file in the working folder."""

import io
import os
import re
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit
from zoneinfo import available_timezones

from dotenv.parser import parse_stream
from platformdirs import user_data_path
from pydantic import BeforeValidator, Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from scenarios.faults import UnreadableError
from scenarios.reading.decoding import decode
from tgbot.runtime.errors import OperatorError
from tgbot.runtime.proxy import Proxy, choose_proxy

APP_NAME = "silence-of-deep-space"
DEFAULT_TIMEZONE = "Europe/Moscow"
TELEGRAM_URL = "https://api.telegram.org"
_lower = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)


def data_folder() -> Path:
    return user_data_path(APP_NAME)


def _is_server_address(value: str) -> bool:
    try:
        parts = urlsplit(value)
        has_place = bool((parts.hostname or "").encode("idna")) and parts.port != 0
    except ValueError:
        return False
    return has_place and bool(re.fullmatch(r"https?://[^\s{}?#]+", value))


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, extra="ignore", str_strip_whitespace=True)

    bot_token: SecretStr | None = None
    bot_api_url: str | None = None
    bot_api_dir: Path | None = None
    bot_proxy: SecretStr | None = None
    silence_db: Path = Field(default_factory=lambda: data_folder() / "silence.db")
    silence_pacing: Annotated[bool, _lower] = True
    silence_rate: float = Field(default=25, ge=1, le=1000)
    silence_classic: Annotated[bool, _lower] = False
    silence_sync: Annotated[Literal["normal", "full"], _lower] = "full"
    silence_webhook_secret: SecretStr | None = None
    silence_timezone: str = DEFAULT_TIMEZONE

    @field_validator("bot_api_url")
    @classmethod
    def _is_an_address(cls, value: str | None) -> str | None:
        if value is not None and not _is_server_address(value):
            raise ValueError("it must look like http://host:port or https://host/path")
        return value and value.rstrip("/")

    @field_validator("silence_db", "bot_api_dir")
    @classmethod
    def _expands_home(cls, value: Path | None) -> Path | None:
        if value is None:
            return None
        try:
            os.fsencode(value)
            return value.expanduser()
        except UnicodeError:
            raise ValueError("the system's locale cannot spell this path") from None
        except RuntimeError:
            raise ValueError("there is no such home folder") from None

    @field_validator("silence_webhook_secret")
    @classmethod
    def _suits_telegram(cls, value: SecretStr | None) -> SecretStr | None:
        if value is not None and not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", value.get_secret_value()):
            raise ValueError("it may hold only Latin letters, digits, _ and -")
        return value

    @field_validator("silence_timezone")
    @classmethod
    def _is_a_zone(cls, value: str) -> str:
        if value == DEFAULT_TIMEZONE:
            return value  # Listing the zones reads hundreds of files.
        zones = {name.lower(): name for name in available_timezones()}
        if value.lower() not in zones:
            raise ValueError("it must name a time zone, such as Europe/Moscow, Asia/Yekaterinburg or UTC")
        return zones[value.lower()]

    def api_url(self) -> str:
        return self.bot_api_url or TELEGRAM_URL

    def api_host(self) -> str:
        """Returns only the host and port, which are safe to show: a relay's login and path may be secrets."""
        return urlsplit(self.api_url()).netloc.rpartition("@")[2]

    def proxy(self) -> Proxy | None:
        """The proxy is checked only here, so that a bad one does not stop the commands that need no network."""
        return choose_proxy(self.bot_proxy.get_secret_value() if self.bot_proxy else None, self.api_url())

    def token(self) -> str:
        if self.bot_token is None:
            raise OperatorError("BOT_TOKEN is not set: get one from @BotFather, or try `silence sandbox`.", status=2)
        token = self.bot_token.get_secret_value().strip()
        if not re.fullmatch(r"[0-9]+:[\w-]+", token, re.ASCII):
            raise OperatorError("BOT_TOKEN is malformed: it must look like 123456:ABC-def.", status=2)
        return token


def _dotenv(path: Path) -> dict[str, Any]:
    """Returns the values that are not empty, by their names in lower case."""
    try:
        # Windows editors save `.env` with a BOM, as UTF-16 or in a code page, as they do a scenario.
        text = decode(path.read_bytes()) if path.is_file() else ""
    except OSError as error:
        raise OperatorError(f"{path} cannot be read: {error.strerror}.", status=2) from None
    except UnreadableError as error:
        raise OperatorError(f"{path}:{error.line}: this is not text. Save the file in UTF-8.", status=2) from None
    # No setting needs an escape, and a quoted Windows path must keep its backslashes.
    text = text.replace("\xa0", " ").replace("\\", "\0")
    values = {}
    # `dotenv_values` would skip a line that it cannot read, and the bot would start without that setting.
    for key, value, original, failed in parse_stream(io.StringIO(text)):
        if failed or (key and value is None):
            line = original.line + original.string.removesuffix(original.string.lstrip()).count("\n")
            raise OperatorError(f"{path}:{line}: a line must look like NAME=value, with any quote closed.", status=2)
        if key and value:
            values[key.lower()] = value.strip().strip("“”„«»‘’").replace("\0", "\\")
    return values


def ignored_names(dotenv: Path = Path(".env")) -> list[str]:
    """Returns the names in `.env` that look meant for the bot, and do nothing."""
    known = Settings.model_fields
    # With a colon typed for the equals sign, the start of a password may have become part of the name.
    unknown = [re.sub(r"(?<!\$env):.*", "", name) for name in _dotenv(dotenv) if name not in known]
    return [
        name.upper()
        for name in unknown
        if re.fullmatch(r"(bot|silence)_\w+|\w+_proxy", name) or get_close_matches(name, known, cutoff=0.65)
    ]


def load_settings(dotenv: Path = Path(".env")) -> Settings:
    unset = Settings.model_fields.keys() - {name.lower() for name, value in os.environ.items() if value}
    try:
        return Settings(**{name: value for name, value in _dotenv(dotenv).items() if name in unset})
    except ValidationError as error:
        fault = error.errors()[0]
        reason = fault["msg"].removeprefix("Value error, ")
        raise OperatorError(f"{str(fault['loc'][0]).upper()} is not valid: {reason}.", status=2) from None
