"""Orders about one hero or one enemy."""

from engine import orders as gm
from engine.content.base import STATS
from engine.game import who
from engine.rules import damage
from engine.state import Foe, Hero
from tgbot.screens import roster, sheet
from tgbot.screens.console import catalogue, events, previews
from tgbot.screens.console.home import foe_line
from tgbot.screens.console.waits import with_waits
from tgbot.screens.parts import Button, Look, Screen, found, grid, lines, nth, page_of, paragraphs, screen


def hero_of(look: Look, uid: int) -> Hero:
    return found(hero for hero in look.game.in_room if hero.uid == uid)


def hero_buttons(look: Look, route: str, heroes: list[Hero]) -> list[Button]:
    return [look.to("gm_hero", f"{route}-{hero.uid}", who=who(hero)) for hero in heroes]


def _wounds(look: Look, fighter: Hero | Foe) -> list[Button]:
    """All of them, even with nothing to heal: a row that changed would move under a repeated tap."""
    shifts = (1, 2, 5, -1, -2)
    return [look.do("wound" if by > 0 else "heal", gm.ShiftWounds(fighter.uid, by), n=abs(by)) for by in shifts]


@screen("heroes", "gm")
def heroes(look: Look) -> Screen:
    if len(look.game.in_room) == 1:
        return one_hero(look, look.game.in_room[0].uid)
    text = paragraphs(look.html("console.heroes"), *(sheet.heading(look, hero) for hero in look.game.in_room))
    return Screen(text, [*grid(hero_buttons(look, "gmhero", look.game.in_room), 2), look.back("gm")])


@screen("gmhero", "gm", parent="heroes")
def one_hero(look: Look, uid: int) -> Screen:
    hero = hero_of(look, uid)
    rows = [
        _wounds(look, hero) if look.state.expedition else [],
        [look.do("points", gm.ShiftLoot(by, uid), by=by) for by in (-5, -1, 1, 5)],
        [look.to("give_item", f"give-{uid}"), *([look.to("take_item", f"take-{uid}")] if hero.items else [])],
        [look.to("gm_whisper", f"whisper-{hero.seat}"), look.to("gm_timer", f"timer-{uid}")],
        [*(look.back("heroes") if len(look.game.in_room) > 1 else []), look.to("console", "gm")],
    ]
    down = roster.hero_line(look, hero) if hero.health != "standing" else None
    legend = look.html("console.purse", points=hero.points, down=bool(down), away=bool(look.state.expedition))
    return with_waits(look, paragraphs(sheet.summary(look, hero), lines(down, legend)), rows)


@screen("give", "gm", parent="heroes", asks=True)
def give(look: Look, uid: int, page: int = 0) -> Screen:
    """Whatever the GM types here is a search."""
    hero = hero_of(look, uid)
    rows = catalogue.listing(
        look, "items", f"give-{uid}", page, lambda _, key, item: look.do("item", gm.GiveItem(uid, key), item=item)
    )
    return Screen(look.html("console.give", who=who(hero)), [*rows, look.back(f"gmhero-{uid}")])


def search(look: Look, uid: int, words: str) -> Screen:
    hits = catalogue.matching(look, "items", words)
    rows = catalogue.in_pairs(look.to("item", f"grant-{uid}-{index}", item=item) for index, _, item in hits)
    return Screen(look.html("console.results", count=len(hits)), [*rows, look.back(f"give-{uid}")])


@screen("grant", "gm", parent="heroes", then="gm")
def grant(look: Look, uid: int, index: int) -> Screen:
    key, item = nth(catalogue.pieces(look, "items"), index)
    confirm = look.do("give_to", gm.GiveItem(uid, key), "primary", who=who(hero_of(look, uid)))
    return Screen(previews.piece(look, "items", key, item), [[confirm], look.back(f"give-{uid}")])


@screen("take", "gm", parent="heroes")
def take(look: Look, uid: int, page: int = 0) -> Screen:
    hero = hero_of(look, uid)
    shown, more = page_of(sheet.sorted_kit(look, hero), page, catalogue.ON_PAGE)
    buttons = (look.do("item", gm.TakeItem(uid, owned.uid), item=look.game.item(owned.item)) for owned in shown)
    rows = [*catalogue.in_pairs(buttons), look.pager(f"take-{uid}", page, more), look.back(f"gmhero-{uid}")]
    return Screen(look.html("console.take", who=who(hero)), rows)


@screen("foes", "gm")
def foes(look: Look) -> Screen:
    events.in_the_station(look)
    present = look.game.foes
    rows = grid((look.to("foe", f"gmfoe-{foe.uid}", who=who(foe)) for foe in present), 2)
    rows.append([look.to("summon", f"pick-{events.KINDS.index('ambush')}")])
    text = lines(look.html("console.foes", count=len(present)), *(foe_line(look, foe, stats=True) for foe in present))
    return with_waits(look, text, [*rows, look.back("gm")])


@screen("gmfoe", "gm", parent="foes")
def one_foe(look: Look, uid: int) -> Screen:
    foe = found(foe for foe in look.game.foes if foe.uid == uid)
    hidden = [stat for stat in STATS if not look.game.knows(foe, stat)]
    rows = [_wounds(look, foe), *grid((look.do("reveal", gm.RevealStat(uid, stat), stat=stat) for stat in hidden), 2)]
    rows += [[look.do("expose", gm.ExposeEnemy(uid))]] if damage.invulnerable(look.game, foe) else []
    rows += [[look.do("one_more", gm.AddEnemy(foe.enemy)), look.do("remove_enemy", gm.RemoveEnemy(uid), "danger")]]
    about = previews.piece(look, "enemies", foe.enemy, look.game.enemy(foe))
    legend = look.html("console.foe_legend", hidden=bool(hidden))
    back = [*look.back("foes"), look.to("console", "gm")]
    return with_waits(look, paragraphs(about, lines(foe_line(look, foe), legend)), [*rows, back])
