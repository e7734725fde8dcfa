"""Seeded damage to a scenario file: slips of the hand, and edits that keep it valid YAML."""

import copy
import random
import re
from collections.abc import Iterator

import yaml

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_SCRAPS = [
    ": ", ":", "- ", "\t", "\n", "\n\n  ", " #", '"', "'", "{", "}", "[", "]", ",", "&a ", "*a", "!", "!!set ", "? ",
    "<<: ", ">-", "|", "---\n", "%", "\\", "\x00", "\u00a0", "\u2028", "~", "{0}", "{{ x }}", "<b>", "Ё", "9" * 30,
]  # fmt: skip
_ODD_VALUES = ["", "no", "null", "-1", "1e9", "1:30", "0.5", "я" * 1000, [], {}, [[]], {"ru": []}, {"en": "x"}]


def mutants(text: str, count: int, seed: int) -> Iterator[bytes]:
    """Damage of every kind. Most of these files have faults."""
    rng = random.Random(seed)
    tree = yaml.load(text, _LOADER)
    for _ in range(count):
        roll = rng.random()
        if roll < 0.1:
            yield _damage_bytes(text.encode(), rng)
        elif roll < 0.5:
            yield _damage_text(text, rng).encode()
        else:
            yield _edit(tree, rng, [*_EDITS, _odd_value, _graft])


def plausible_mutants(text: str, count: int, seed: int) -> Iterator[bytes]:
    """Edits of numbers, words and whole parts. Many pass the checker, and those must play."""
    rng = random.Random(seed)
    tree = yaml.load(text, _LOADER)
    return (_edit(tree, rng, _EDITS) for _ in range(count))


def _damage_bytes(data, rng):
    at = rng.randrange(len(data))
    return rng.choice([data[:at], data[at:], data[:at] + rng.randbytes(rng.randint(1, 8)) + data[at:]])


def _damage_text(text, rng):
    for _ in range(rng.randint(1, 3)):
        lines = text.split("\n")
        at, other = rng.randrange(len(lines)), rng.choice(lines)
        line = lines[at]
        cut = rng.choice([rng.randint(0, len(line)), line.find(": ") + 2])
        scrap = line[:cut] + rng.choice(_SCRAPS) + line[cut:]
        lines[at] = rng.choice([scrap, scrap, line[:cut] + line[cut + 1 :], "", other, f" {line}", f"{line}\n{line}"])
        text = "\n".join(lines)
    return text


def _slots(node):
    """Every (container, key) in the tree."""
    if isinstance(node, dict | list):
        for key in list(node) if isinstance(node, dict) else range(len(node)):
            yield node, key
            yield from _slots(node[key])


def _edit(tree, rng, edits):
    tree = copy.deepcopy(tree)
    for _ in range(rng.randint(1, 3)):
        rng.choice(edits)(list(_slots(tree)), rng)
    return yaml.dump(tree, Dumper=_DUMPER, allow_unicode=True, sort_keys=False).encode()


def _remove(slots, rng):
    parent, key = rng.choice(slots)
    del parent[key]


def _renumber(slots, rng):
    if numbers := [(parent, key) for parent, key in slots if re.fullmatch(r"-?\d+", str(parent[key]))]:
        parent, key = rng.choice(numbers)
        parent[key] = rng.choice([0, 1, 2, 3, 6, 8, 20, -int(parent[key])])


def _borrow(slots, rng):
    """Takes the value that the same key has elsewhere."""
    parent, key = rng.choice(slots)
    parent[key] = copy.deepcopy(rng.choice([other[name] for other, name in slots if name == key]))


def _transplant(slots, rng):
    """Adds an effect from elsewhere to a list of effects."""
    if lists := [(parent, key) for parent, key in slots if key in ("effects", "enter", "start")]:
        (parent, key), (donor, name) = rng.choice(lists), rng.choice(lists)
        parent[key] = [*_as_list(parent[key]), *copy.deepcopy(_as_list(donor[name]))]


def _as_list(value):
    return value if isinstance(value, list) else [value]


def _odd_value(slots, rng):
    parent, key = rng.choice(slots)
    parent[key] = copy.deepcopy(rng.choice(_ODD_VALUES))


def _graft(slots, rng):
    (parent, key), (donor, name) = rng.choice(slots), rng.choice(slots)
    parent[key] = copy.deepcopy(donor[name])


_EDITS = [_remove, _renumber, _borrow, _transplant, _transplant]
