"""`.env` as people save it."""

from pathlib import Path

import pytest
from click.testing import CliRunner

from tgbot.cli import main
from tgbot.runtime.errors import OperatorError
from tgbot.settings import Settings, load_settings

pytestmark = pytest.mark.usefixtures("bare")
PLAIN = "BOT_TOKEN=12:ab-C\nSILENCE_DB=данные/игра.db\nSILENCE_PACING=off\n"
SAVED = {
    "plain": PLAIN.encode(),
    "bom": PLAIN.encode("utf-8-sig"),
    "crlf": PLAIN.replace("\n", "\r\n").encode(),
    "utf16": PLAIN.replace("\n", "\r\n").encode("utf-16"),
    "cp1251": PLAIN.encode("cp1251"),
    "quotes": 'BOT_TOKEN="12:ab-C"\nSILENCE_DB=\'данные/игра.db\'\nSILENCE_PACING="OFF"'.encode(),
    "spaces": PLAIN.replace("=", " = ").replace("\n", "\xa0 \n  ").encode(),
    "shell": ("# bot\nBOT_API_URL=\nexport " + PLAIN.replace("\n", " # note\n")).encode(),
    "above_the_example": (PLAIN + "BOT_TOKEN=\n").encode(),
    "lower_case": PLAIN.replace("BOT_TOKEN", "bot_token").encode(),
    "curly_quotes": PLAIN.replace("12:ab-C", "“12:ab-C”").replace("off", "«off»").encode(),
}


@pytest.mark.parametrize("form", SAVED)
def test_every_usual_form_reads_the_same(form):
    Path(".env").write_bytes(SAVED[form])
    settings = load_settings()
    assert (settings.token(), settings.silence_db, settings.silence_pacing) == (
        "12:ab-C",
        Path("данные/игра.db"),
        False,
    )
    assert "ab-C" not in repr(settings)


def test_the_environment_wins(monkeypatch):
    Path(".env").write_bytes(SAVED["plain"])
    monkeypatch.setenv("BOT_TOKEN", "34:other")
    assert load_settings().token() == "34:other"


def test_a_quoted_windows_path_keeps_its_backslashes():
    Path(".env").write_text(r'SILENCE_DB="C:\bots\table\new.db"')
    assert str(load_settings().silence_db) == r"C:\bots\table\new.db"


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("SILENCE_PACING=maybe", "SILENCE_PACING"),
        ("BOT_API_URL=localhost:8081", "BOT_API_URL"),
        ("SILENCE_DB=~no-such-user/game.db", "SILENCE_DB"),
        ("SILENCE_RATE=0", "SILENCE_RATE"),
        ("SILENCE_RATE=nan", "SILENCE_RATE"),
        ("SILENCE_SYNC=off", "SILENCE_SYNC"),
        ("SILENCE_WEBHOOK_SECRET=two words", "SILENCE_WEBHOOK_SECRET"),
        ('\n\nSILENCE_DB="unclosed', ".env:3"),
        ("SILENCE_DB: game.db", ".env:1"),
    ],
)
def test_a_bad_line_is_named_and_not_quoted(line, named):
    Path(".env").write_text(line)
    with pytest.raises(OperatorError, match=named) as caught:
        load_settings()
    assert caught.value.status == 2
    assert line.strip() not in str(caught.value)


def test_a_damaged_line_is_named():
    Path(".env").write_bytes(SAVED["plain"] + "BOT_PROXY=socks5://host:1\r\n".encode("utf-16"))
    with pytest.raises(OperatorError, match=r"\.env:\d: .*UTF-8"):
        load_settings()


@pytest.mark.parametrize(
    "start", ["BOT_PROXI=", "HTTPS_PROXY=", "PROXY=", "ВОТ_PROXY=", "BOT-PROXY=", "$env:BOT_PROXY=", "BOT_PROXY:"]
)
def test_the_bot_names_a_setting_that_it_ignores_as_it_starts(start):
    Path(".env").write_text(f"EDITOR=vi\n{start}socks5://crew:hunter2=@host:1\n", encoding="utf-8")
    said = CliRunner().invoke(main, ["run"]).output
    assert f"Ignored in .env: {start[:-1].upper()}." in said
    assert "hunter2" not in said.lower()


def test_the_example_and_the_operators_page_name_every_setting():
    root = Path(__file__).parents[3]
    for page in (".env.example", "docs/operators.md"):
        assert all(name.upper() in (root / page).read_text() for name in Settings.model_fields)
    assert load_settings(root / ".env.example") == load_settings()
