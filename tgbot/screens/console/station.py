"""Orders about the expedition's numbers, and the Hub's prices."""

from engine import orders as gm
from engine.rules import kit
from tgbot.screens import roster
from tgbot.screens.console import catalogue, events
from tgbot.screens.parts import Look, Screen, grid, nth, page_of, paragraphs, screen


@screen("station", "gm")
def station(look: Look) -> Screen:
    events.in_the_station(look)
    trip = look.game.trip
    passage = [look.do("block", gm.SetPassage(True))] if trip.at and not trip.node.blocked else []
    passage += [look.do("unblock", gm.SetPassage(False))] if any(node.blocked for node in trip.nodes) else []
    rows = [
        [look.do("points", gm.ShiftLoot(by), by=by) for by in (-5, -1, 1, 5)],
        [look.do("sphere", gm.ShiftSphere(by), by=by) for by in (-25, -5, 5, 25)],
        [look.do("sphere_next", gm.ShiftSphere(100))],
        passage,
        [look.to("gm_prices", "prices"), *look.back("gm")],
    ]
    return Screen(paragraphs(look.html("console.station"), roster.status(look)), rows)


def _goods(look: Look) -> list[str]:
    return sorted({owned.item for hero in look.game.heroes for owned in hero.items if not owned.starting})


@screen("prices", "gm")
def prices(look: Look, page: int = 0) -> Screen:
    shown, more = page_of(list(enumerate(_goods(look))), page, catalogue.ON_PAGE)
    buttons = (
        look.to("priced", f"price-{n}", item=look.game.item(key), price=kit.list_price(look.game, key))
        for n, key in shown
    )
    rows = [*grid(buttons), look.pager("prices", page, more), look.back("gm")]
    return Screen(look.html("console.prices", empty=not shown), rows)


@screen("price", "gm", parent="prices")
def price(look: Look, index: int) -> Screen:
    key = nth(_goods(look), index)
    now = kit.list_price(look.game, key)
    row = [look.do("points", gm.SetPrice(key, now + by), by=by) for by in (-5, -1, 1, 5)]
    text = paragraphs(look.v.item(key, about=True), look.html("console.price", price=now))
    return Screen(text, [row, look.back("prices")])
