"""A chat's ranking, and its daily post."""

from tgbot.screens import operations, routes
from tgbot.screens.community import Period
from tgbot.screens.context import Context
from tgbot.screens.elements import Link, Screen, lines, paragraphs
from tgbot.screens.registry import screen

PLACES: dict[Period, int] = {"day": 8, "week": 5, "all": 5}
PLACES_IN_DIGEST = 10


def _places(ui: Context, period: Period, count: int) -> list[str]:
    in_parts = period in ("day", "yesterday")
    return [ui.html("top.place", it=place, in_parts=in_parts) for place in ui.community.top(period, count)]


@screen(routes.Top)
def top(ui: Context, _: routes.Top) -> Screen:
    """In a group it may be a message for everyone, so its buttons do not depend on who has asked for it."""
    tables = [
        lines(ui.html("top.period", period=period), *(_places(ui, period, count) or [ui.html("top.empty")]))
        for period, count in PLACES.items()
    ]
    text = paragraphs(ui.html("top.heading"), *tables, ui.html("top.footnote"))
    if not ui.chat.is_group:
        rows = [[ui.button("daily", routes.Daily())], [ui.button("add_to_group", Link(ui.bot.invitation()))]]
        return Screen(text, [*rows, ui.back()] if ui.on_card else rows)
    has_digest = ui.community.has_digest()
    rows = [
        [ui.button("share_results", operations.ShareResults(1)), ui.button("hide_results", operations.ShareResults(0))],
        [ui.button("digest", operations.SetDigest(int(not has_digest)), on=has_digest)],
        [ui.button("daily", Link(ui.daily_link()))],
    ]
    return Screen(text, rows)


def digest(ui: Context, day: int) -> Screen | None:
    """None if nobody played."""
    if not (places := _places(ui, "yesterday", PLACES_IN_DIGEST)):
        return None
    rows = [[ui.button("daily", Link(ui.daily_link()))], [ui.button("digest", operations.SetDigest(0), on=True)]]
    return Screen(lines(ui.html("top.digest", day=day), *places), rows)
