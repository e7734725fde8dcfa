"""On these screens a hero's name, biography and portrait are given or cleared. The dossier shows all three."""

from dataclasses import dataclass
from typing import NamedTuple, get_args

from engine.content.base import ATTRIBUTES
from engine.events import Who
from tgbot.pictures.station.dossier import Dossier
from tgbot.pictures.station.portrait import PORTRAIT_BYTES, PORTRAIT_SIDE
from tgbot.telegram import text
from tgbot.ui import names, routes
from tgbot.ui.context import Context
from tgbot.ui.elements import Rows, Screen, grid, lines, nth, page_of, paragraphs, require
from tgbot.ui.operations import Operation
from tgbot.ui.parts import sheets
from tgbot.ui.records import PersonaPart
from tgbot.ui.registry import Answer, GoTo, Picture, picture_prompt, prompt, screen
from tgbot.ui.routes import Route

PARTS: tuple[PersonaPart, ...] = get_args(PersonaPart)
"""Routes and buttons refer to a part by its index here."""
BIOGRAPHY_LIMIT = 500
HEROES_ON_PAGE = 6


class ShowDossier(Operation, frozen=True, tag="dossier"):
    pass


class ClearPersona(Operation, frozen=True, tag="clear"):
    uid: int
    seat: int
    part: int
    irreversible = True


class ShownDossier(NamedTuple):
    picture: Dossier
    portrait: str | None
    caption: str
    as_text: str


@dataclass(frozen=True)
class SavePersona(Answer):
    who: Who
    part: PersonaPart
    value: str
    then: Route


def _part(ui: Context, part: PersonaPart, who: Who) -> str | None:
    return ui.records.personas(part).get((who.uid, who.seat))


def may_clear(ui: Context, seat: int) -> bool:
    return ui.view.seat in (seat, ui.view.host, ui.view.gm_seat)


def name_fault(ui: Context, who: Who, typed: str) -> str | None:
    """Returns the reason why the text cannot be the hero's name, or None if it can."""
    if (length := text.units(" ".join(typed.split()))) > names.NAME_LIMIT:
        return ui.html("message.too_long", length=length, limit=names.NAME_LIMIT)
    if not (name := names.tidy(typed)):
        return ui.html("persona.blank_name")
    others = (ui.words.name(hero.who) for hero in ui.view.heroes if hero.uid != who.uid)
    return ui.html("persona.name_taken") if any(names.look_alike(name, other) for other in others) else None


@screen(routes.Dossier)
def own_dossier(ui: Context, _: routes.Dossier) -> Screen:
    who = sheets.own_hero(ui).who
    given = {part: _part(ui, part, who) for part in PARTS}
    rows = grid((ui.button(f"set_{part}", routes.Describe(n)) for n, part in enumerate(PARTS)), 2)
    rows += [[ui.button("show_dossier", ShowDossier(), "primary")], ui.back(routes.Hero())]
    return Screen(ui.html("persona.dossier", who=who, **given), rows)


@screen(routes.Describe)
def describe(ui: Context, route: routes.Describe) -> Screen:
    who, part = sheets.own_hero(ui).who, nth(PARTS, route.part)
    limit = names.NAME_LIMIT if part == "name" else BIOGRAPHY_LIMIT
    asked = ui.html(f"persona.ask.{part}", who=who, limit=limit, megabytes=PORTRAIT_BYTES >> 20, side=PORTRAIT_SIDE)
    clear = ClearPersona(who.uid, who.seat, route.part)
    rows = [[ui.button("clear_own", clear, part=part)]] if _part(ui, part, who) else []
    return Screen(asked, [*rows, [ui.button("cancel", routes.Dossier())]])


@prompt(routes.Describe, limit=BIOGRAPHY_LIMIT)
def save_words(ui: Context, route: routes.Describe, typed: str) -> Answer:
    who, part = sheets.own_hero(ui).who, PARTS[route.part]
    if part == "portrait":
        return GoTo(route, ui.html("persona.needs_photo"))
    if part == "name" and (fault := name_fault(ui, who, typed)):
        return GoTo(route, fault)
    return SavePersona(who, part, names.tidy(typed) if part == "name" else typed, routes.Dossier())


@picture_prompt(routes.Describe)
def save_portrait(ui: Context, route: routes.Describe, _: str, sizes: list[Picture]) -> Answer:
    """Under any of the three questions, a photo can only be meant as the portrait."""
    fitting = [it for it in sizes if it.side <= PORTRAIT_SIDE and it.bytes <= PORTRAIT_BYTES]
    if not fitting:
        return GoTo(route, ui.html("persona.too_large", megabytes=PORTRAIT_BYTES >> 20, side=PORTRAIT_SIDE))
    return SavePersona(sheets.own_hero(ui).who, "portrait", fitting[0].file_id, routes.Dossier())


@screen(routes.Personas)
def everyones(ui: Context, route: routes.Personas) -> Screen:
    """Lists everyone's personas for the host and the GM, with those of past heroes, whom the hall still names."""
    require(ui.view.seat in (ui.view.host, ui.view.gm_seat))
    heroes = sorted({hero for part in PARTS for hero in ui.records.personas(part)}, reverse=True)
    shown, more = page_of(heroes, route.page, HEROES_ON_PAGE)
    listed, rows = list[str](), Rows()
    for number, (uid, seat) in enumerate(shown, 1):
        given = {part: ui.records.personas(part).get((uid, seat)) for part in PARTS}
        listed.append(ui.html("persona.listed", number=number, seat=seat, **given))
        clears = ((part, ClearPersona(uid, seat, n)) for n, part in enumerate(PARTS) if given[part])
        rows += grid((ui.button("clear_part", clear, number=number, part=part) for part, clear in clears), 3)
    rows += [ui.pager(routes.Personas, route.page, more), ui.back(routes.More())]
    return Screen(paragraphs(ui.html("persona.everyones", empty=not heroes), lines(*listed)), rows)


def dossier(ui: Context, uid: int) -> ShownDossier | None:
    if (hero := next((hero for hero in ui.view.heroes if hero.uid == uid), None)) is None:
        return None
    words, who, biography = ui.words, hero.who, _part(ui, "biography", hero.who) or ""
    kit = ui.view.sheet(uid).kit.values()
    picture = Dossier(
        heading=ui.plain("persona.card.heading"),
        name=words.name(who),
        subtitle=ui.plain("persona.card.subtitle", hero=hero, named=bool(_part(ui, "name", who))),
        attributes=[(ui.plain(f"attribute.{name}"), hero.attributes[name]) for name in ATTRIBUTES],
        health_label=ui.plain("persona.card.health"),
        health=max(0, hero.max_wounds - hero.wounds),
        max_health=hero.max_wounds,
        biography=biography,
        kit_label=ui.plain("persona.card.kit"),
        kit=[ui.plain("persona.card.item", item=owned.item, copies=owned.copies) for owned in kit],
        footer=ui.plain("persona.card.footer", trips=hero.trips),
        stamp=ui.plain("persona.card.dead") if hero.health == "dead" else "",
    )
    as_text = paragraphs(sheets.summary(ui, hero), biography and ui.html("persona.biography", biography=biography))
    caption = ui.html("persona.card.caption", who=who)
    return ShownDossier(picture, _part(ui, "portrait", who), caption, text.fit(as_text, text.MESSAGE_LIMIT))
