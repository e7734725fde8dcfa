"""These screens give an author their link with its counts, and take an adventure to a group."""

from urllib.parse import quote, urlencode

from tgbot.features.adventures import records
from tgbot.features.adventures.logic.sharing import address
from tgbot.features.adventures.screens import buttons
from tgbot.ui import routes
from tgbot.ui.context import Context
from tgbot.ui.elements import Button, Link, Screen, grid, paragraphs, require
from tgbot.ui.registry import screen


@screen(routes.Sharing)
def sharing(ui: Context, route: routes.Sharing) -> Screen:
    found = require(records.authored(ui, route.adventure_id))
    link, (people, endings) = address(ui.bot.server, require(found.token)), records.plays(ui, found.id)
    query = urlencode({"url": link, "text": ui.words.say(found.name)}, quote_via=quote)
    send = ui.button("send_link", Link(f"https://t.me/share/url?{query}"), "primary")
    rows = [
        [send, ui.button("to_group", routes.PickGroup(found.id))],
        [ui.button("release_changes", buttons.Share(found.id))] if found.is_changed else [],
        [ui.button("withdraw", routes.Unshare(found.id)), *ui.back(routes.Adventure(found.id))],
    ]
    return Screen(ui.html("library.sharing", it=found, link=link, people=people, endings=endings), rows)


@screen(routes.Unshare)
def confirm_unsharing(ui: Context, route: routes.Unshare) -> Screen:
    found = require(records.authored(ui, route.adventure_id))
    require(found.token)
    withdraw = ui.button("unshare_now", buttons.Unshare(found.id), "danger")
    return Screen(ui.html("library.unshare", it=found), [[withdraw], ui.back(routes.Sharing(found.id))])


@screen(routes.PickGroup)
def pick_group(ui: Context, route: routes.PickGroup) -> Screen:
    found = require(records.adventure(ui, route.adventure_id))
    other = ui.button("other_group", Link(address(ui.bot.server, require(found.token), "startgroup")))
    known = (
        Button(ui.plain("button.play_adventure", title=title), buttons.Play(found.id), table_id=table_id)
        for table_id, title in records.groups(ui).items()
    )
    about = paragraphs(ui.html("library.pick_group", it=found), ui.html("library.unranks", drawn=False))
    return Screen(about, [*grid(known), [other], ui.back(routes.Adventure(found.id))])
