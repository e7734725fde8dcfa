"""Content as only the GM sees it: a piece with its checks and their consequences, and what the game will do next."""

from typing import Any

from engine.content import effects as fx
from engine.content.scenes import Beat, Option, Scene
from engine.expedition import travel
from engine.rules import tallies
from engine.rules.conditions import holds
from engine.situation import Situation
from tgbot.screens import text
from tgbot.screens.parts import Look, Screen, found, lines, paragraphs, screen

UPCOMING_LIMIT = 1500


def _effects(look: Look, effects: tuple[fx.BaseEffect, ...]) -> str:
    def one(effect: fx.BaseEffect) -> str:
        verb = fx.verb_of(effect) or ""
        key = f"console.effect.{verb}"
        said = look.plain(key if look.v.locale.has(key) else "console.effect.other", e=effect)
        return said and look.plain("console.effect_terms", said=said, e=effect, to=getattr(effect, "to", None))

    return ", ".join(dict.fromkeys(filter(None, map(one, effects))))


def _option(look: Look, option: Option) -> str:
    won, lost = _effects(look, option.success.effects), _effects(look, option.failure.effects)
    return look.html("console.preview.option", option=option, won=won, lost=lost)


def _scene(look: Look, kind: str, scene: Scene) -> str:
    outcomes = None
    if isinstance(scene, Beat):
        won, lost = _effects(look, scene.passed.effects), _effects(look, scene.failed.effects)
        outcomes = look.html("console.preview.outcomes", beat=scene, won=won, lost=lost)
    at = Situation(look.game.lead_hero)
    due = [
        effect for moment in scene.moments.values() if holds(look.game, moment.when, at) for effect in moment.effects
    ]
    head = look.html("console.preview.scene", kind=kind, scene=scene, on_entry=_effects(look, (*due, *scene.enter)))
    return paragraphs(head, lines(*(_option(look, option) for option in scene.options.values())), outcomes)


def piece(look: Look, kind: str, key: str, shown: Any) -> str:
    if isinstance(shown, Scene):
        return _scene(look, kind, shown)
    effects = _effects(look, getattr(shown, "effects", ()))
    return look.html(f"console.preview.{kind}", key=key, piece=shown, effects=effects)


def upcoming(look: Look) -> str:
    """What "continue" will open. The order is that of `flow`."""
    game, trip = look.game, look.game.trip
    if trip.stage is not None:
        stage = travel.next_stage(game)
        path, ending = stage and f"finale.{stage[1]}", "epilogue"
    elif trip.returning:
        node = trip.node
        while node is not trip.nodes[0] and not node.blocked:
            node = trip.nodes[node.parent]
        path, ending = None, "hub" if node is trip.nodes[0] else "obstacle"
    else:
        beat = travel.next_beat(game, due_only=True)
        path, ending = f"rooms.{trip.heading}" if trip.heading else beat and f"beats.{beat}", "doors"
    if not path:
        return look.html(f"console.upcoming.{ending}")
    chance = tallies.sphere_chance(game) if path.startswith("rooms.") else 0
    about = text.fit(_scene(look, path.partition(".")[0], game.scene(path)), UPCOMING_LIMIT, 20)
    return lines(look.html("console.upcoming.scene", chance=chance), about)


@screen("scene", "gm")
def present_scene(look: Look) -> Screen:
    place = found([look.state.expedition]).place
    about = _scene(look, place.partition(".")[0], look.game.scene(place)) if place else None
    scenario = look.html("console.scenario", scenario=look.game.scenario, intro=not place)
    return Screen(paragraphs(scenario, about), [look.back("gm")])
