"""What the log learns when a child process fails."""

import gc
import os

import pytest

from tgbot.runtime.processes import run_module

START = "import os, sys, warnings\ntext = sys.stdin.read()\nwarnings.warn(text)\n"


@pytest.mark.parametrize(
    ("line", "logged"),
    [
        ("raise ValueError(text)", 'work.py", line 4'),
        ("raise ImportError('libX11.so.' + '6')", "ImportError: libX11.so.6"),
        ("open(sys.argv[1])", "No such file or directory: 'absent.ttf'"),
        ("os.abort()", "Aborted"),
    ],
)
async def test_the_cause_is_logged_without_the_authors_text(tmp_path, monkeypatch, caplog, line, logged):
    (tmp_path / "work.py").write_text(START + line)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    assert await run_module("work", ["absent.ttf"], b"private words", 60, "The work") == "crashed"
    assert "The work failed" in caplog.text and logged in caplog.text
    assert "private words" not in caplog.text


async def test_a_child_that_is_stopped_before_it_has_read_its_input_leaves_no_error_behind(caplog):
    assert await run_module("json.tool", [], bytes(5_000_000), 0.001, "A test") == "too_slow"
    gc.collect()
    assert "never retrieved" not in caplog.text
