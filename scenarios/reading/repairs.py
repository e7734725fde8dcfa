"""Small edits that might undo a slip of the hand, the likeliest first."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from scenarios.faults import quote
from scenarios.reading.layout import Layout, indent_of

_LONGEST_LINE = 2000
_LONGEST_SHOWN = 100
_MOST_ANCESTORS = 12
_CLOSERS = {"{": "}", "[": "]"}
_SPECIAL = "*&!%@`|>-?,[\"'"

_LINE = re.compile(r"(?P<head> *(?:- +)?(?:[\w-]+: +)?)(?P<value>.*?)(?P<comment> #\s.*)?")
_KEY = re.compile(r" *(?:- +)?[\w-]+ *:")
# A word where a key would be, then what stands in place of its colon and space.
_KEY_WITHOUT_COLON = r"(?P<key>\w[\w-]*)(?P<gap>:(?=\S)| *[;=] *| (?!:)|$)"
_FIRST_KEY = re.compile(rf"^ *(?:- +)?{_KEY_WITHOUT_COLON}")
_INNER_KEY = re.compile(rf"[{{,] *{_KEY_WITHOUT_COLON}")
_IN_ROUND_BRACKETS = re.compile(r"\(( *[a-z_]+: [^()]*)\)")
_BEFORE_ITEM = re.compile(r"^|(?<=\[)|(?<=[,:] )")
_AFTER_ITEM = re.compile(r"$|(?=[,\]}])")
_BETWEEN_ITEMS = re.compile(r"(?<=[^\s,:]);?(?= +[a-z_]+: )|(?<=\});?(?= *\{)")


class Repair(NamedTuple):
    at: int
    """The index of the first line that it replaces."""
    lines: list[str]
    code: str
    details: dict[str, object]

    def applied(self, lines: list[str]) -> list[str]:
        return [*lines[: self.at], *self.lines, *lines[self.at + len(self.lines) :]]


def repairs(lines: list[str], noticed: int, *, is_parsed: bool) -> Iterator[Repair]:
    """`noticed` is the index of the line where the reading went wrong."""
    layout = Layout(lines)
    at = layout.at_or_before(noticed)
    if at is None:
        return
    suspects = [each for each in _suspects(layout, at) if len(lines[each]) <= _LONGEST_LINE]
    for each in suspects:
        for edit in (_round_brackets, _brackets, _colons, _commas, _closing_quotes):
            yield from edit(each, lines[each])
    # A file that parses has its faults close to their cause, so a line further off must look odd to be suspected.
    near = {at, layout.following.get(at)} if is_parsed else set(suspects)
    yield from _shifts(
        layout, [each for each in suspects if each in near or layout.oddness(each, layout.indents[each])]
    )
    if at in suspects:
        yield from _block_shifts(layout, at)
        if not is_parsed:
            yield from _quoting(at, lines[at])


def _suspects(layout: Layout, at: int) -> list[int]:
    """The first line of a block sets its indentation, so a slip there may be noticed only where the block ends."""
    above = layout.ancestors(layout.preceding[at])[:_MOST_ANCESTORS] if at in layout.preceding else []
    found = [at, *above[:1], layout.following.get(at), *above, *map(layout.following.get, above)]
    return [each for each in dict.fromkeys(found) if each is not None]


def _shifts(layout: Layout, suspects: list[int]) -> Iterator[Repair]:
    def unlikeliness(move: tuple[int, int]) -> tuple[int, int]:
        at, indent = move
        return layout.oddness(at, indent) - layout.oddness(at, layout.indents[at]), abs(indent - layout.indents[at])

    moves = [(at, indent) for at in suspects for indent in layout.other_indents(at)]
    for move in sorted(moves, key=unlikeliness):
        (at, indent), line = move, layout.lines[move[0]]
        if unlikeliness(move)[0] <= 0:
            code = "indentation" if _KEY.match(line) or indent_of(line) or line.startswith("-") else "no_key"
            yield Repair(at, [" " * indent + line.lstrip()], code, {"spaces": indent, "found": indent_of(line)})


def _block_shifts(layout: Layout, at: int) -> Iterator[Repair]:
    """A piece pasted with the wrong indentation."""
    block, found = layout.block(at), layout.indents[at]
    for indent in sorted(layout.other_indents(at), key=lambda each: abs(each - found)) if len(block) > 1 else ():
        lines = [layout.lines[each] for each in block]
        moved = [line and " " * (indent_of(line) + indent - found) + line.lstrip() for line in lines]
        yield Repair(at, moved, "block_indentation", {"wanted": indent, "found": found, "last": block.stop})


def _split(line: str) -> tuple[str, str]:
    """The indentation with the key, and the value without its comment."""
    found = _LINE.fullmatch(line)
    return (found["head"], found["value"].rstrip()) if found else (line, "")


def _edited(at: int, line: str, code: str, **details: object) -> Repair:
    shown = "".join(_split(line)).strip()
    return Repair(at, [line], code, details | {"fixed": quote(shown, _LONGEST_SHOWN)})


def _with_value(line: str, new: str) -> str:
    head, value = _split(line)
    return head + new + line[len(head) + len(value) :]


def _insertions(line: str, places: re.Pattern[str], mark: str) -> list[str]:
    value = _split(line)[1]
    return [_with_value(line, value[: each.start()] + mark + value[each.end() :]) for each in places.finditer(value)]


def _round_brackets(at: int, line: str) -> Iterator[Repair]:
    mended, count = line, 1
    while count:
        mended, count = _IN_ROUND_BRACKETS.subn(r"{\1}", mended)
    if mended != line:
        yield _edited(at, mended, "round_brackets")


def _brackets(at: int, line: str) -> Iterator[Repair]:
    value = _split(line)[1]
    for opener, closer in _CLOSERS.items():
        surplus = value.count(opener) - value.count(closer)
        if surplus == 1 and line.count(opener) != line.count(closer):
            for each in reversed(_insertions(line, _AFTER_ITEM, closer)):
                yield _edited(at, each, "open_bracket")
            if value[-1] in ")]}":
                yield _edited(at, _with_value(line, value[:-1] + closer), "open_bracket")
        elif surplus == -1:
            for each in _insertions(line, _BEFORE_ITEM, opener):
                yield _edited(at, each, "unopened_bracket", character=closer)
        if abs(surplus) == 1 and line.count(opener) != line.count(closer):
            extra = opener if surplus > 0 else closer
            for each in reversed(_insertions(line, re.compile(re.escape(extra)), "")):
                yield _edited(at, each, "extra_bracket", character=extra)
        elif not surplus and value.startswith(opener * 2) and value.endswith(closer * 2):
            yield _edited(at, _with_value(line, value[1:-1]), "extra_bracket", character=opener)
    if value.startswith("{") and re.search(r"\},? *\{", value):
        listed = re.sub(r"\} *\{", "}, {", value)
        yield _edited(at, _with_value(line, f"[{listed}]"), "no_list")
    if re.match(r"[a-z_]+: [^{}]*$", value):
        yield _edited(at, _with_value(line, f"{{{value}}}"), "no_braces")


def _colons(at: int, line: str) -> Iterator[Repair]:
    inner = _INNER_KEY.finditer(line) if _split(line)[1].startswith(("{", "[")) else ()
    for found in [*_FIRST_KEY.finditer(line), *inner]:
        fixed = f"{line[: found.end('key')]}: {line[found.end() :]}".rstrip()
        code = "no_space" if found["gap"] == ":" else "no_key" if found.re is _FIRST_KEY else "no_colon"
        yield _edited(at, fixed, code, key=quote(found["key"]))


def _commas(at: int, line: str) -> Iterator[Repair]:
    if _split(line)[1].startswith(("{", "[")):
        for each in _insertions(line, _BETWEEN_ITEMS, ","):
            yield _edited(at, each, "no_comma")


def _closing_quotes(at: int, line: str) -> Iterator[Repair]:
    value = _split(line)[1]
    for mark in "\"'":
        if value.count(mark) % 2 and value.startswith((mark, "{", "[")):
            for each in reversed(_insertions(line, _AFTER_ITEM, mark)):
                yield Repair(at, [each], "open_quote", {})


def _quoting(at: int, line: str) -> Iterator[Repair]:
    """Prose that holds something special to YAML."""
    head, value = _split(line)
    if not value or not _KEY.match(head):
        return
    quoted = [_with_value(line, json.dumps(value, ensure_ascii=False))]
    if value[0] in _SPECIAL:
        yield Repair(at, quoted, "special_start", {"character": value[0]})
    elif value[0] != "{" and (": " in value or value.endswith(":")):
        yield Repair(at, quoted, "colon", {})
