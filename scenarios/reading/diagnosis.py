"""Turns the parser's complaint into the slip that a person most likely made.

It is a first guess, which stands where `slips` finds no repair.
"""

import re

import yaml

from scenarios.faults import UnreadableError, quote
from scenarios.limits import MAX_DEPTH
from scenarios.reading.layout import indent_of

_TAB = re.compile(r"[ -]*\t|\s*[\w-]+:\t")
_VALUE = re.compile(r"\s*(?:- +)?[\w-]+: +(\S.*)")
_GLUED_KEY = re.compile(r"\s*(?:- +)?([\w-]+):[^\s/]")
_GLUED_BRACKET = re.compile(r"\b([a-z_]{1,40}):[\[{]")
_FIELD = re.compile(r"\s*(?:- +)?[A-Za-z_][A-Za-z0-9_-]*:(?: |$)")
_CLOSED_EARLY = re.compile(r"""(?:"[^"]*"|'[^']*'|\[[^\]]*\]) *[^\s#,\]}]|["'].*["'], """)


def diagnose(error: yaml.YAMLError, lines: list[str]) -> UnreadableError:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return UnreadableError(1, "syntax")
    problem, context = error.problem or "", error.context or ""
    at = min(error.problem_mark.line, len(lines) - 1)
    began = min(error.context_mark.line, at) if error.context_mark else at

    if "nesting depth" in problem:
        # libyaml looks ahead, and may meet its own limit before any event is out.
        return UnreadableError(at + 1, "too_deep", limit=MAX_DEPTH)
    if _TAB.match(lines[at]):
        return UnreadableError(at + 1, "tab")
    if "escape" in problem or "hexdecimal" in problem:
        return UnreadableError(at + 1, "backslash")
    if "quoted scalar" in context:
        return UnreadableError(began + 1, "open_quote")
    if (opened := _open_quote(lines, at)) is not None:
        return UnreadableError(opened + 1, "open_quote")
    if "simple key" in context:
        return _glued_key(lines, began) or UnreadableError(began + 1, "no_key")
    if "mapping values" in problem:
        return _stray_colon(lines, at)
    if "unexpected ':'" in problem or "flow" in context:
        if glued := _GLUED_BRACKET.search(lines[at]):
            return UnreadableError(at + 1, "no_space", key=glued[1])
        # Where the file ends right after the bracket, the parser points past it.
        return UnreadableError((began if lines[began].strip() else _previous(lines, began)) + 1, "open_bracket")
    value = _value(lines[at])
    if value and (value[0] in "*&!%@`|>-?," or _CLOSED_EARLY.match(value)):
        return UnreadableError(at + 1, "special_start", character=value[0])
    if "block" in context or "document start" in problem:
        return _glued_key(lines, _previous(lines, at)) or UnreadableError(at + 1, "indentation")
    return UnreadableError(at + 1, "syntax")


def _value(line: str) -> str:
    found = _VALUE.match(line)
    return found[1] if found else ""


def _previous(lines: list[str], at: int) -> int:
    return next((index for index in range(at - 1, -1, -1) if lines[index].strip()[:1] not in ("", "#")), at)


def _open_quote(lines: list[str], at: int) -> int | None:
    """An unclosed quote swallows everything up to the next one, where the parser then stumbles."""
    for mark in "\"'":
        before = next((index for index in range(at - 1, -1, -1) if mark in lines[index]), None)
        if before is not None and mark in lines[at]:
            value = _value(lines[before])
            if value.startswith(mark) and value.count(mark) == 1:
                return before
    return None


def _glued_key(lines: list[str], at: int) -> UnreadableError | None:
    found = _GLUED_KEY.match(lines[at])
    return UnreadableError(at + 1, "no_space", key=quote(found[1])) if found else None


def _stray_colon(lines: list[str], at: int) -> UnreadableError:
    """A colon inside a value: prose, or a key that the line above has swallowed."""
    value, before = _value(lines[at]), _previous(lines, at)
    if ": " in value or value.endswith(":") or not _FIELD.match(lines[at]):
        return UnreadableError(at + 1, "colon")
    if glued := _glued_key(lines, before):
        return glued
    if not _FIELD.match(lines[before]) and indent_of(lines[before]) <= indent_of(lines[at]):
        return UnreadableError(before + 1, "no_key")
    return UnreadableError(at + 1, "indentation")
