"""On these screens a player brings their solo hero to a group's table, or takes them home."""

from engine import actions as act
from engine import events as ev
from tgbot.features.guests import records
from tgbot.tables.moves import Move
from tgbot.ui import routes
from tgbot.ui.context import Context
from tgbot.ui.elements import Screen, grid, lines, paragraphs, require
from tgbot.ui.operations import Operation
from tgbot.ui.registry import note, screen


class BringHero(Operation, frozen=True, tag="guest"):
    uid: int

    works_in = "group"
    irreversible = True


class RecallHero(Operation, frozen=True, tag="recall"):
    table_id: int
    uid: int

    irreversible = True


@screen(routes.Travel)
def travel(ui: Context, _: routes.Travel) -> Screen:
    require(not ui.view.daily)
    return _in_group(ui) if ui.chat.is_group else _at_home(ui)


def _in_group(ui: Context) -> Screen:
    view = ui.view
    if guest := view.own_guest:
        recall = ui.button("send_home", RecallHero(ui.chat.table_id, guest.uid))
        return Screen(ui.html("travel.guest_here", hero=guest, waiting=view.bench), [[recall], ui.back()])
    solo, refusal = records.solo_hero(ui), view.why_no_guest()
    reason = refusal and ui.plain(f"refusal.{refusal}")
    text = ui.html("travel.invitation", solo=solo, own=view.kept_hero, reason=reason, gm=view.gm_seat)
    rows = [[ui.button("bring_hero", BringHero(solo.hero.uid), "primary")]] if solo and not refusal else []
    return Screen(text, [*rows, ui.back()])


def _at_home(ui: Context) -> Screen:
    view, away = ui.view, records.visiting_heroes(ui)
    bench = {hero.uid: hero for hero in view.bench}
    buttons = [ui.button("recall_hero", RecallHero(it.table_id, it.hero.uid), it=it) for it in away]
    buttons += [ui.button("swap_hero", action, who=bench[action.other].who) for action in view.may(act.Swap)]
    listed = [ui.html("career.living", it=it) for it in away] + [
        ui.html("travel.benched", hero=it) for it in view.bench
    ]
    return Screen(paragraphs(ui.html("travel.at_home"), lines(*listed)), [*grid(buttons), ui.back()])


@note
def death_of_guest(ui: Context, move: Move) -> Screen | None:
    for event in move.events:
        if isinstance(event, ev.Died) and event.who.seat == ui.view.seat:
            key = "persona.guest_lives" if ui.records.is_undone(move.seq) else "persona.guest_died"
            return Screen(ui.html(key, who=event.who, title=ui.chat.title))
    return None
