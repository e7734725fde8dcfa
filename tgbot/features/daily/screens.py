"""These screens are the entrance to the station of the day, and the card that an attempt ends with."""

from urllib.parse import quote, urlencode

from locales import languages, locale
from tgbot.features.daily import records
from tgbot.telegram import text
from tgbot.ui import operations, routes
from tgbot.ui.context import Context
from tgbot.ui.elements import Button, Link, Rows, Screen, paragraphs, require
from tgbot.ui.operations import Operation
from tgbot.ui.registry import screen


class StartDaily(Operation, frozen=True, tag="daily"):
    day: int
    after: int
    """This attempt was the latest when the button was drawn, so the button starts one more at most."""

    irreversible = True
    works_in = "private"


class ResumeDaily(Operation, frozen=True, tag="resume"):
    works_in = "private"


class SetOwnLanguage(Operation, frozen=True, tag="speak"):
    """The entrance offers other languages, because a newcomer may reach it before any card."""

    code: str
    works_in = "private"


@screen(routes.Daily)
def entrance(ui: Context, _: routes.Daily) -> Screen:
    today, rows = records.today(ui), Rows()
    if today.under_way:
        rows.append([ui.button("daily_resume", ResumeDaily(), "primary", earlier=today.under_way != today.day)])
    # Today's attempt must be played out. One from an earlier day may be dropped.
    if today.under_way != today.day:
        start = routes.DropDaily() if today.under_way else StartDaily(today.day, today.attempt)
        style = not (today.attempted or today.under_way)
        values = {"practice": today.attempted, "drops": bool(today.under_way)}
        rows.append([ui.button("daily_start", start, "primary" if style else None, **values)])
    rows.append([ui.button("profile", routes.Profile()), *(ui.back() if ui.on_card else ())])
    if not (ui.on_card or ui.chat.is_group):
        others = [code for code in languages() if code != ui.chat.language]
        rows.append([Button(locale(it).plain("button.language"), SetOwnLanguage(it)) for it in others])
    return Screen(ui.html("daily.entrance", today=today), rows)


@screen(routes.DropDaily)
def confirm_drop(ui: Context, _: routes.DropDaily) -> Screen:
    today = records.today(ui)
    require(today.under_way and today.under_way != today.day)
    drop = ui.button("drop_attempt", StartDaily(today.day, today.attempt), "danger")
    return Screen(ui.html("daily.drop", day=today.under_way), [[drop], ui.back(routes.Daily())])


def kept_result(ui: Context) -> Screen | None:
    """Returns what stays of a scored attempt's card when its table goes, which leaves no buttons but links."""
    if (attempt := records.attempt(ui)) is None or not attempt[0].scored:
        return None
    card = result(ui, "")
    return Screen(card.text, [[it for it in row if isinstance(it.target, Link)] for row in card.rows])


def result(ui: Context, news: str) -> Screen:
    """Draws an attempt's last card. It is made to be forwarded, so it gives away no room, enemy or Sphere's depth."""
    rows = [[ui.button("daily", routes.Daily()), ui.button("campaign", operations.ShowCampaign())]]
    if (attempt := records.attempt(ui)) is None:
        return Screen(paragraphs(ui.html("card.title.game"), news), rows)
    told = ui.html("daily.result", result=attempt[0], e=attempt[1])
    address = urlencode({"url": ui.daily_link(), "text": text.plain(told)}, quote_via=quote)
    share = ui.button("share", Link(f"https://t.me/share/url?{address}"), "primary")
    return Screen(paragraphs(told, ui.html("daily.invitation", link=ui.daily_link()), news), [[share], *rows])
