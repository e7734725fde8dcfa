"""The players' menus in each language, and how wide the bundled labels make their buttons."""

import random
import unicodedata

import pytest

import scenarios
from engine.view import Odds
from locales import locale
from locales.catalogue import _sources
from tests.support.engine_walk import Walk
from tests.support.world import ANYA, GROUP, USERS, world
from tests.tgbot.languages.proofreading import NAMES, flaws
from tgbot.features.play.screens import keyboard
from tgbot.sandbox.entities import parse_html
from tgbot.ui import routing
from tgbot.ui.routes import Route, parse

LANGUAGES = pytest.mark.parametrize("code", ["ru", "en"])
ALONE, WITH_A_HERO = 31, 36
SHARED = {2: 19, 3: 13}
SELDOM_CHANGE = ("rules", "help", "uploads", "settings", "hall", "bestiary")


def width(label):
    return sum(unicodedata.category(letter) != "Mn" for letter in label)


def screens_behind(rows, ui, skipped):
    rows, seen = list(rows), set(map(parse, skipped))
    while rows:
        for route in [b.target for b in rows.pop() if isinstance(b.target, Route) and b.target not in seen]:
            seen.add(route)
            if drawn := routing.draw(ui, route):
                rows += drawn[1].rows
                yield drawn


@LANGUAGES
@pytest.mark.parametrize(("chat", "party"), [(ANYA, 1), (GROUP, 3)], ids=["solo", "group"])
@pytest.mark.slow
async def test_every_menu_reads_well_and_its_rows_fit_a_phone(tmp_path, code, chat, party):
    async with world(tmp_path) as w:
        table, rng = w.services.registry.open(chat, 0, ""), random.Random(0)
        w.services.registry.set_language(table, code)
        for user, name in zip(USERS, NAMES[code], strict=True):
            w.services.registry.enrol(table, user, name)
        texts, rows, routes = set(), set(), set()
        steps = Walk(w.content, party, party, with_gm=False).steps(("play", rng.randrange(1000)) for _ in range(360))
        for n, step in enumerate(list(steps)[::3]):
            table.state = step.after
            card = w.services.contexts.for_card(table)
            ui = w.services.contexts.for_seat(table, (*card.view.waiting_for, 1)[0], on_card=chat != GROUP)
            on_card = keyboard.rows(card)
            menus = list(screens_behind(on_card, ui, SELDOM_CHANGE if n % 30 else ()))
            routes |= {route.pack().partition("-")[0] for route, _ in menus}
            texts |= {menu.text for _, menu in menus}
            rows |= {tuple(b.label for b in row) for row in on_card + [r for _, menu in menus for r in menu.rows]}

    assert {"hero", "pack", "moves", "flee", "topic", "settings", "memorial", "endings", "shop"} <= routes
    shown = {parse_html(text, lambda user: {"id": user})[0] for text in texts} | set().union(*rows)
    assert {flaw for text in shown for flaw in flaws(text, code)} == set()
    assert {row for row in rows if len(row) in SHARED and max(map(width, row)) > SHARED[len(row)]} == set()


@LANGUAGES
def test_a_fixed_label_fits_a_row(code):
    fixed = [label for key, label in _sources(code).items() if key.startswith("button.") and "{" not in label]
    assert fixed and [label for label in fixed if width(label) > ALONE] == []


@LANGUAGES
def test_bundled_labels_stay_near_a_phone_s_width(code):
    content, say = scenarios.bundled(), locale(code).plain
    odds = Odds(dice=5, threshold=5, success=0.55, botch=0.13)

    def pieces(*kinds):
        owners = (content.station, *content.scenarios.values())
        return [piece for owner in owners for kind in kinds for piece in getattr(owner, kind, {}).values()]

    def checks(hero):
        rolled = [option for option in options if option.check]
        return [
            say("button.check", label=o.label[code], attribute="mind", hero=hero, odds=odds, marks="") for o in rolled
        ]

    def attack(subject, at_target):
        values = {"mode": "ranged", "odds": odds, "aimed": False}
        return say("button.attack", subject=subject, at_target=at_target, **values)

    scenes, enemies = pieces("rooms", "beats", "finale", "obstacles"), pieces("enemies")
    options = [option for scene in scenes for option in scene.options.values()]
    plain = checks(None)
    plain += [say("button.option", label=o.label[code], hero=None, marks="") for o in options if not o.check]
    plain += [say("button.bypass", label=scene.bypass.label[code], marks="") for scene in scenes if scene.bypass]
    plain += [say("button.door", hint=room.hint[code], marks="") for room in pieces("rooms")]
    plain += [say("button.remedy", label=enemy.remedy.label[code], odds=odds) for enemy in enemies if enemy.remedy]
    assert [label for label in plain if width(label) > ALONE] == []

    named = checks(max((name[code] for name in content.station.callsigns.values()), key=len))
    named += [attack(enemy.name[code], True) for enemy in enemies]
    named += [attack(item.name[code], False) for item in pieces("items") if item.kind == "ranged"]
    assert [label for label in named if width(label) > WITH_A_HERO] == []
