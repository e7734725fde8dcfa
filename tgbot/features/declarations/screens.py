"""Here a player turns their words into a move: they pick its attribute and purpose, or send it to the GM."""

from engine import actions as act
from tgbot.features.declarations import logic
from tgbot.ui import routes
from tgbot.ui.context import Context
from tgbot.ui.elements import Button, Rows, Screen, grid, nth, paragraphs, require
from tgbot.ui.operations import Operation
from tgbot.ui.parts import labels, marks
from tgbot.ui.registry import POST_LIMIT, Answer, Submit, prompt, screen

WORDS_SHOWN = 200


class SendWords(Operation, frozen=True, tag="declare"):
    """This sends the GM what the player has typed in reply to the card."""

    text_id: int


def own_way_buttons(ui: Context) -> list[Button]:
    view = ui.view
    is_open = any(isinstance(it.action, act.WalkOn | act.Attempt | act.Pass) for it in view.offers)
    may = view.offered(act.Declare) or (view.gm_seat and is_open)
    return [ui.button("own_way", routes.OwnWay())] if may else []


def ideas(ui: Context) -> list[act.Declare]:
    hero = ui.view.own_hero
    return [it for it in ui.view.offered(act.Declare) if hero and it.hero == hero.uid]


def _back(ui: Context) -> Rows:
    return [ui.back()] if ui.on_card else []


@screen(routes.OwnWay)
def own_way(ui: Context, route: routes.OwnWay) -> Screen:
    view = ui.view
    quoted = ui.words.free_text(view.own_words, limit=WORDS_SHOWN, italic=True) if view.own_words else None
    words = ui.records.free_text(view.own_words) or ""
    if view.gm_seat and view.seated:
        send = (
            ui.button("send_words", SendWords(view.own_words), "primary") if words else ui.button("wish", routes.Wish())
        )
        return Screen(paragraphs(quoted, ui.html("own_way.to_gm", typed=bool(words))), [[send]])
    if not (possible := ideas(ui)):
        return Screen(ui.html("own_way.not_now", view=view), _back(ui))

    leanings = logic.leanings(words)
    purposes = list(dict.fromkeys(it.purpose for it in possible))
    purpose = nth(purposes, route.purpose - 1) if route.purpose else max(purposes, key=leanings.__getitem__)
    possible = [it for it in possible if it.purpose == purpose]
    foes = {it.who.uid: ui.words.name(it.who) for it in view.foes if possible[0].target}
    named = max(foes, key=lambda uid: logic.likeness(words, foes[uid]), default=0)
    target, place = route.target if route.target in foes else named, purposes.index(purpose) + 1
    first, *others = sorted(
        (it for it in possible if it.target == target),
        key=lambda it: (-leanings[it.attribute], -(require(view.odds(it)).success or 0)),
    )
    switches = [
        ui.button(
            "choice", routes.OwnWay(n, route.target), name=ui.plain(f"purpose.{it}").capitalize(), on=it == purpose
        )
        for n, it in enumerate(purposes, 1)
    ]
    aims = (ui.button("choice", routes.OwnWay(place, uid), name=name, on=uid == target) for uid, name in foes.items())
    rest = (ui.button("idea_attribute", it, attribute=it.attribute, odds=view.odds(it)) for it in others)
    about = ui.html(
        "own_way.terms",
        who=require(view.own_hero).who,
        typed=bool(words),
        in_scene=not view.fight,
        guessed=view.guessed_before,
        purpose=purpose,
        won=marks.in_words(ui, ui.trip.idea_stakes(purpose)),
        is_check=purpose == "through" and bool(ui.trip.scene and ui.trip.scene.story),
    )
    rows = [[labels.idea(ui, first, "primary")], *grid(rest, 2), *(grid(switches, 3) if switches[1:] else ())]
    return Screen(paragraphs(quoted, about), rows + grid(aims, 2) + _back(ui))


@screen(routes.Wish)
def wish(ui: Context, _: routes.Wish) -> Screen:
    require(ui.view.gm_seat)
    return Screen(ui.html("menu.wish"), [[ui.button("cancel", routes.More())]])


@prompt(routes.Wish, limit=POST_LIMIT)
def send_wish(ui: Context, _: routes.Wish, typed: str) -> Answer:
    if found := logic.discovery(ui.view, typed):
        return Submit(found, routes.More(), ui.html("own_way.found"))
    return Submit(act.Request(ui.view.next_text_id), routes.More(), ui.html("message.told"))
