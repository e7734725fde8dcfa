"""Which proxy, if any, leads to the Bot API server. No error here quotes an address, which may hold a password."""

import re
import urllib.request
from contextlib import suppress
from dataclasses import dataclass, field
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import unquote, urlsplit

from tgbot.errors import BAD_SETTING, OperatorError

# Not `urlsplit`, which would cut an unescaped password at "/" or "#" and take its start for the port.
_ADDRESS = re.compile(
    r"(?P<scheme>http|socks5h?|socks)://(?:(?P<username>[^:]*)(?::(?P<password>.*))?@)?"
    r"(?P<host>(?:[\w-]{1,63}\.)*[\w-]{1,63}\.?|\[[0-9a-f:.]+\])(?::(?P<port>[0-9]{1,5}))?/?",
    re.IGNORECASE | re.ASCII,
)
_USUAL_PORTS = {"http": 80, "socks5": 1080}
_LONGEST_LOGIN = 255


@dataclass(frozen=True)
class Proxy:
    variable: str
    """The one that it was read from."""
    scheme: str
    """Either `http` or `socks5`. Each resolves the server's name itself, since local DNS may be blocked too."""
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
    host = server.hostname or ""
    if _is_loopback(host) or _is_exempt(host, server.port, usual.get("no", "")):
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


def _ip(host: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(host)
    except ValueError:
        return None


def _is_loopback(host: str) -> bool:
    ip = _ip(host)
    return ip.is_loopback if ip else f".{host.rstrip('.')}".endswith(".localhost")


def _is_exempt(host: str, port: int | None, no_proxy: str) -> bool:
    # urllib knows names and their suffixes, but not networks such as 10.0.0.0/8.
    if ip := _ip(host):
        for entry in no_proxy.split(","):
            with suppress(ValueError):
                if ip in ip_network(entry.strip(), strict=False):
                    return True
    place = f"{host}:{port}" if port else host
    return bool(urllib.request.proxy_bypass_environment(place, {"no": no_proxy}))  # type: ignore[attr-defined]
