"""An item is made or changed here from a typed line."""

import re

from msgspec.structs import replace

from engine.content.base import ITEM_KINDS, WEAPONS
from tgbot.features.inventions.logic.invention import Fields, Invention
from tgbot.features.inventions.logic.line import Grammar, Line, read_line
from tgbot.features.inventions.logic.sources import Sources
from tgbot.ui.tokens import keywords, names_of, tokens, vocabulary
from tgbot.ui.unreadable import Unreadable

WITH_BONUS = (*WEAPONS, "armour")
CHECKS = ("might", "control", "mind")
_KIND_OF = (
    {kind: kind for kind in WITH_BONUS} | dict.fromkeys(CHECKS, "gear") | {"heal": "consumable", "blast": "consumable"}
)
"""Each of these numbers makes an item of this kind."""
_USUAL_HEALING = 2
_BARE_BONUS = re.compile(r"(?:^|\s)\+\s?([0-9])(?=\s*(?:[,;.]|$))")


def _grammar(sources: Sources) -> Grammar:
    kinds = vocabulary({kind: ("kind", kind) for kind in map(str, ITEM_KINDS)})
    # A unit may follow a number, as in «лечит 3 раны».
    units = vocabulary({"wounds": ("unit", ""), "health": ("unit", "")})
    traits = kinds | units | names_of("damage", sources.station.damage_kinds)
    return Grammar(keywords(*_KIND_OF, "bonus", "price") | vocabulary({"defence": "armour"}), traits)


def blank(sources: Sources) -> Invention:
    plain = sources.words.plain
    return Invention("items", {"name": plain("stand_in.items"), "text": plain("invent.default.item"), "kind": "gear"})


def line_of(typed: str, sources: Sources, *, is_new: bool) -> Line:
    """Reads an item's line. «Наган +2» has a bonus, though it has no word for one."""
    grammar, bonus = _grammar(sources), None
    if bare := _BARE_BONUS.search(typed.partition("\n")[0]):
        before = tokens(re.split("[,;]", typed[: bare.start()])[-1])
        if not any((found := grammar.numbers.at(before, n)) and found[1] == len(before) for n in range(len(before))):
            typed, bonus = typed[: bare.start()] + typed[bare.end() :], int(bare[1])
    line = read_line(typed, grammar, is_new=is_new)
    line.numbers = ({} if bonus is None else {"bonus": bonus}) | line.numbers
    return line


def read(typed: str, sources: Sources, earlier: Invention | None = None) -> Invention:
    line = line_of(typed, sources, is_new=earlier is None)
    if line.like:
        earlier = sources.like("items", line.like, earlier)
    item = earlier or blank(sources)
    is_consumable = ("kind", "consumable") in line.traits and item.fields["kind"] != "consumable"
    if is_consumable and not line.numbers.keys() & {"heal", "blast", "bonus"}:
        raise Unreadable("idle_consumable")
    return changed(item, line, sources)


def changed(item: Invention, line: Line, sources: Sources) -> Invention:
    numbers, traits = line.numbers, dict(line.traits)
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
