"""These screens give the GM's orders about the expedition's numbers and the Hub's prices."""

from engine import orders as gm
from tgbot.features.gm.screens import catalogue
from tgbot.ui import routes
from tgbot.ui.context import Context
from tgbot.ui.elements import Screen, grid, nth, page_of, paragraphs
from tgbot.ui.parts import roster
from tgbot.ui.registry import screen


@screen(routes.GmStation)
def station(ui: Context, _: routes.GmStation) -> Screen:
    at, nodes = ui.trip.at, ui.trip.nodes
    passage = [ui.button("block", gm.SetPassage(True))] if at and not nodes[at].blocked else []
    passage += [ui.button("unblock", gm.SetPassage(False))] if any(node.blocked for node in nodes) else []
    chance = [
        [ui.button("sphere", gm.ShiftSphere(by), by=by) for by in (-25, -5, 5, 25)],
        [ui.button("sphere_next", gm.ShiftSphere(100))],
    ]
    rows = [
        [ui.button("points", gm.ShiftLoot(by), by=by) for by in (-5, -1, 1, 5)],
        *([] if ui.trip.is_linked else chance),
        [] if ui.trip.fight else [ui.button("award_sphere", gm.AwardSphere())],
        passage,
        [ui.button("gm_prices", routes.GmPrices()), *ui.back(routes.Console())],
    ]
    return Screen(paragraphs(ui.html("console.station", linked=ui.trip.is_linked), roster.status(ui)), rows)


@screen(routes.GmPrices)
def prices(ui: Context, route: routes.GmPrices) -> Screen:
    shown, more = page_of(list(enumerate(ui.gm.prices.values())), route.page, catalogue.ON_PAGE)
    buttons = (ui.button("priced", routes.GmPrice(n), item=item, price=price) for n, (item, price) in shown)
    rows = [*grid(buttons), ui.pager(routes.GmPrices, route.page, more), ui.back(routes.Console())]
    return Screen(ui.html("console.prices", empty=not shown), rows)


@screen(routes.GmPrice)
def price(ui: Context, route: routes.GmPrice) -> Screen:
    key, (_, now) = nth(list(ui.gm.prices.items()), route.index)
    row = [ui.button("points", gm.SetPrice(key, now + by), by=by) for by in (-5, -1, 1, 5)]
    text = paragraphs(ui.words.item(key, about=True), ui.html("console.price", price=now))
    return Screen(text, [row, ui.back(routes.GmPrices())])
