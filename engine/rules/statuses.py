"""Gaining statuses, and how they and spent charges run out."""

from typing import Literal

from engine.events import StatusChanged
from engine.game import Game, who
from engine.state import Foe, Held, Hero

Span = Literal["turn", "fight", "room", "rest", "expedition"]
_ENDED_BY: dict[Span, tuple[Span, ...]] = {"fight": ("turn", "fight"), "rest": ("rest",)}
_RECHARGED_BY: dict[Span, tuple[Span, ...]] = {"fight": ("fight",), "rest": ("fight", "rest")}


def add(game: Game, fighter: Hero | Foe, key: str) -> None:
    if not game.find(f"statuses.{key}"):
        return
    had = [held for held in fighter.statuses if held.status == key]
    fighter.statuses = [held for held in fighter.statuses if held.status != key]
    fighter.statuses.append(Held(key, game.status(key).turns, fresh=True))
    if not had:
        game.emit(StatusChanged(who(fighter), key, gained=True))


def cure(game: Game, fighter: Hero | Foe, key: str) -> None:
    for held in list(fighter.statuses):
        if held.status == key or (key == "harmful" and game.status(held.status).harmful):
            fighter.statuses.remove(held)
            game.emit(StatusChanged(who(fighter), held.status, gained=False))


def start_counting(fighter: Hero | Foe) -> None:
    for held in fighter.statuses:
        held.fresh = False


def end_turn(game: Game, fighter: Hero | Foe) -> None:
    for held in list(fighter.statuses):
        if game.status(held.status).lasts == "turn" and not held.fresh:
            held.left -= 1
            if held.left <= 0:
                fighter.statuses.remove(held)


def enter_room(game: Game, hero: Hero) -> None:
    for held in list(hero.statuses):
        if game.status(held.status).lasts == "room":
            held.left -= 1
            if held.left < 0:
                hero.statuses.remove(held)


def end_span(game: Game, hero: Hero, span: Span) -> None:
    """A fight or a rest is over: statuses that lasted until then end, and charges come back."""
    hero.statuses = [held for held in hero.statuses if game.status(held.status).lasts not in _ENDED_BY[span]]
    if game.hero_type(hero).active.per in _RECHARGED_BY[span]:
        hero.active_used = 0
    for owned in hero.items:
        if owned.used and (use := game.item(owned.item).use) and use.per in _RECHARGED_BY[span]:
            owned.used = 0


def recharge(hero: Hero) -> None:
    hero.active_used = 0
    for owned in hero.items:
        owned.used = 0
