"""These screens are a chat's ranking and its morning post."""

from tgbot.features.rankings import records
from tgbot.features.rankings.records import Period
from tgbot.ui import routes
from tgbot.ui.context import Context
from tgbot.ui.elements import Button, Link, Rows, Screen, lines, paragraphs
from tgbot.ui.operations import Operation
from tgbot.ui.registry import screen

PLACES: dict[Period, int] = {"day": 8, "week": 5, "all": 5}
PLACES_IN_DIGEST = 10


class ShareResults(Operation, frozen=True, tag="share"):
    on: int

    works_in = "group"
    needs_table = False


class HideEverywhere(Operation, frozen=True, tag="hideall"):
    on: int = 1
    works_in = "private"


class OpenTop(Operation, frozen=True, tag="top"):
    """This does what /top does, which is more than showing a screen."""


class SetDigest(Operation, frozen=True, tag="digest"):
    on: int

    works_in = "group"
    needs_table = False


def _places(ui: Context, period: Period, count: int) -> list[str]:
    in_parts = period in ("day", "yesterday")
    return [ui.html("top.place", it=place, in_parts=in_parts) for place in records.top(ui, period, count)]


@screen(routes.Top)
def top(ui: Context, _: routes.Top) -> Screen:
    """Draws the ranking. A whole group may see one message, so the buttons do not depend on who has asked for it."""
    periods = [
        lines(ui.html("top.period", period=period), *(_places(ui, period, count) or [ui.html("top.empty")]))
        for period, count in PLACES.items()
    ]
    text = paragraphs(ui.html("top.heading"), *periods, ui.html("top.footnote"))
    if not ui.chat.is_group:
        rows = [[ui.button("daily", routes.Daily())], [ui.button("add_to_group", Link(ui.bot.invitation()))]]
        return Screen(text, [*rows, ui.back()] if ui.on_card else rows)
    has_digest = records.has_digest(ui)
    rows = [
        [ui.button("share_results", ShareResults(1)), ui.button("hide_results", ShareResults(0))],
        [ui.button("digest", SetDigest(int(not has_digest)), on=has_digest)],
        [ui.button("daily", Link(ui.daily_link()))],
    ]
    return Screen(text, rows)


def digest(ui: Context, day: int) -> Screen | None:
    """Returns the morning post about yesterday, or None if nobody played."""
    if not (places := _places(ui, "yesterday", PLACES_IN_DIGEST)):
        return None
    rows = [[ui.button("daily", Link(ui.daily_link()))], [ui.button("digest", SetDigest(0), on=True)]]
    return Screen(lines(ui.html("top.digest", day=day), *places), rows)


def hide_everywhere_row(ui: Context) -> Rows:
    is_hidden = records.is_hidden(ui)
    button = ui.button("hide_everywhere", HideEverywhere(int(not is_hidden)), hidden=is_hidden)
    return [[button]] if is_hidden or records.is_in_a_group(ui) else []


def top_button(ui: Context) -> Button:
    return ui.button("top", OpenTop())
