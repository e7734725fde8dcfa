"""This module writes the card's foot: the way to the Sphere, the expedition's numbers, and who is fighting whom."""

from engine.view import HeroView
from locales import SIGNS
from tgbot.ui.context import Context
from tgbot.ui.elements import lines
from tgbot.ui.parts import foes


def _track(ui: Context) -> str | None:
    trip = ui.trip
    if trip.sphere_chance is None:
        return None
    return ui.html("card.track", cells="".join(SIGNS[cell] for cell in trip.track), chance=trip.sphere_chance)


def _numbers(ui: Context) -> list[str]:
    trip = ui.trip
    found: list[str] = [ui.html("card.loot", loot=trip.loot)] if trip.loot and not trip.fight else []
    found += [ui.html("card.meter", meter=meter, value=value) for meter, value in trip.meters]
    found += [ui.html("card.lent", dice=trip.lent_dice)] if trip.lent_dice else []
    found += [ui.html("card.companions", names=trip.companions)] if trip.companions and not trip.fight else []
    return found


def status(ui: Context) -> str:
    return lines(_track(ui), " · ".join(_numbers(ui)))


def hero_line(ui: Context, hero: HeroView, *, packed: bool = False) -> str:
    view = ui.view
    # Distance matters to a whole party only while a move depends on it.
    shows_distance = not packed or any(it.intent and it.intent.kind in ("swing", "volley") for it in view.foes)
    return ui.html(
        "card.hero",
        hero=hero,
        packed=packed,
        shows_distance=shows_distance,
        picked=hero.has_turn and (hero.has_order or hero.seat in view.wait.picked),
        ward=view.who(hero.covers) if hero.covers else None,
        deadline=timer(ui, hero),
    )


def timer(ui: Context, hero: HeroView) -> str | None:
    if hero.seconds_left is None:
        return None
    if ui.view.clocks_stopped or not ui.chat.reachable:
        return ui.html("card.timer_stopped", seconds=hero.seconds_left)
    return ui.html("card.timer", deadline=ui.deadline(ui.chat.acted_at + hero.seconds_left))


def _statuses(ui: Context) -> str:
    """Names each status once, with its bearers."""
    living, bearers = [it for it in ui.view.heroes if it.health != "dead"], dict[str, list[HeroView]]()
    for hero in living:
        for key in hero.statuses:
            bearers.setdefault(key, []).append(hero)
    return ui.html("card.statuses", bearers=bearers, everyone=living) if bearers else ""


def party(ui: Context, *, packed: bool = False) -> str:
    """In a fight the heroes are listed in the order of their turns. `packed` puts them side by side."""
    view = ui.view
    turns = {uid: place for place, uid in enumerate(view.fight.order)} if view.fight else {}
    heroes = sorted(view.heroes, key=lambda it: turns.get(it.uid, len(turns)))
    packed = packed and len(heroes) > 1
    # Whoever bleeds keeps a line.
    beside = [it for it in heroes if it.health != "bleeding"] if packed or len(heroes) == 1 else []
    shared = [*(hero_line(ui, it, packed=packed) for it in beside), *_numbers(ui)]
    alone = (hero_line(ui, it) for it in heroes if it not in beside)
    # The first room has enough to learn without the track.
    return lines(None if ui.trip.is_in_first_scene else _track(ui), *alone, " · ".join(shared), _statuses(ui))


def fighters(ui: Context) -> str:
    return lines(foes.told(ui), party(ui))
