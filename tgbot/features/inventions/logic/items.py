"""An item is made or changed here from a typed line."""

from msgspec.structs import replace

from engine.content.base import ITEM_KINDS, WEAPONS
from tgbot.features.adventures.public import Fields
from tgbot.features.inventions.logic.invention import Invention
from tgbot.features.inventions.logic.line import Line, read_line
from tgbot.features.inventions.logic.questions import Choice, ask, instead
from tgbot.features.inventions.logic.sources import Sources
from tgbot.features.inventions.logic.spans import Span
from tgbot.features.inventions.logic.stats import UNIT, Stats
from tgbot.ui.tokens import vocabulary
from tgbot.ui.unreadable import Unreadable

WITH_BONUS = (*WEAPONS, "armour")
CHECKS = ("might", "control", "mind")
_KIND_OF = (
    {kind: kind for kind in WITH_BONUS} | dict.fromkeys(CHECKS, "gear") | {"heal": "consumable", "blast": "consumable"}
)
"""Each of these numbers makes an item of this kind."""
_UNITS = ("wounds", "health", "harm", "loot")
_USUAL_HEALING = 2


def grammar(sources: Sources) -> Stats:
    kinds = {kind: ("kind", kind) for kind in map(str, ITEM_KINDS)} | dict.fromkeys(_UNITS, UNIT)
    traits = vocabulary(kinds | {"usual": ("usual", "")}) | sources.traits("damage", sources.station.damage_kinds)
    numbers = {it: it for it in (*_KIND_OF, "bonus", "price")} | {"defence": "armour"}
    return Stats(sources, "items", numbers, traits, ("blast", "melee", "ranged", "armour", "heal"))


def blank(sources: Sources) -> Invention:
    plain = sources.words.plain
    return Invention("items", {"name": plain("stand_in.items"), "text": plain("invent.default.item"), "kind": "gear"})


def read(typed: Span, sources: Sources, earlier: Invention | None = None) -> Invention:
    line = read_line(typed, grammar(sources), earlier.name if earlier else None)
    for like in (it.value for it in line.fields if it.name == "like"):
        earlier = sources.like("items", like, earlier)
    item, numbers = earlier or blank(sources), line.numbers()
    kinds = {item.fields["kind"], *numbers, *(value for _, value in line.traits)}
    for name, value, _, span in line.fields:
        if span and name == "bonus" and not kinds & {*WITH_BONUS}:
            ways = instead(f"{sources.spelled(it)} {value:+}" for it in WITH_BONUS)
            ask("bonus", span, [Choice("reading", f" {it.words}", it.shown) for it in ways], keep="")
        # «+1 к Пси» reads as help with checks, which only Мощь, Контроль and Ум can get.
        if span and name == "psi" and span.tokens[0].number is not None:
            ask("psi", span, instead([f"{sources.spelled('psi')} {value:+}"]), keep="")
    is_consumable = ("kind", "consumable") in line.traits and item.fields["kind"] != "consumable"
    if is_consumable and not numbers.keys() & {"heal", "blast"}:
        raise Unreadable("idle_consumable")
    return changed(item, line, sources, item.fields if earlier else None)


def changed(item: Invention, line: Line, sources: Sources, now: Fields | None = None) -> Invention:
    numbers, traits = line.numbers({"price": now.get("price", 1)} if now else None), dict(line.traits)
    kinds = {_KIND_OF[it] for it in numbers if it in _KIND_OF} | {it for name, it in line.traits if name == "kind"}
    if len(kinds) > 1:
        raise Unreadable("two_kinds")
    kind = next(iter(kinds), item.fields["kind"])
    if kind not in WITH_BONUS and "bonus" in numbers:
        raise Unreadable("bonus_without_weapon")
    if kind != item.fields["kind"]:
        item = _of_kind(item, kind, sources)
    if line.text and not item.rule and item.fields.keys() & {"use", "passive", "triggers"}:
        item = replace(item, rule=item.fields["text"])  # One of the game's items has its rules in its text.
    fields = item.fields | line.words
    if bonuses := [numbers[it] for it in ("bonus", *WITH_BONUS) if it in numbers]:
        fields["bonus"] = bonuses[0]
    fields |= {"price": numbers["price"]} if "price" in numbers else {}
    if "damage" in traits:
        if kind not in WEAPONS:
            raise Unreadable("damage_without_weapon")
        fields["damage"] = traits["damage"]
    powers = {it: numbers[it] for it in ("heal", "blast", *CHECKS) if it in numbers}
    return _with_powers(replace(item, fields=fields), powers, sources) if powers else replace(item, fields=fields)


def _of_kind(item: Invention, kind: str, sources: Sources) -> Invention:
    """Returns the item as another kind of thing, without what it did before."""
    fields = {key: it for key, it in item.fields.items() if key in ("name", "text", "price")} | {"kind": kind}
    if kind in WITH_BONUS:
        fields["bonus"] = item.fields.get("bonus") or 1
    plain = Invention("items", fields, picture=item.picture)
    return _with_powers(plain, {"heal": _USUAL_HEALING}, sources) if kind == "consumable" else plain


def _with_powers(item: Invention, powers: dict[str, int], sources: Sources) -> Invention:
    """Returns the item with these powers in place of all that it did."""
    fields: Fields = {key: it for key, it in item.fields.items() if key in ("name", "text", "price", "kind")}
    if {"heal", "blast"} <= powers.keys():
        raise Unreadable("two_kinds")
    if "heal" in powers:
        fields["use"] = {"target": "ally", "effects": [{"heal": powers["heal"]}]}
    elif "blast" in powers:
        fields["use"] = {"where": "fight", "effects": [{"blast": powers["blast"], "to": "enemies"}]}
        fields["explosive"] = powers["blast"]
    else:
        powers = {name: dice for name, dice in powers.items() if dice}
        fields["passive"] = [{"dice": n, "when": {"roll": ["check"], "attribute": [it]}} for it, n in powers.items()]
    rule = " ".join(sources.words.plain("invent.rule", power=name, n=n) for name, n in powers.items())
    return replace(item, fields=fields, rule=rule)
