"""The operator's settings, from the environment or a `.env` file in the working folder."""

import io
import os
import re
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit
from zoneinfo import available_timezones

from dotenv.parser import parse_stream
from platformdirs import user_data_path
from pydantic import BeforeValidator, Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource, SettingsConfigDict

from scenarios.faults import UnreadableError
from scenarios.reading.decoding import decode
from tgbot.errors import OperatorError
from tgbot.proxy import Proxy, choose_proxy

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
        """For showing: a relay's login and path may be secrets."""
        return urlsplit(self.api_url()).netloc.rpartition("@")[2]

    def proxy(self) -> Proxy | None:
        """Checked only here, so that a bad proxy does not stop the commands that need no network."""
        return choose_proxy(self.bot_proxy.get_secret_value() if self.bot_proxy else None, self.api_url())

    def token(self) -> str:
        if self.bot_token is None:
            raise OperatorError("BOT_TOKEN is not set: get one from @BotFather, or try `silence sandbox`.", status=2)
        token = self.bot_token.get_secret_value().strip()
        if not re.fullmatch(r"[0-9]+:[\w-]+", token, re.ASCII):
            raise OperatorError("BOT_TOKEN is malformed: it must look like 123456:ABC-def.", status=2)
        return token


class _EnvironmentFirst(Settings):
    @classmethod
    def settings_customise_sources(  # type: ignore[override]
        cls, settings_cls: Any, **sources: PydanticBaseSettingsSource
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return sources["env_settings"], sources["init_settings"]


def _dotenv(path: Path) -> dict[str, Any]:
    """Read by the scenario decoder, since Windows editors save `.env` with a BOM or as UTF-16."""
    try:
        text = decode(path.read_bytes()) if path.is_file() else ""
    except (OSError, UnreadableError) as error:
        raise OperatorError(f"{path} cannot be read as text.", status=2) from error
    # No setting needs an escape, and a quoted Windows path must keep its backslashes.
    text = text.replace("\xa0", " ").replace("\\", "\0")
    values = {}
    for binding in parse_stream(io.StringIO(text)):
        if binding.error or (binding.key and binding.value is None):
            blank = binding.original.string.removesuffix(binding.original.string.lstrip())
            line = binding.original.line + blank.count("\n")
            raise OperatorError(f"{path}:{line}: a line must look like NAME=value, with any quote closed.", status=2)
        if binding.key and binding.value:
            values[binding.key.lower()] = binding.value.strip().strip("“”„«»‘’").replace("\0", "\\")
    return values


def ignored_names(dotenv: Path = Path(".env")) -> list[str]:
    """Those in `.env` that look meant for the bot, and do nothing."""
    unknown = [name.upper() for name in _dotenv(dotenv) if name not in Settings.model_fields]
    return [name for name in unknown if re.fullmatch(r"(BOT|SILENCE)_[A-Z_]+|[A-Z]+_PROXY", name)]


def load_settings(dotenv: Path = Path(".env")) -> Settings:
    known = {name: value for name, value in _dotenv(dotenv).items() if name in Settings.model_fields}
    try:
        return _EnvironmentFirst(**known)
    except ValidationError as error:
        fault = error.errors()[0]
        reason = fault["msg"].removeprefix("Value error, ")
        raise OperatorError(f"{str(fault['loc'][0]).upper()} is not valid: {reason}.", status=2) from None
