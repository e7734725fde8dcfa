"""This module turns stakes and doors' signs into the marks on buttons, and writes the line that explains them."""

from collections.abc import Iterable

from engine import actions as act
from engine.view import Signs, Stake, Stakes
from tgbot.ui import height
from tgbot.ui.context import Context

_PLAIN_TO_SEE = frozenset({"loot", "item", "heal", "wounds", "fight", "nearer", "farther", "price", "safe"})
"""These marks are explained only on a table's first expedition."""


def of(ui: Context, stakes: Iterable[Stake]) -> str:
    return " ".join(ui.plain("words.stake", stake=stake) for stake in stakes)


def of_option(ui: Context, stakes: Stakes) -> str:
    won, lost = of(ui, stakes.success), of(ui, stakes.failure)
    return f"{won or '✓'} / {lost}" if lost else won


def _door_kinds(signs: Signs) -> list[str]:
    kinds: list[str | None] = [None if signs.read else "unknown", signs.threat, *signs.prizes]
    return [kind for kind in (*kinds, "safe" if signs.safe else None, "story" if signs.story else None) if kind]


def of_door(ui: Context, signs: Signs) -> str:
    return ui.plain("words.signs", kinds=_door_kinds(signs), doubtful=None if signs.sure else signs.threat)


def legend(ui: Context, most_lines: int) -> str | None:
    """Explains as many of the marks on the card's buttons as fit, the least plain first."""
    view, trip = ui.view, ui.view.trip
    kinds: list[str] = []
    risks = False
    if trip and view.offered(act.OpenDoor):
        kinds = [kind for signs in trip.doors.values() for kind in _door_kinds(signs)]
    elif trip and trip.scene and view.offered(act.WalkOn):
        options = [trip.scene.options[it.option].stakes for it in trip.best_teams if isinstance(it, act.Attempt)]
        kinds = [stake.kind for it in options for stake in (*it.success, *it.failure)]
        kinds += [stake.kind for stake in trip.scene.toll]
        risks = any(it.failure for it in options)
    new = view.totals.started <= 1
    shown = [kind for kind in dict.fromkeys(kinds) if kind != "meter" and (new or kind not in _PLAIN_TO_SEE)]
    shown.sort(key=_PLAIN_TO_SEE.__contains__)
    for count in range(len(shown), 0, -1):
        said = ui.html("card.legend", kinds=shown[:count], risks=risks and new and count == len(shown))
        if height.lines(said) <= most_lines:
            return said
    return None
