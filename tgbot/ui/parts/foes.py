"""This module tells the card which enemies look alike, and what they have announced."""

from collections import Counter
from collections.abc import Iterable

from engine.events import Who
from engine.view import FoeView
from tgbot.ui.context import Context
from tgbot.ui.parts import marks


def packs(ui: Context, *, by_distance: bool) -> list[list[FoeView]]:
    """Groups the enemies that differ only in their numbers and in the targets of plain attacks."""
    found: dict[FoeView, list[FoeView]] = {}
    for foe in ui.view.foes:
        intent = foe.intent if foe.intent is None or foe.intent.move else foe.intent._replace(targets=())
        likeness = foe._replace(who=Who(0, foe.who.key), intent=intent, engaged=foe.engaged if by_distance else ())
        found.setdefault(likeness, []).append(foe)
    return list(found.values())


def _names(ui: Context, uids: Iterable[int]) -> str:
    """Names the targets, unless the party is a lone hero, who is the only target there is."""
    counts = Counter(uids).items() if len(ui.view.heroes) > 1 else ()
    return ", ".join(ui.words.name(ui.view.who(uid)) + (f" ×{times}" if times > 1 else "") for uid, times in counts)


def plain_intent(ui: Context, pack: list[FoeView]) -> str | None:
    intent = pack[0].intent
    if intent is None or intent.move:
        return None
    targets = [uid for foe in pack if foe.intent for uid in foe.intent.targets]
    names = "" if intent.gm_picks else _names(ui, targets)
    return ui.plain("card.intent", intent=intent, strikes=len(targets), names=names, several=len(pack) > 1)


def announced_move(ui: Context, foe: FoeView) -> str | None:
    intent = foe.intent
    if intent is None or intent.move is None:
        return None
    told = ui.words.of("enemies", foe.who.key, f"moves.{intent.move}.text")
    names, effects = _names(ui, intent.targets), marks.of(ui, intent.effects)
    return ui.html("card.move", intent=intent, told=told, names=names, effects=effects)
