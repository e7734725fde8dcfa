"""Taps per combat turn: the simulator chooses the move, and the real keyboards say how many taps away it is."""

from collections import Counter
from random import Random

from msgspec.structs import replace

from engine import actions as act
from engine.combat import order
from tests.benchmarks import stock
from tests.benchmarks.report import Row
from tests.support.world import game_of
from tgbot.features.play.screens import keyboard
from tgbot.ui import routing
from tgbot.ui.parts import foes
from tgbot.ui.routes import Route


def taps_to(ui, action):
    """By the shortest way through the card and the menus of a turn; None if it is not there."""
    screens, seen, taps = [keyboard.rows(ui)], set(), 1
    while screens:
        buttons = [button for rows in screens for row in rows for button in row]
        if any(button.target == action for button in buttons):
            return taps
        routes = {button.target for button in buttons if isinstance(button.target, Route)} - seen
        seen |= routes
        drawn = (routing.draw(ui, route) for route in routes if route.in_turn)
        screens, taps = [screen[1].rows for screen in drawn if screen], taps + 1
    return None


def _as_on_the_card(ui, action):
    """Enemies that a player cannot tell apart share one button, so a blow at any of them is a blow at that one."""
    if not isinstance(action, act.Attack):
        return action
    pack = next(pack for pack in foes.packs(ui, by_distance=True) if any(foe.who.uid == action.target for foe in pack))
    return replace(action, target=pack[0].who.uid)


def _turn(game):
    hero = order.current_hero(game) if game.fight else None
    return hero and (game.fight.round, hero.uid)


def _count(db, size):
    counts = Counter()
    with stock.house(db) as house:
        for number in range(size.few // 2):
            table, rng = house.open(number), Random(number)
            for _ in range(size.moves * size.slices):
                turn, (seat, action) = _turn(game_of(table)), stock.next_move(table, rng)
                if turn:
                    ui = house.card(table)
                    action = _as_on_the_card(ui, action)
                    # What the card does not offer is on the hero's sheet: the sheet, the item, the action.
                    taps = taps_to(ui, action) or 3
                house.committer.commit(table, act.Actor(seat), action)
                if turn:
                    counts.update({"turns" if turn != _turn(game_of(table)) else "free": 1, "taps": taps})
    return counts


async def measure(folder, size, wanted):
    counts = _count(folder / "turns.db", size)
    taps, actions = counts["taps"] / counts["turns"], counts["turns"] + counts["free"]
    detail = (
        f"{counts['turns']:,} turns of the sensible policy, which also took {counts['free']:,} free actions; "
        f"{counts['taps'] / actions:.2f} taps per action, menus included"
    )
    return [Row("Taps per combat turn", "≤ 1.3", f"{taps:.2f}", taps <= 1.3, detail)]
