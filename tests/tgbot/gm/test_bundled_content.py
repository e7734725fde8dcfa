"""The console on the real station, whatever its numbers are."""

import random

import pytest

import scenarios
from locales import languages
from tests.support.effort import scaled
from tests.support.world import GROUP, labels, world
from tests.tgbot.gm.crew import GM, PLAYERS, Crew
from tgbot.features.gm.screens import previews
from tgbot.telegram import text

WAYS_OUT = ("Уступить", "Настройки", "Свои сценарии", "Мои столы")


async def test_every_piece_has_a_preview_that_fits_a_message(tmp_path):
    async with world(tmp_path, content=scenarios.bundled()) as w:
        t = await Crew(w).gather()
        table, content = w.table(GROUP), scenarios.bundled()
        for language in languages():
            table.language = language
            for key, source in (*content.scenarios.items(), (t.state.expedition.scenario, content.station)):
                t.state.expedition.scenario = key
                ui = w.services.contexts.for_seat(table, t.seat(GM))
                for kind in ("beats", "finale", "obstacles", "rooms", "complications", "enemies", "items"):
                    for name, piece in getattr(source, kind, {}).items():
                        shown = text.plain(previews.piece(ui, kind, name, piece))
                        assert ui.words.say(piece.name) in shown
                        assert text.units(shown) < text.MESSAGE_LIMIT


@pytest.mark.slow
async def test_a_gm_who_taps_at_random_meets_no_error_and_no_dead_end(tmp_path, monkeypatch):
    monkeypatch.setattr("tgbot.pictures.story.drawer.RUNS", 1)
    chance = random.Random(1)
    async with world(tmp_path) as w:
        t = await Crew(w).gather()
        for _ in range(scaled(120)):
            if chance.random() < 0.2:
                await t.press(t.awaited or chance.choice(PLAYERS), labels(t.card)[0])
            elif chance.random() < 0.05:
                await t.write(chance.choice(["ка", "90", "<&>"]))
            else:
                choices = [label for label in labels(t.console) if not any(way in label for way in WAYS_OUT)]
                await w.press(GM, t.console, chance.choice(choices))
            assert {"Назад", "Пульт", "Обновить", "Отмена", "Готово", "К приключению", "Все сцены", "Библиотека"} & set(
                labels(t.console)
            ), t.console.text
        w.assert_sound()
