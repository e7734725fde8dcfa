"""A hero is described here, for their own sheet, the Hub's card and the GM's console."""

from engine.content.base import ATTRIBUTES
from engine.view import HeroView, OwnedView
from tgbot.ui.context import Context
from tgbot.ui.elements import lines, paragraphs, require

ITEMS_ON_PAGE = 10


def own_hero(ui: Context) -> HeroView:
    return require(ui.view.own_hero)


def heading(ui: Context, hero: HeroView) -> str:
    attributes = [(attribute, hero.attributes[attribute]) for attribute in ATTRIBUTES if hero.attributes[attribute]]
    return ui.html("sheet.heading", hero=hero, who=hero.who, attributes=attributes, gm=ui.view.gm_seat)


def item_line(ui: Context, owned: OwnedView, *, about: bool) -> str:
    name = ui.words.item(owned.key, about=about)
    return ui.html("sheet.item", name=name, copies=owned.copies, spare=owned.spare, spent=owned.spent)


def summary(ui: Context, hero: HeroView) -> str:
    """Tells who the hero is and what they can do, without their items' descriptions."""
    sheet = ui.view.sheet(hero.uid)
    items = list(sheet.kit.values())
    return paragraphs(
        heading(ui, hero),
        lines(
            ui.html("sheet.type", type=sheet.type),
            ui.html("sheet.active", active=sheet.type.active, used=sheet.active_used),
        ),
        lines(
            *(item_line(ui, owned, about=False) for owned in items[:ITEMS_ON_PAGE]),
            ui.html("sheet.and_more", count=len(items) - ITEMS_ON_PAGE) if len(items) > ITEMS_ON_PAGE else None,
        ),
    )
