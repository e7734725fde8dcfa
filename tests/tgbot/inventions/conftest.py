from dataclasses import replace

import pytest

import scenarios
from locales import locale
from tgbot.features.inventions.logic import making
from tgbot.features.inventions.logic.invention import Noted
from tgbot.features.inventions.logic.sources import Sources


@pytest.fixture(scope="module")
def sources():
    """With an enemy and an item on the shelf."""
    station = scenarios.bundled().station
    bare = Sources(locale("ru"), station, lambda kind: getattr(station, kind))
    own = [making.read("enemies", "Брат Ионафан", bare), making.read("items", "Дедов наган, ДБ +2", bare)]
    return replace(bare, notebook=[Noted(n, 1, it) for n, it in enumerate(own, 1)])
