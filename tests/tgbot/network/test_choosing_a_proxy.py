"""Which proxy is chosen. No connection is made here."""

import pytest

from tgbot.runtime.errors import OperatorError
from tgbot.settings import Settings

USUAL = {"HTTPS_PROXY": "http://secure:1", "ALL_PROXY": "socks5://all:2"}


@pytest.fixture
def choose(monkeypatch):
    def chosen(variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        return Settings().proxy()

    return chosen


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({}, None),
        (USUAL, "http://secure:1 (HTTPS_PROXY)"),
        ({"https_proxy": "bare:3"}, "http://bare:3 (HTTPS_PROXY)"),
        ({"all_proxy": "socks://desktop:4/"}, "socks5://desktop:4 (ALL_PROXY)"),
        ({"HTTP_PROXY": "http://plain:5"}, None),
        (USUAL | {"HTTP_PROXY": "http://plain:5", "BOT_API_URL": "http://api:8081"}, "http://plain:5 (HTTP_PROXY)"),
        (USUAL | {"BOT_API_URL": "http://api:8081"}, "http://secure:1 (HTTPS_PROXY)"),
        (USUAL | {"NO_PROXY": "example.org, .telegram.org"}, None),
        (USUAL | {"NO_PROXY": "*"}, None),
        (USUAL | {"NO_PROXY": "gram.org"}, "http://secure:1 (HTTPS_PROXY)"),
        (USUAL | {"NO_PROXY": "api:8081", "BOT_API_URL": "http://api:8081/path"}, None),
        (USUAL | {"NO_PROXY": "x,192.0.2.0/24", "BOT_API_URL": "http://192.0.2.7:8081"}, None),
        *((USUAL | {"BOT_API_URL": f"http://{host}:1"}, None) for host in ("127.0.0.2", "LocalHost", "[::1]")),
        ({"HTTPS_PROXY": "ftp://unusable", "BOT_API_URL": "http://localhost"}, None),
        (USUAL | {"BOT_PROXY": "socks5h://own", "NO_PROXY": "*"}, "socks5://own:1080 (BOT_PROXY)"),
        ({"BOT_PROXY": "HTTP://[::1]:6", "BOT_API_URL": "http://localhost"}, "http://[::1]:6 (BOT_PROXY)"),
    ],
)
def test_bot_proxy_wins_and_loopback_ignores_the_usual_variables(choose, variables, expected):
    proxy = choose(variables)
    assert (proxy and str(proxy)) == expected


@pytest.mark.parametrize("written", ["p%40ss%2Fw%23rd", "p@ss/w#rd"])
def test_a_password_is_read_escaped_or_not_and_is_never_shown(choose, written):
    proxy = choose({"BOT_PROXY": f"socks5://crew:{written}@host:1"})
    assert (proxy.username, proxy.password, proxy.host) == ("crew", "p@ss/w#rd", "host")
    assert "w#rd" not in f"{proxy} {proxy!r}" and written not in repr(Settings())


@pytest.mark.parametrize(
    ("name", "value", "words"),
    [
        ("BOT_PROXY", "crew:hunter2@host:1", "must look like"),
        ("BOT_PROXY", "https://crew:hunter2@host:1", "must look like"),
        ("BOT_PROXY", "socks5://crew:hunter2", "must look like"),
        ("BOT_PROXY", "socks5://host:1:crew:hunter2", "must look like"),
        ("BOT_PROXY", "socks5://crew:hunter2@host:70000", "must look like"),
        ("BOT_PROXY", "socks5://crew:hunter2@a..b:1", "must look like"),
        ("BOT_PROXY", "socks5://crew:hunter2я@host:1", "ASCII"),
        ("BOT_PROXY", "tg://proxy?server=host&port=1&secret=hunter2", "MTProto"),
        ("ALL_PROXY", "socks4://crew:hunter2@host:1", "must look like"),
    ],
)
def test_a_bad_address_is_named_and_not_quoted(choose, name, value, words):
    with pytest.raises(OperatorError, match=f"{name} is not valid: .*{words}") as caught:
        choose({name: value})
    assert (caught.value.status, "hunter2" in str(caught.value)) == (2, False)
