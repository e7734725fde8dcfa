"""Whatever the rules allow can be reached from the card, and every screen on the way is one Telegram takes."""

import random

import pytest

from engine import actions as act
from engine import legal
from tests.support.engine_walk import MOVES, Walk
from tests.support.world import ANYA, GROUP, USERS, world
from tgbot.delivery import markup
from tgbot.sandbox.entities import parse_html
from tgbot.screens import keyboard, routing
from tgbot.screens.parts import Look

SHARES_A_BUTTON = {act.Propose("depart"): act.Depart(), act.AskSeat(): act.TakeSeat()}
ONLY_WITH_OTHERS = (act.Leave, act.SetPace, act.SetMercy, act.TakeSeat, act.Wake)
"""A solo player has nobody to leave, wait for or lead."""
NO_ACTIONS_BEHIND = ("rules", "bestiary", "hall", "memorial", "help", "uploads", "forget", "gm")


def reachable(look, card):
    rows, actions, seen = keyboard.rows(card), [], set()
    while rows:
        for button in rows.pop():
            actions.append(button.action)
            if button.route and button.route not in seen and button.route not in NO_ACTIONS_BEHIND:
                seen.add(button.route)
                if drawn := routing.draw(look, button.route):
                    text, entities = parse_html(drawn[1].text, lambda user: {"id": user})
                    assert text.strip() and len(entities) <= 100
                    assert all(len(row) <= 8 for row in drawn[1].rows) and sum(map(len, drawn[1].rows)) <= 100
                    assert markup.keyboard(look, drawn[1].rows, drawn[0])
                    rows += drawn[1].rows
    return actions


@pytest.mark.parametrize(("chat", "party", "seed"), [(ANYA, 1, 1), (ANYA, 1, 2), (GROUP, 2, 3), (GROUP, 4, 4)])
async def test_every_legal_action_is_behind_some_button(tmp_path, chat, party, seed):
    async with world(tmp_path) as w:
        table, rng = w.services.registry.open(chat, 0, ""), random.Random(seed)
        for user in USERS:
            w.services.registry.enrol(table, user, "name")
        walk, kinds = Walk(w.content, seed, party, with_gm=chat == GROUP), set()
        moves = MOVES if chat == GROUP else ["play"] * 9 + ["sheet"]
        for step in walk.steps((rng.choice(moves), n) for n in range(350)):
            table.state = step.after
            card, game = w.services.cards.look(table), table.game()
            for seat in legal.waiting_for(game)[:1] or step.after.seats[:1]:
                look = Look(card.hands, table, seat, on_card=chat != GROUP)
                offered = reachable(look, card)
                if chat != GROUP and look.hero is None:
                    # A solo player meets their new hero before setting out.
                    assert act.Join() in offered or step.after.expedition
                    continue
                for action in legal.legal_actions(game, act.Actor(seat)):
                    if chat == GROUP or not isinstance(action, ONLY_WITH_OTHERS):
                        assert SHARES_A_BUTTON.get(action, action) in offered, (action, step.after.phase)
                        kinds.add(type(action))
        assert {act.Attack, act.Attempt, act.Study, act.Flee, act.Use, act.Sell, act.CloseIn} <= kinds
