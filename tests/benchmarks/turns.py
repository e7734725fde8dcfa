"""Taps per combat turn: the simulator chooses the move, and the real keyboards say how many taps away it is."""

from collections import Counter
from random import Random

from engine import actions as act
from engine.combat import rounds
from scenarios.simulation import POLICIES
from tests.benchmarks import stock
from tests.benchmarks.report import Row
from tgbot.screens import keyboard, routing
from tgbot.screens.parts import parse_route


def taps_to(look, action):
    """By the shortest way through the card and the menus of a turn; None if it is not there."""
    screens, seen, taps = [keyboard.rows(look)], set(), 1
    while screens:
        buttons = [button for rows in screens for row in rows for button in row]
        if any(button.action == action for button in buttons):
            return taps
        routes = {button.route for button in buttons if button.route} - seen
        seen |= routes
        drawn = (routing.draw(look, route) for route in routes if parse_route(route)[0].in_turn)
        screens, taps = [screen[1].rows for screen in drawn if screen], taps + 1
    return None


def _turn(game):
    hero = rounds.current_hero(game) if game.fight else None
    return hero and (game.fight.round, hero.uid)


def _count(db, size, policy):
    counts = Counter()
    with stock.house(db) as house:
        for number in range(size.few):
            table, rng = house.open(number), Random(number)
            for _ in range(size.moves * size.slices):
                turn, (seat, action) = _turn(table.game()), stock.next_move(table, rng, POLICIES[policy])
                if turn:
                    look = house.card(table)
                    # What the card does not offer is on the hero's sheet: the sheet, the item, the action.
                    counts["taps"] += taps_to(look, action) or 3
                house.dealer.act(table, act.Actor(seat), action)
                counts["turns"] += bool(turn) and turn != _turn(table.game())
    return counts["taps"] / counts["turns"], counts["turns"]


async def measure(folder, size, wanted):
    taps, turns = _count(folder / "sensible.db", size, "sensible")
    detail = f"{turns:,} turns of the sensible policy, menus and free actions included"
    return [Row("Taps per combat turn", "≤ 1.3", f"{taps:.2f}", taps <= 1.3, detail)]
