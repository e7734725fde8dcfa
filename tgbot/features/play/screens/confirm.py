"""These screens ask before an action that gives up something for good, and name what will be lost."""

from engine import actions as act
from tgbot.ui import routes
from tgbot.ui.context import Context
from tgbot.ui.elements import Screen, first, require
from tgbot.ui.registry import screen


def question(ui: Context, action: act.PlayerAction) -> str:
    loss, trip = require(ui.view.loss(action)), ui.view.trip
    lives, healers = ([ui.words.name(who) for who in heroes] for heroes in (loss.lives, loss.healers))
    return ui.html(
        f"confirm.{loss.kind}", loss=loss, lives=lives, healers=healers, trip=trip, seconds=ui.view.deserted_seconds
    )


def _ask(ui: Context, action: act.PlayerAction, origin: routes.Route) -> Screen:
    loss = require(ui.view.loss(action))
    yes = ui.button("yes_leave" if action == act.Leave() else f"yes_{loss.kind}", action, "danger", price=loss.price)
    return Screen(question(ui, action), [[yes], ui.back(None if origin == routes.Card() else origin)])


@screen(routes.Confirm)
def confirm(ui: Context, route: routes.Confirm) -> Screen:
    return _ask(ui, first(it for it in ui.view.own_actions if it.checksum() == route.checksum), route.origin)


@screen(routes.TurnBack)
def turn_back(ui: Context, _: routes.TurnBack) -> Screen:
    return _ask(ui, first(it for it in ui.view.may(act.Propose) if it.motion == "return"), routes.Card())
