"""This module puts picks into words: for the player who has just picked, for the table, and for the GM."""

from engine import actions as act
from tgbot.ui.context import Context
from tgbot.ui.elements import lines
from tgbot.ui.parts import labels


def confirmation(ui: Context, action: act.Action) -> str | None:
    """Returns the toast for a legal action that the viewer is about to take, or None if it is no pick."""
    view, hero = ui.view, ui.view.own_hero
    if not (steps := view.as_pick(action)) or hero is None:
        return None
    if isinstance(action, act.Pocket):
        return ui.plain("pick.pocket", odds=view.odds(action), worth=ui.trip.pocket_worth)
    if isinstance(action, act.FightOn):
        return ui.plain("pick.order")
    if isinstance(action, act.WayPick) and not isinstance(action, act.Step):
        side, is_check = view.side_with(view.seat, action), bool(ui.trip.scene and ui.trip.scene.story)
        is_vote = view.wait.is_vote or bool(ui.trip.scene and ui.trip.scene.kind == "scenes")
        after_rolls = side.side.kind == "option" and not (side.is_rolled or is_check or is_vote)
        stands = hero.health == "standing" or not side.is_rolled
        return ui.plain("pick.way", it=side, me=hero.who, is_check=is_check, after_rolls=after_rolls, stands=stands)
    is_whole = isinstance(action, act.Step) and (view.takes_turn(action) or view.wait.is_for_rescuers)
    lacks = view.use(action).lacks if isinstance(action, act.Use) else 0
    return ui.plain("pick.move", said=describe(ui, view.seat, steps), is_whole=is_whole, lacks=lacks)


def describe(ui: Context, seat: int, steps: list[act.Pick]) -> str:
    """Says what a player has picked, secrets and all."""
    return ", ".join(_step(ui, seat, step) for step in steps)


def _step(ui: Context, seat: int, step: act.Pick) -> str:
    if isinstance(step, act.Step):
        return labels.step(ui, step).label
    if isinstance(step, act.Pocket):
        return ui.plain("button.pocket")
    return ui.words.side(ui.view.side_with(seat, step).side)


def sides(ui: Context) -> str:
    """Tells the table who is for what."""
    return lines(*(ui.html("card.side", it=side, trip=ui.view.trip) for side in ui.view.wait.sides))
