"""These screens are the entrance to a friend's station, the card that compares the results, and one's own links."""

from engine.events import ExpeditionEnded
from tgbot.features.results import records
from tgbot.features.results.logic import MOST_LINKS
from tgbot.ui import operations, routes, summary
from tgbot.ui.context import Context
from tgbot.ui.elements import Button, Screen, lines, paragraphs
from tgbot.ui.operations import Operation
from tgbot.ui.registry import screen


class Follow(Operation, frozen=True, tag="follow"):
    token: str
    after: int
    """This attempt was the latest when the button was drawn, so the button starts one more at most."""

    irreversible = True
    works_in = "private"


class Withdraw(Operation, frozen=True, tag="withdraw"):
    link_id: int = 0
    """An id of 0 means all of the tapper's links."""

    irreversible = True


def address(ui: Context, token: str) -> str:
    return ui.bot.server.link(f"s-{token}")


@screen(routes.FriendsStation)
def entrance(ui: Context, route: routes.FriendsStation) -> Screen:
    back = ui.back() if ui.on_card else []
    if (station := records.station(ui, route.token)) is None:
        ways = [ui.button("daily", routes.Daily()), ui.button("campaign", operations.ShowCampaign())]
        return Screen(ui.html("results.no_link"), [ways, back])
    latest, under_way = records.attempt(ui)
    resumes = under_way == station.link.id
    drops = bool(under_way) and not resumes
    follow = Follow(route.token, latest)
    start = ui.button("follow", follow, "danger" if drops else "primary", resumes=resumes, drops=drops)
    return Screen(ui.html("results.entrance", it=station, e=station.ended, drops=drops), [[start], back])


def comparison(ui: Context, news: str) -> Screen:
    """Draws the last card of an attempt at a friend's station."""
    last, theirs = summary.ending(ui), records.visited(ui)
    assert last is not None and isinstance(last.event, ExpeditionEnded)
    again = [ui.button("follow_again", routes.FriendsStation(theirs.link.token))] if theirs else []
    rows = [again, [ui.button("daily", routes.Daily()), ui.button("campaign", operations.ShowCampaign())]]
    both = [last.event, theirs.ended] if theirs else [last.event]
    return Screen(paragraphs(ui.html("results.comparison", both=both, theirs=theirs), news), rows)


def own_links(ui: Context) -> list[Button]:
    return [ui.button("own_links", routes.OwnLinks())] if not ui.chat.is_group and records.links(ui) else []


@screen(routes.OwnLinks)
def list_links(ui: Context, _: routes.OwnLinks) -> Screen:
    stations = records.own_stations(ui)
    listed = lines(*(ui.html("results.listed", it=it, link=address(ui, it.link.token)) for it in stations))
    heading = ui.html("results.own_links", count=len(stations), most=MOST_LINKS)
    rows = [[ui.button("withdraw_all", Withdraw(), "danger")]] if stations else []
    return Screen(paragraphs(heading, listed), [*rows, ui.back(routes.Journal())])
