"""Whatever the rules allow can be reached from the card, and every screen on the way is one Telegram takes."""

import random

import pytest
from msgspec.structs import replace

from engine import actions as act
from engine import legal
from engine.view import SharedMove
from tests.support.effort import scaled
from tests.support.engine_walk import MOVES, Walk
from tests.support.world import ANYA, GROUP, USERS, game_of, world
from tgbot.delivery import markup
from tgbot.features.play.screens import keyboard
from tgbot.sandbox.entities import parse_html
from tgbot.ui import routes, routing
from tgbot.ui.parts import asking
from tgbot.ui.routes import Route

pytestmark = pytest.mark.slow

SHARES_A_BUTTON = {act.Propose("depart"): act.Depart(), act.AskSeat(): act.TakeSeat(), act.Knock(): act.Join()}
ONLY_WITH_OTHERS = (
    act.Leave,
    act.SetPace,
    act.SetMercy,
    act.SetReplacement,
    act.SetGuests,
    act.SetSeating,
    act.SetContracts,
    act.SetPrivateCalls,
    act.TakeSeat,
    act.Wake,
)
"""A solo player has nobody to leave, wait for or lead."""
MUST_BE_MET = {act.ChooseScenario, act.Attack, act.Attempt, act.Study, act.Flee, act.Use, act.Sell, act.CloseIn}
NO_ACTIONS_BEHIND = (
    routes.Rules,
    routes.Bestiary,
    routes.Hall,
    routes.Memorial,
    routes.Help,
    routes.Library,
    routes.Forget,
    routes.Console,
    routes.Profile,
    routes.Top,
    routes.Daily,
)


def stand_in(action):
    """A move that joins two steps only saves a tap, so a button for its first step will do."""
    if isinstance(action, act.Use):
        return replace(action, and_strike=False)
    return act.BreakAway(action.hero) if isinstance(action, act.BreakAway) else SHARES_A_BUTTON.get(action, action)


def reachable(ui, card):
    rows, actions, seen = keyboard.rows(card), [], set()
    while rows:
        for button in rows.pop():
            target = button.target
            is_shared = isinstance(target, SharedMove)
            actions.append(ui.view.shared_moves.get(target, {}).get(ui.view.seat) if is_shared else target)
            if isinstance(target, Route) and target not in seen and not isinstance(target, NO_ACTIONS_BEHIND):
                seen.add(target)
                if drawn := routing.draw(ui, target):
                    text, entities = parse_html(drawn[1].text, lambda user: {"id": user})
                    assert text.strip() and len(entities) <= 100
                    assert all(len(row) <= 8 for row in drawn[1].rows) and sum(map(len, drawn[1].rows)) <= 100
                    assert markup.keyboard(ui, drawn[1].rows, drawn[0])
                    rows += drawn[1].rows
    return actions


@pytest.mark.parametrize(("chat", "party", "seed"), [(ANYA, 1, 1), (ANYA, 1, 2), (GROUP, 2, 3), (GROUP, 4, 5)])
async def test_every_legal_action_is_behind_some_button(tmp_path, chat, party, seed):
    async with world(tmp_path) as w:
        table, rng = w.services.registry.open(chat, 0, ""), random.Random(seed)
        for user in USERS:
            w.services.registry.enrol(table, user, "name")
        walk, kinds = Walk(w.content, seed, party, with_gm=chat == GROUP), set()
        moves = MOVES if chat == GROUP else ["play"] * 9 + ["sheet"]
        for count, step in enumerate(walk.steps((rng.choice(moves), n) for n in range(scaled(2000)))):
            if count >= scaled(150) and kinds >= MUST_BE_MET:
                break
            table.state = step.after
            card, game = w.services.contexts.for_card(table), game_of(table)
            for seat in legal.waiting_for(game)[:1] or step.after.seats[:1]:
                ui = w.services.contexts.for_seat(table, seat, on_card=chat != GROUP)
                offered = reachable(ui, card)
                if chat != GROUP and ui.view.own_hero is None:
                    # A solo player meets their new hero before setting out.
                    assert act.Join() in offered or step.after.expedition
                    continue
                for action in legal.legal_actions(game, act.Actor(seat)):
                    if action == act.Wake() and not step.after.asleep:
                        continue  # Any tap makes it.
                    if isinstance(action, act.ChooseScenario | act.SetHazard) and (ui.view.trip or step.after.vote):
                        continue  # The card asks once the party is home and has split its loot.
                    if isinstance(action, act.AnswerKnock | act.AnswerSeat) and asking.request(card):
                        action = replace(asking.request(card), granted=action.granted)  # Requests come one at a time.
                    if chat == GROUP or not isinstance(action, ONLY_WITH_OTHERS):
                        assert action in offered or stand_in(action) in offered, (action, step.after.phase)
                        kinds.add(type(action))
        assert kinds >= MUST_BE_MET
