"""Bringing one's solo hero to a group's table, and taking them home."""

from engine import actions as act
from tgbot.screens import operations, routes
from tgbot.screens.context import Context
from tgbot.screens.elements import Screen, grid, lines, paragraphs, require
from tgbot.screens.registry import screen


@screen(routes.Travel)
def travel(ui: Context, _: routes.Travel) -> Screen:
    require(not ui.view.daily)
    return _in_group(ui) if ui.chat.is_group else _at_home(ui)


def _in_group(ui: Context) -> Screen:
    view = ui.view
    if guest := view.own_guest:
        recall = ui.button("send_home", operations.RecallHero(ui.chat.table_id, guest.uid))
        return Screen(ui.html("travel.guest_here", hero=guest, waiting=view.bench), [[recall], ui.back()])
    solo, refusal = ui.community.solo_hero(), view.why_no_guest()
    reason = refusal and ui.plain(f"refusal.{refusal}")
    text = ui.html("travel.invitation", solo=solo, own=view.kept_hero, reason=reason, gm=view.gm_seat)
    rows = [[ui.button("bring_hero", operations.BringHero(solo.hero.uid), "primary")]] if solo and not refusal else []
    return Screen(text, [*rows, ui.back()])


def _at_home(ui: Context) -> Screen:
    view, away = ui.view, ui.community.visiting_heroes()
    bench = {hero.uid: hero for hero in view.bench}
    buttons = [ui.button("recall_hero", operations.RecallHero(it.table_id, it.hero.uid), it=it) for it in away]
    buttons += [ui.button("swap_hero", action, who=bench[action.other].who) for action in view.may(act.Swap)]
    listed = [ui.html("career.living", it=it) for it in away] + [
        ui.html("travel.benched", hero=it) for it in view.bench
    ]
    return Screen(paragraphs(ui.html("travel.at_home"), lines(*listed)), [*grid(buttons), ui.back()])
