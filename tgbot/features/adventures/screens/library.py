"""These screens are the library, an adventure's own page, the author's guide, and the card that ends a rehearsal."""

from tgbot.features.adventures import records
from tgbot.features.adventures.logic.drafts import MAX_ADVENTURES, MAX_UNDOS, Draft
from tgbot.features.adventures.logic.review import Review, review
from tgbot.features.adventures.logic.sharing import MAX_RECEIVED
from tgbot.features.adventures.rows import Adventure
from tgbot.features.adventures.screens import buttons
from tgbot.ui import operations, routes
from tgbot.ui.context import Context
from tgbot.ui.elements import Button, Screen, grid, lines, nth, page_of, paragraphs, require
from tgbot.ui.registry import screen

ON_PAGE = 3
"""One more fits where no button has to turn the page."""
NAMES_SHOWN = 5
_GUIDE = ("scenes", "rules", "sharing", "files")


def ranking_warning(ui: Context) -> str | None:
    """Returns the warning that belongs on every screen from which the table could set out on an upload."""
    ahead = ui.chat.upload_ahead
    return ui.html("library.unranks", drawn=ahead == "drawn") if ahead else None


def obstacles(ui: Context, found: Review) -> str:
    said = []
    for kind, names in found._asdict().items():
        shown = [ui.words.say(it) for it in names[:NAMES_SHOWN]]
        said += [ui.html(f"library.review.{kind}", names=shown, more=len(names) - len(shown))] if names else []
    return lines(*said)


@screen(routes.Library)
def library(ui: Context, route: routes.Library) -> Screen:
    own, received = records.own(ui), records.received(ui)
    everything = [*own, *received]
    shown, more = page_of(everything, route.page, ON_PAGE + (len(everything) == ON_PAGE + 1))
    rows = grid(
        ui.button("adventure", routes.Adventure(it.id), name=ui.words.say(it.name), is_own=it in own) for it in shown
    )
    rows.append([ui.button("new_adventure", routes.NewAdventure()), ui.button("guide", routes.Guide())])
    rows.append([] if ui.view.daily else [ui.button("bundled_stories", routes.Scenarios())])
    turn = [ui.button("turn_page", routes.Library(route.page + 1 if more else 0))] if more or route.page else []
    bundled = [ui.words.say(it.name) for it in ui.records.library.bundled.in_reading_order.values()]
    names = [[ui.words.say(it.name) for it in each] for each in (own, received)]
    about = ui.html("library.list", own=names[0], received=names[1], bundled=bundled)
    return Screen(about, [*rows, [*turn, *ui.back(routes.Settings())]])


@screen(routes.Guide)
def guide(ui: Context, route: routes.Guide) -> Screen:
    limits = {"adventures": MAX_ADVENTURES, "received": MAX_RECEIVED, "undos": MAX_UNDOS}
    about = ui.html(f"guide.{nth(_GUIDE, route.page)}", **limits)
    pager = ui.pager(routes.Guide, route.page, route.page + 1 < len(_GUIDE))
    ways = [ui.button("new_adventure", routes.NewAdventure()), ui.button("template", buttons.SendTemplate())]
    return Screen(about, [pager, ways, ui.back(routes.Library())])


@screen(routes.Adventure)
def adventure(ui: Context, route: routes.Adventure) -> Screen:
    found = require(records.adventure(ui, route.adventure_id))
    draft = records.drafts(ui).get(found.id)
    return _own(ui, found, draft) if draft else _received(ui, found)


def _play(ui: Context, found: Adventure) -> Button:
    return ui.button("play_adventure", buttons.Play(found.id), "primary", title=ui.chat.title)


def _own(ui: Context, found: Adventure, draft: Draft) -> Screen:
    fits, first = records.fits(ui, found.id), draft.chapters[0]
    is_current = fits and not found.is_changed
    choices = [
        ui.button("outline", routes.Outline(found.id)),
        ui.button("rehearse", buttons.Rehearse(found.id)),
        _play(ui, found) if is_current else ui.button("release", buttons.Release(found.id)),
        ui.button("share_adventure", routes.Sharing(found.id) if found.token else buttons.Share(found.id)),
        ui.button("fetch", buttons.Fetch(found.id)),
        *([ui.button("story_map", operations.SendStoryMap(found.id))] if is_current else []),
        ui.button("remove_adventure", routes.RemoveAdventure(found.id)),
        *ui.back(routes.Library()),
    ]
    about = ui.html("library.about", name=found.name, intro=first["intro"], chapters=len(draft.chapters))
    state = ui.html("library.state", it=found) if fits else ui.html("library.outdated", is_own=True)
    remarks = (obstacles(ui, review(it)) for it in draft.chapters if found.is_changed)
    warning = ui.html("library.unranks", drawn=False) if is_current else None
    return Screen(paragraphs(about, state, *remarks, warning), grid(choices, 2))


def _received(ui: Context, found: Adventure) -> Screen:
    chapters, fits = records.chapters(ui, found.id), records.fits(ui, found.id)
    about = ui.html("library.about", name=found.name, intro=chapters[0].intro, chapters=len(chapters))
    ways = [_play(ui, found), ui.button("to_group", routes.PickGroup(found.id))] if fits else []
    remove = ui.button("drop_adventure", routes.RemoveAdventure(found.id))
    state = ui.html("library.unranks", drawn=False) if fits else ui.html("library.outdated", is_own=False)
    rows = [*grid(ways, 2), [remove, ui.button("library", routes.Library())]]
    return Screen(paragraphs(about, ui.html("library.received"), state), rows)


@screen(routes.RemoveAdventure)
def confirm_removal(ui: Context, route: routes.RemoveAdventure) -> Screen:
    found = require(records.adventure(ui, route.adventure_id))
    remove = ui.button("remove_adventure_now", buttons.Remove(found.id), "danger")
    about = ui.html("library.remove", it=found, is_own=found.author == ui.records.user_id)
    return Screen(about, [[remove], ui.back(routes.Adventure(found.id))])


def back_to_draft(ui: Context) -> Button:
    return ui.button("to_draft", buttons.OpenDraft(records.rehearsed(ui)))


def after_rehearsal(ui: Context, news: str) -> Screen:
    adventure_id = records.rehearsed(ui)
    rows = [
        [back_to_draft(ui), ui.button("rehearse_again", buttons.Rehearse(adventure_id))],
        [ui.button("share_adventure", buttons.Share(adventure_id)), ui.button("campaign", operations.ShowCampaign())],
    ]
    return Screen(paragraphs(ui.html("library.rehearsed"), news), rows)
