"""This module shows what a choice can win and lose: as marks on its button, or in a footnote if they do not fit."""

from collections.abc import Iterable

from engine.view import Signs, Stake, Stakes
from tgbot.ui import height
from tgbot.ui.context import Context
from tgbot.ui.elements import Button, Target


def in_words(ui: Context, stakes: Iterable[Stake]) -> str:
    return ", ".join(ui.plain("stake.whole", stake=it, said=ui.plain(f"stake.words.{it.kind}", it=it)) for it in stakes)


def _marks(ui: Context, stakes: Iterable[Stake]) -> str:
    return " ".join(ui.plain("stake.marked", stake=it, said=ui.plain(f"stake.mark.{it.kind}", it=it)) for it in stakes)


def option(ui: Context, name: str, target: Target, stakes: Stakes, chance: float | None = None) -> Button:
    won, lost = stakes
    label = ui.plain("button.option", label=name, chance=chance, won=_marks(ui, won), lost=_marks(ui, lost))
    if height.fits_row(label) or not (won or lost):
        return Button(label, target)
    note = ui.html("card.note", label=name, won=in_words(ui, won), lost=in_words(ui, lost))
    return Button(ui.plain("button.noted", label=name, chance=chance), target, note=note)


def door(ui: Context, hint: str, target: Target, signs: Signs) -> Button:
    names = [] if signs.read else ["unknown"]
    names += ["toll" if signs.threat == "obstacle" else "fight"] if signs.threat else []
    marks = [ui.plain(f"door.{name}", sure=signs.sure) for name in (*names, *signs.prizes)]
    if height.fits_row(label := ui.plain("button.door", hint=hint, marks=marks)) or not marks:
        return Button(label, target)
    note = ui.html("card.door_note", hint=hint, marks=marks)
    return Button(ui.plain("button.noted", label=hint, chance=None), target, note=note)
