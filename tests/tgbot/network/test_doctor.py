"""`silence doctor` against the stand-in. It has a loop of its own, so it runs in a thread."""

import asyncio
import json
import os
import shutil
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from tests.support.proxies import PASSWORD, closed_port, proxy
from tests.support.world import ANYA, GROUP
from tgbot.cli import main
from tgbot.doctor.checks import CHECKS
from tgbot.runtime.clock import Clock
from tgbot.sandbox.errors import bad_request
from tgbot.storage import Store


@pytest.fixture
def doctor(w, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1 << 40))

    async def run(*arguments, **settings):
        usual = {"BOT_TOKEN": w.tg.token, "BOT_API_URL": w.tg.url, "SILENCE_DB": w.db}
        environment = {name: str(value) for name, value in (usual | settings).items()}
        result = await asyncio.to_thread(
            CliRunner().invoke, main, ["doctor", *map(str, arguments)], env=environment, catch_exceptions=False
        )
        assert not any(secret in result.output for secret in (w.tg.token, "hunter2", PASSWORD, "s3cr"))
        return result.exit_code, result.output

    return run


@pytest.fixture
def names(doctor):
    """Asserts that these checks, and no others, complain: each with these words and a cure."""

    async def check(status, expected, *arguments, **settings):
        code, output = await doctor("--json", *arguments, **settings)
        report = json.loads(output)
        found = {it["name"]: it for it in report["checks"] if it["status"] in ("warning", "failed")}
        assert (code, report["ok"], found.keys()) == (status, not status, expected.keys()), output
        for name, words in expected.items():
            assert words in f"{found[name]['message']} {found[name]['cure']}", output
            assert found[name]["cure"] or words == "Upgrade the bot"
        assert [it["name"] for it in report["checks"]][: len(CHECKS)] == list(CHECKS)

    return check


async def test_beside_a_running_bot_all_is_well_and_nothing_changes(w, doctor):
    await w.start()
    await w.party()
    before, calls = (
        (w.story(GROUP), len(w.tg.messages(GROUP)), list(w.services.store.db.conn.iterdump())),
        len(w.tg.calls),
    )
    status, output = await doctor("--chat", GROUP)
    live = ("message", "photo", "file", "download", "countdown", "server")
    assert [line.split()[:2] for line in output.splitlines()] == [["ok", name] for name in (*CHECKS, *live)]
    assert (status, "the default settings suit it" in output) == (0, True)
    assert (w.story(GROUP), len(w.tg.messages(GROUP)), list(w.services.store.db.conn.iterdump())) == before
    made = [call.method for call in w.tg.calls[calls:] if call.status == 200]
    assert [sum(method.startswith(verb) for method in made) for verb in ("send", "edit", "delete", "set")] == [
        4,
        4,
        4,
        0,
    ]
    assert not [call for call in w.tg.refusals if call.status == 409]


async def test_before_the_first_start_it_only_asks_and_makes_no_file(w, names, tmp_path):
    await names(0, {}, SILENCE_DB=tmp_path / "new" / "silence.db")
    assert (list(tmp_path.iterdir()), list(w.tg.counts)) == ([], ["getMe", "getWebhookInfo"])


@pytest.mark.parametrize(
    ("settings", "status", "expected"),
    [
        ({"SILENCE_SYNC": "off"}, 2, {"settings": "SILENCE_SYNC is not valid"}),
        ({"BOT_API_URL": "http://127.0.0.1:port"}, 2, {"settings": "BOT_API_URL is not valid"}),
        ({"SILENCE_PACING": "off"}, 0, {"settings": "Unset SILENCE_PACING"}),
        ({"BOT_API_DIR": "missing"}, 0, {"settings": "BOT_API_DIR"}),
        ({"BOT_TOKEN": ""}, 2, {"token": "BOT_TOKEN is not set"}),
        ({"BOT_TOKEN": "hunter2"}, 2, {"token": "BOT_TOKEN is malformed"}),
        ({"BOT_TOKEN": "2:hunter2"}, 2, {"token": "does not accept BOT_TOKEN"}),
        ({"BOT_PROXY": "crew:hunter2@127.0.0.1"}, 2, {"proxy": "BOT_PROXY is not valid"}),
        ({"BOT_TOKEN": "", "SILENCE_DB": "/"}, 2, {"token": "not set", "database": "is a folder"}),
    ],
)
async def test_a_bad_setting_is_named(names, settings, status, expected):
    await names(status, expected, **settings)


async def test_a_line_of_dotenv_that_does_nothing_is_named(names, tmp_path):
    (tmp_path / ".env").write_text("BOT_PROXI=hunter2\nhttps_proxy=http://crew:hunter2@127.0.0.1:1\nEDITOR=vi\n")
    await names(0, {"settings": "Ignored in .env: BOT_PROXI, HTTPS_PROXY."})


async def test_a_server_that_is_down_or_is_something_else_is_named(w, names):
    with closed_port() as port:
        await names(1, {"reachability": "Connection refused"}, BOT_API_URL=f"http://crew:hunter2@127.0.0.1:{port}")
    await names(1, {"reachability": "all that comes before /bot"}, BOT_API_URL=f"{w.tg.url}/hunter2")
    await names(1, {"reachability": "TLS failed"}, BOT_API_URL=w.tg.url.replace("http", "https"))
    w.tg.fail("502")
    await names(1, {"reachability": "Bad Gateway"}, "--chat", GROUP)
    assert not w.tg.counts["sendMessage"]


@pytest.mark.parametrize(("scheme", "other"), [("http", "socks5"), ("socks5", "http")])
async def test_each_fault_of_a_proxy_is_told_from_the_others(w, names, scheme, other):
    async with proxy(scheme, w.tg) as through:
        await names(0, {}, "--chat", GROUP, BOT_PROXY=through.url())
        await names(1, {"proxy": "refuses the login"}, BOT_PROXY=through.url("hunter2"))
        await names(1, {"proxy": "refuses the login"}, BOT_PROXY=f"{scheme}://127.0.0.1:{through.port}")
        await names(1, {"proxy": "http:// or socks5://"}, BOT_PROXY=through.url(scheme=other))
        secure = w.tg.url.replace("http", "https")
        await names(1, {"reachability": "TLS failed"}, BOT_PROXY=through.url(), BOT_API_URL=secure)
        with closed_port() as port:
            await names(1, {"proxy": "cannot be reached"}, BOT_PROXY=f"{scheme}://crew:hunter2@127.0.0.1:{port}")
            settings = {"BOT_PROXY": through.url(), "BOT_API_URL": f"http://127.0.0.1:{port}"}
            await names(1, {"reachability": "cannot or will not connect"}, **settings)


async def test_privacy_mode_and_a_competing_webhook_are_warnings(w, names):
    w.tg.privacy = False
    await w.tg.webhook.set(url := f"{w.tg.url}/hook/{w.tg.token}", "")
    await names(0, {"privacy": "/setprivacy", "webhook": "a webhook at 127.0.0.1"})
    assert w.tg.webhook.url == url


async def test_each_fault_of_the_database_is_named(names, tmp_path, monkeypatch):
    (tmp_path / "file").write_text("not a database, and not a folder " * 9)
    await names(1, {"database": "not a database"}, SILENCE_DB="file")
    await names(1, {"database": "is a file"}, SILENCE_DB="file/silence.db")
    with closing(sqlite3.connect("newer.db")) as newer:
        newer.execute("PRAGMA user_version = 999")
    await names(1, {"database": "Upgrade the bot"}, SILENCE_DB="newer.db")
    with closing(Store.for_writing(tmp_path / "torn.db")) as store:
        (page,) = store.db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'tables'").fetchone()
    data = bytearray((tmp_path / "torn.db").read_bytes())
    data[(page - 1) * 4096 : page * 4096] = b"\xff" * 4096
    (tmp_path / "torn.db").write_bytes(data)
    await names(1, {"database": "is damaged"}, SILENCE_DB="torn.db")
    # Permission bits would not stop root.
    monkeypatch.setattr(os, "access", lambda *_: False)
    await names(1, {"database": "cannot be written"})


@pytest.mark.parametrize(("megabytes", "status"), [(1, 1), (50, 0)])
async def test_a_full_disk_fails_and_a_filling_one_warns(names, monkeypatch, megabytes, status):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=megabytes << 20))
    await names(status, {"disk": f"Only {megabytes} MB free"})


async def test_a_chat_that_the_bot_cannot_write_to_is_named(w, names):
    await names(1, {"message": "chat not found"}, "--chat", -5)
    await names(1, {"message": "can't initiate conversation"}, "--chat", ANYA)
    w.tg.add_group(-5, "Old", members=[ANYA], supergroup=False)
    await names(1, {"message": f"Use --chat {w.tg.upgrade(-5)}"}, "--chat", -5)


async def test_trouble_with_files_is_a_warning_and_leaves_nothing_in_the_chat(w, names, tmp_path):
    w.tg.chats[GROUP].can_send_photos = False
    w.tg.fail("504", "sendDocument")
    await names(0, {"photo": "Allow photos", "file": "another proxy or relay"}, "--chat", GROUP)
    w.tg.chats[GROUP].can_send_photos = True
    w.tg.files_folder, w.tg.local_mode = tmp_path, False
    w.tg.fail("500", "editMessageReplyMarkup")
    await names(0, {"photo": "cannot be edited", "download": "set BOT_API_DIR"}, "--chat", GROUP)
    await names(0, {}, "--chat", GROUP, BOT_API_DIR=tmp_path)
    assert w.tg.messages(GROUP) == []


async def test_a_ban_on_photos_is_known_by_its_code_too(w, names):
    def refuse(tg, params):
        raise bad_request("CHAT_SEND_PHOTOS_FORBIDDEN")

    w.tg.methods["sendPhoto"] = refuse
    await names(0, {"photo": "Allow photos"}, "--chat", GROUP)


async def test_an_older_server_is_told_to_go_classic(w, names):
    w.tg.classic = True
    advice = {"countdown": "SILENCE_CLASSIC=1", "server": "lacks countdowns and ephemeral messages"}
    await names(0, advice, "--chat", GROUP)
    await names(0, {}, "--chat", GROUP, SILENCE_CLASSIC=1)


async def test_a_server_that_posts_ephemeral_messages_in_public_is_found_out(w, names):
    w.tg.ignores_ephemeral = True
    await names(0, {"server": "It lacks ephemeral messages"}, "--chat", GROUP)
    assert w.tg.messages(GROUP) == []


async def test_a_flood_limit_is_waited_out(w, names, monkeypatch):
    async def pass_time(_, seconds):
        w.clock.time += seconds

    monkeypatch.setattr(Clock, "sleep", pass_time)
    w.tg.flood_limits = True
    await names(0, {}, "--chat", GROUP)
    assert 429 in [call.status for call in w.tg.refusals]
