"""The players' menus and the GM's console in each language, and how wide the bundled labels make their buttons."""

import random
import unicodedata

import pytest

import scenarios
from engine import actions as act
from engine import orders as gm
from engine.view import Odds
from locales import locale
from locales.catalogue import _sources
from tests.support.effort import scaled
from tests.support.engine_walk import Walk
from tests.support.phone import labels_cut_off
from tests.support.trouble import commit
from tests.support.world import ANYA, GROUP, USERS, VIKA, world
from tests.tgbot.gm.crew import GM, Crew
from tests.tgbot.languages.proofreading import NAMES, flaws, strange_signs
from tgbot.features.play.screens import keyboard
from tgbot.sandbox.entities import parse_html
from tgbot.ui import routing
from tgbot.ui.routes import Console, Route, parse

LANGUAGES = pytest.mark.parametrize("code", ["ru", "en"])
ALONE = 31
SELDOM_CHANGE = ("rules", "help", "uploads", "settings", "hall", "bestiary")
INVENTED = {
    "ru": ("/enemy Звонарь, раны 3", "/item Лупа, Ум +1", "/scene Часовня. Свечи горят.\nУм 2: Прочесть надпись"),
    "en": ("/enemy Ringer, wounds 3", "/item Lens, Mind +1", "/scene Chapel. Candles burn.\nMind 2: Read the wall"),
}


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
        steps = Walk(w.content, party, party, with_gm=False).steps(
            ("play", rng.randrange(1000)) for _ in range(scaled(360))
        )
        for n, step in enumerate(list(steps)[::6]):
            table.state = step.after
            card = w.services.contexts.for_card(table)
            ui = w.services.contexts.for_seat(table, (*card.view.waiting_for, 1)[0], on_card=chat != GROUP)
            on_card = keyboard.rows(card)
            menus = list(screens_behind(on_card, ui, SELDOM_CHANGE if n % 20 else ()))
            routes |= {route.pack().partition("-")[0] for route, _ in menus}
            texts |= {menu.text for _, menu in menus}
            rows |= {tuple(b.label for b in row) for row in on_card + [r for _, menu in menus for r in menu.rows]}

    assert {"hero", "pack", "moves", "flee", "topic", "settings", "memorial", "endings", "shop"} <= routes
    shown = {parse_html(text, lambda user: {"id": user})[0] for text in texts} | set().union(*rows)
    assert {flaw for text in shown for flaw in flaws(text, code)} == set()
    assert strange_signs(shown) == set()
    assert await labels_cut_off(rows) == []


@LANGUAGES
@pytest.mark.slow
async def test_every_page_of_the_console_reads_well_and_no_label_is_cut_off(tmp_path, code):
    async with world(tmp_path, names=NAMES[code], title=NAMES[code][-1]) as w:
        t, words, menus = await Crew(w).gather(depart=False), locale(code), []
        table, hero = w.table(GROUP), t.hero(ANYA).uid
        w.services.registry.set_language(table, code)

        def read_all():
            ui = w.services.contexts.for_seat(table, t.seat(GM))
            found = screens_behind([[ui.button("console", Console())]], ui, SELDOM_CHANGE[:3])
            menus.extend(menu for _, menu in found)

        for line in INVENTED[code]:
            await t.write(line)
        read_all()
        for order in (act.Depart(), gm.AddEnemy(None), *(gm.StartTimer(hero, it) for it in (90, 3000, 80_000))):
            commit(w, GM, order)
            await t.say(VIKA, f"/do {words.plain('button.aim')}")
            read_all()

    rows = {tuple(b.label for b in row) for menu in menus for row in menu.rows}
    shown = {parse_html(menu.text, lambda user: {"id": user})[0] for menu in menus} | set().union(*rows)
    assert {words.plain(f"button.{key}") for key in ("check_success", "cancel_timer", "one_more", "deny")} <= shown
    assert {flaw for text in shown for flaw in flaws(text, code)} == set()
    assert strange_signs(shown) == set()
    assert await labels_cut_off(rows) == []


@LANGUAGES
def test_a_fixed_label_fits_a_row(code):
    fixed = [label for key, label in _sources(code).items() if key.startswith("button.") and "{" not in label]
    assert fixed and [label for label in fixed if width(label) > ALONE] == []


@LANGUAGES
@pytest.mark.slow
async def test_bundled_labels_fit_a_phone(code):
    content, say = scenarios.bundled(), locale(code).plain
    odds = Odds(dice=5, threshold=5, success=0.55, botch=0.13)

    def pieces(*kinds):
        owners = (content.station, *content.scenarios.values())
        return [piece for owner in owners for kind in kinds for piece in getattr(owner, kind, {}).values()]

    def attack(subject):
        values = {"mode": "ranged", "odds": odds, "aimed": False}
        return say("button.attack", subject=subject, **values)

    scenes, enemies = pieces("rooms", "beats", "finale", "obstacles"), pieces("enemies")
    options = [option for scene in scenes for option in scene.options.values()]
    # Marks that do not fit go to a footnote, so the label with its star is what has to.
    plain = [say("button.noted", label=it.label[code], chance=odds.success if it.check else None) for it in options]
    plain += [say("button.noted", label=scene.bypass.label[code], chance=None) for scene in scenes if scene.bypass]
    plain += [say("button.noted", label=room.hint[code], chance=None) for room in pieces("rooms")]
    plain += [say("button.remedy", label=enemy.remedy.label[code], odds=odds) for enemy in enemies if enemy.remedy]
    named = [attack(enemy.name[code]) for enemy in enemies]
    named += [attack(item.name[code]) for item in pieces("items") if item.kind == "ranged"]
    assert await labels_cut_off([label] for label in plain + named) == []
