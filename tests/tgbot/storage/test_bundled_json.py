"""The bundled YAML is read once for each version of its files."""

from contextlib import closing

import pytest

import scenarios
from tgbot.storage import Store
from tgbot.tables.library import Library


@pytest.mark.slow
def test_a_restart_takes_the_same_content_from_the_database_until_the_files_change(tmp_path, monkeypatch):
    json, readings = scenarios.bundled_json(), []
    monkeypatch.setattr(scenarios, "bundled_json", lambda: readings.append(1) or json)

    def start():
        with closing(Store.for_writing(tmp_path / "silence.db")) as store:
            library = Library(store)
            library.install(None)
            return library.base_key, library.bundled.model_dump()

    assert start() == start() and len(readings) == 1
    monkeypatch.setattr(scenarios, "fingerprint", lambda: "an upgrade")
    assert start() == start() and len(readings) == 2
