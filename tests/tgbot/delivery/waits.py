"""A lone pick only puts a tick on the card. What costs a chat its calls is the pick that closes a wait."""

from engine import actions as act
from engine.actions import Actor
from tests.support.trouble import move
from tests.support.world import GROUP


async def tap_through(w, chat=GROUP):
    """Everyone takes the first move on the card. Returns the last tap, which has closed the wait."""
    table = w.table(chat)
    decision = table.decision
    while True:
        tap = await w.tap(*move(w, chat))
        if table.decision != decision:
            return tap


def play_blind(w):
    """Closes a wait without waiting for its card, as the autopilot or the GM may."""
    table = w.table(GROUP)
    decision = table.decision
    while table.decision == decision:
        view = table.view((table.view().waiting_for or table.state.seats)[0])
        actions = (offer.action for offer in view.offers if view.seat in offer.seats)
        w.services.committer.commit(table, Actor(view.seat), next(it for it in actions if type(it) is not act.PassOn))
