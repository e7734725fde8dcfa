"""Taps a combat turn for four: the simulator chooses the move, and the real keyboards say how many taps away it is."""

from collections import Counter
from random import Random

from msgspec.structs import replace

from engine import actions as act
from engine.view import SharedMove
from tests.benchmarks import stock
from tests.benchmarks.report import Row
from tests.support.world import game_of
from tgbot.features.play.screens import keyboard
from tgbot.ui import routes, routing
from tgbot.ui.parts import foes

PARTY = 4


def _alike(ui, action):
    """Enemies that a player cannot tell apart share one button, so a blow at any of them is a blow at the first."""
    if isinstance(action, act.Study):
        return act.Study, ui.view.who(action.target).key
    packs = foes.packs(ui, by_distance=False) if isinstance(action, act.Attack | act.Use) else []
    pack = next((pack for pack in packs if any(foe.who.uid == action.target for foe in pack)), None)
    return replace(action, target=pack[0].who.uid) if pack else action


def _is_on_the_card(card, seat, action):
    targets = (button.target for row in keyboard.rows(card) for button in row)
    meant = (card.view.shared_moves[it].get(seat) if isinstance(it, SharedMove) else it for it in targets)
    return _alike(card, action) in (_alike(card, it) for it in meant)


def _taps_in_the_panel(ui, action):
    """By the shortest way from the first screen of one's own panel."""
    screens, seen, taps = {routes.Turn()}, set(), 1
    while screens:
        seen |= screens
        drawn = filter(None, (routing.draw(ui, route) for route in screens))
        targets = [button.target for it in drawn for row in it.screen.rows for button in row]
        if _alike(ui, action) in (_alike(ui, it) for it in targets):
            return taps
        screens, taps = {it for it in targets if isinstance(it, routes.Route) and it.after_action} - seen, taps + 1
    assert action.and_strike, f"no button for {action}"
    return _taps_in_the_panel(ui, replace(action, and_strike=False)) + 1


def count(db, trips):
    counts = Counter()
    with stock.house(db) as house:
        for number in range(trips):
            table, rng, panels = house.registry.open(-1 - number, 0, "Экипаж"), Random(number), set()
            for user in range(1, PARTY + 1):
                house.committer.commit(table, act.Actor(house.registry.enrol(table, user, "Игрок").seat), act.Join())
            while table.state.expedition or not table.has_set_out:
                seat, action = stock.next_move(table, rng)
                if game_of(table).fight and isinstance(action, act.Step):
                    ui, is_open = house.contexts.for_seat(table, seat), (seat, table.decision) in panels
                    taps = 1
                    if not _is_on_the_card(house.card(table), seat, action):
                        taps = _taps_in_the_panel(ui, action) + (not is_open)
                        panels.add((seat, table.decision))
                    is_turn = ui.view.takes_turn(action) and not ui.view.wait.is_for_rescuers
                    counts.update({"turns" if is_turn else "other picks": 1, "taps": taps})
                house.committer.commit(table, act.Actor(seat), action)
    return counts


async def measure(folder, size, wanted):
    counts = count(folder / "turns.db", size.few // 2)
    taps = counts["taps"] / counts["turns"]
    detail = (
        f"{counts['turns']:,} turns of the sensible policy, with {counts['other picks']:,} free actions and rescues"
    )
    return [Row("Taps a combat turn, four players", "≤ 1.3", f"{taps:.2f}", taps <= 1.3, detail)]
