"""This module tells the card which enemies look alike, how they fare, and what they are about to do."""

from collections import Counter
from collections.abc import Iterable

from engine.events import Who
from engine.view import FoeView
from tgbot.ui.context import Context
from tgbot.ui.elements import lines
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


def _sentence(ui: Context, pack: list[FoeView]) -> str:
    foe, intent = pack[0], pack[0].intent
    targets = [uid for it in pack if it.intent for uid in it.intent.targets]
    values = {
        "name": ui.words.names(foe.who, tuple(it.who for it in pack[1:])),
        "state": ui.plain("card.foe_state", foe=foe).removeprefix(", "),
        "intent": intent,
        "targets": "" if intent and intent.gm_picks else _names(ui, targets),
    }
    if intent is None or intent.move is None:
        return ui.html("card.foe", strikes=len(targets), several=len(pack) > 1, **values)
    deed = ui.words.of("enemies", foe.who.key, f"moves.{intent.move}.text").removesuffix(".") or "?"
    return ui.html("card.move", deed=deed[0].lower() + deed[1:], effects=marks.in_words(ui, intent.effects), **values)


def told(ui: Context) -> str:
    return lines(*(_sentence(ui, pack) for pack in packs(ui, by_distance=False)))
