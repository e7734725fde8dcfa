"""This module picks the proxy, if any, to the Bot API server. No error quotes an address, which may have a password."""

import re
import urllib.request
from dataclasses import dataclass, field
from ipaddress import ip_address, ip_network
from urllib.parse import SplitResult, unquote, urlsplit

from tgbot.runtime.errors import BAD_SETTING, OperatorError

# urllib, yarl and python-socks all cut an unescaped password at "/" or "#", and take a part of it for the host.
_ADDRESS = re.compile(
    r"(?P<scheme>http|socks5h?|socks)://(?:(?P<username>[^:]*)(?::(?P<password>.*))?@)?"
    r"(?P<host>(?:[\w-]{1,63}\.)*[\w-]{1,63}\.?|\[[0-9a-f:.]+\])(?::(?P<port>[0-9]{1,5}))?/?",
    re.IGNORECASE | re.ASCII,
)
_USUAL_PORTS = {"http": 80, "socks5": 1080}
_LOOPBACK = ("localhost", "127.0.0.0/8", "::1")
_LONGEST_LOGIN = 255


@dataclass(frozen=True)
class Proxy:
    variable: str
    """The proxy was read from this environment variable."""
    scheme: str
    """It is `http` or `socks5`. Each resolves the server's name itself, since local DNS may be blocked too."""
    host: str
    port: int
    username: str = field(repr=False)
    password: str = field(repr=False)

    def __str__(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"{self.scheme}://{host}:{self.port} ({self.variable})"


def choose_proxy(bot_proxy: str | None, api_url: str) -> Proxy | None:
    if bot_proxy:
        return _parse("BOT_PROXY", bot_proxy)
    server, usual = urlsplit(api_url), urllib.request.getproxies_environment()
    if any(_covers(entry.strip(), server) for entry in (*_LOOPBACK, *usual.get("no", "").split(","))):
        return None
    for kind in (server.scheme, "https", "all"):
        if address := usual.get(kind, "").strip():
            return _parse(f"{kind.upper()}_PROXY", address if "://" in address else f"http://{address}")
    return None


def _parse(variable: str, address: str) -> Proxy:
    def invalid(reason: str) -> OperatorError:
        return OperatorError(f"{variable} is not valid: {reason}.", BAD_SETTING)

    if address.startswith(("tg://proxy", "https://t.me/proxy")):
        raise invalid("an MTProto proxy serves Telegram's apps, and a bot needs an HTTP or SOCKS5 one")
    found = _ADDRESS.fullmatch(address.strip())
    if not found or not 0 < int(found["port"] or 1) < 65536:
        raise invalid("it must look like http://host:port or socks5://user:password@host:port")
    username, password = unquote(found["username"] or ""), unquote(found["password"] or "")
    if ":" in username or not all(part.isascii() and len(part) <= _LONGEST_LOGIN for part in (username, password)):
        raise invalid(f"its user and password may each hold up to {_LONGEST_LOGIN} ASCII characters, the user no colon")
    scheme = "http" if found["scheme"].lower() == "http" else "socks5"
    port = int(found["port"] or _USUAL_PORTS[scheme])
    return Proxy(variable, scheme, found["host"].strip("[]"), port, username, password)


def _covers(entry: str, server: SplitResult) -> bool:
    """An entry of NO_PROXY is a network such as 10.0.0.0/8, or else a name or its suffix, which urllib knows."""
    host = (server.hostname or "").rstrip(".")
    try:
        return ip_address(host) in ip_network(entry, strict=False)
    except ValueError:
        place = f"{host}:{server.port}" if server.port else host
        return bool(urllib.request.proxy_bypass_environment(place, {"no": entry}))  # type: ignore[attr-defined]
