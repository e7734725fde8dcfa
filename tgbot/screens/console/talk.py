"""The GM's own words, and the checks that the GM calls."""

from engine import orders as gm
from engine.content.base import ATTRIBUTES
from engine.dice import chance_of
from engine.expedition import checks
from engine.game import who
from engine.state import CalledCheck
from tgbot.screens.console import events, fighters, previews
from tgbot.screens.console.waits import awaited, wishes
from tgbot.screens.parts import Gone, Look, Screen, grid, paragraphs, screen

TEXT_LIMIT = 1500


@screen("narrate", "gm", asks=True, then="gm")
def narrate(look: Look) -> Screen:
    """It stays open after each message, since a story seldom fits in one."""
    about = previews.upcoming(look) if look.state.held else None
    asked = wishes(look)
    text = paragraphs(about, asked.text, look.html("console.narrate", limit=TEXT_LIMIT))
    return Screen(text, [*asked.rows, *awaited(look).rows, [look.to("console", "gm")]])


@screen("whisper", "gm", asks=True)
def whisper(look: Look, seat: int = 0) -> Screen:
    if seat not in look.state.seats:
        buttons = (look.to("player", f"whisper-{seat}", seat=seat) for seat in look.state.seats)
        return Screen(look.html("console.whisper_whom"), [*grid(buttons, 2), look.back("gm")])
    return Screen(look.html("console.whisper", seat=seat), [[look.to("console", "gm")]])


@screen("check", "gm", then="gm")
def call_check(look: Look, uid: int = 0, needs: int = 1, threshold: int = 5, retry: int = 0) -> Screen:
    """The terms are switches that live in the route; the attribute's button makes the call."""
    events.in_the_station(look)
    standing = look.game.standing
    if not uid and len(standing) != 1:
        buttons = fighters.hero_buttons(look, "check", standing)
        return Screen(look.html("console.check_whom", empty=not standing), [*grid(buttons, 2), look.back("gm")])
    hero = fighters.hero_of(look, uid or standing[0].uid)
    if not (1 <= needs <= 3 and 4 <= threshold <= 6):
        raise Gone
    calls = []
    for attribute in ATTRIBUTES:
        terms = checks.terms(look.game, hero, CalledCheck(hero.uid, attribute, needs, threshold, bool(retry)), 0)
        if terms.possible:
            order = gm.CallCheck(hero.uid, attribute, needs, threshold, bool(retry))
            calls.append(
                look.do("call", order, attribute=attribute, chance=chance_of(terms.dice, needs, terms.threshold))
            )
    route = f"check-{hero.uid}"
    rows = [
        [look.to("needs", f"{route}-{n}-{threshold}-{retry}", n=n, on=n == needs) for n in (1, 2, 3)],
        [look.to("threshold", f"{route}-{needs}-{n}-{retry}", n=n, on=n == threshold) for n in (4, 5, 6)],
        [look.to("ladder", f"{route}-{needs}-{threshold}-{int(not retry)}", on=retry)] if needs > 1 else [],
    ]
    about = look.html("console.check", who=who(hero), impossible=not calls, in_fight=bool(look.game.fight))
    return Screen(about, [*rows, *grid(calls, 2), look.back("gm")])
