"""The catalogues and the code that reads them, as data."""

import ast
from functools import cache
from pathlib import Path

from jinja2 import meta, nodes

from engine import events
from locales import locale
from locales.catalogue import _sources as templates

ROOT = Path(__file__).parents[2]
EVENT_TAGS = {
    kind.__struct_config__.tag
    for kind in vars(events).values()
    if isinstance(kind, type) and issubclass(kind, events.Event) and kind not in (events.Event, events.HeroEvent)
}


@cache
def parsed(code):
    environment = locale(code)._environments[True]
    return {key: environment.parse(source) for key, source in templates(code).items()}


def variables(code, key):
    return meta.find_undeclared_variables(parsed(code)[key])


def filters(code, name):
    """Every use of this filter, as the key and the filter's constant arguments."""
    return [
        (key, [argument.value for argument in use.args])
        for key, tree in parsed(code).items()
        for use in tree.find_all(nodes.Filter)
        if use.name == name
    ]


def under(group):
    return {key.removeprefix(f"{group}.") for key in templates("ru") if key.startswith(f"{group}.")}


@cache
def code_nodes(kind):
    paths = [path for package in ("engine", "tgbot") for path in (ROOT / package).rglob("*.py")]
    trees = [_tree(path) for path in paths if "sandbox" not in path.relative_to(ROOT).parts]
    return [node for tree in trees for node in tree if isinstance(node, kind)]


@cache
def _tree(path):
    return list(ast.walk(ast.parse(path.read_text("utf-8"))))


def calls(*names):
    return [call for call in code_nodes(ast.Call) if getattr(call.func, "attr", getattr(call.func, "id", "")) in names]


def choices(node):
    """The strings that a constant, or a conditional between constants, can be."""
    if isinstance(node, ast.IfExp):
        return choices(node.body) | choices(node.orelse)
    return {node.value} if isinstance(node, ast.Constant) and isinstance(node.value, str) else set()


@cache
def passed():
    """For each key that the code spells out, the values that all of its callers pass."""
    found = {}
    for prefix, names in (("", ("html", "plain")), ("button.", ("button",))):
        for call in calls(*names):
            given = {keyword.arg for keyword in call.keywords}
            if call.args and None not in given:
                for key in choices(call.args[0]):
                    found[prefix + key] = found.get(prefix + key, given) & given
    return {key: given for key, given in found.items() if key in templates("ru")}
