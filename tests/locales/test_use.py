"""Whatever the code can say has a text, and no text is left that it never says."""

import ast
import re
from typing import get_args

from engine.state import Health
from engine.table.heroes import SPHERE_FORTUNE
from engine.view import SharedKind
from tests.locales.sources import EVENT_TAGS, calls, choices, code_nodes, filters, passed, templates, under, variables
from tgbot.features.adventures.logic.review import Review


def refusal_reasons():
    given = [call.args[0] for call in calls("Refused", "refusal") if call.args]
    given += [call.args[1] for call in calls("_need") if len(call.args) > 1]
    for function in code_nodes(ast.FunctionDef):
        if function.name == "why_not":
            given += [node.value for node in ast.walk(function) if isinstance(node, ast.Return)]
    return {reason for node in given for reason in choices(node)}


def test_every_refusal_has_a_text():
    assert {"stale", "not_yours", "queue_full", "gone"} <= refusal_reasons() <= under("refusal")


def test_every_shared_move_and_every_state_of_a_hero_has_its_refusal():
    assert under("refusal.cannot") == {*get_args(SharedKind), *get_args(Health)}


def test_the_tips_are_those_that_the_engine_teaches():
    taught = {topic for call in calls("teach", "Tip") for topic in choices(call.args[0])}
    # Stored logs hold this one, and a chronicle still has to word it.
    assert taught | {"story"} == under("tip")


def test_every_event_has_a_template():
    assert under("event") == EVENT_TAGS


def test_every_key_that_the_code_spells_out_exists():
    spelt = {key for call in calls("html", "plain") if call.args for key in choices(call.args[0])}
    spelt |= {f"button.{key}" for call in calls("button") if call.args for key in choices(call.args[0])}
    assert len(spelt) > 100 and spelt - set(templates("ru")) == set()


def test_callers_pass_every_value_that_russian_uses():
    lacking = {key: variables("ru", key) - given - {"v", "bot_here", "bot_in_group"} for key, given in passed().items()}
    assert {key: names for key, names in lacking.items() if names} == {}


def test_no_key_is_unused():
    """A key is used if the code spells it, or builds it from a prefix and a name that the code also holds."""
    names = {node.value for node in code_nodes(ast.Constant) if isinstance(node.value, str)}
    names |= EVENT_TAGS | {str(rank) for rank in range(SPHERE_FORTUNE + 1)}
    names |= {key for said in templates("ru").values() for key in re.findall(r"v\.plain\('([\w.]+)'", said)}
    names |= set(Review._fields)
    names |= {f"{result}_{place}" for result in ("short", "botched") for place in ("scene", "fight")}
    prefixes = {text for node in code_nodes(ast.JoinedStr) if node.values for text in choices(node.values[0])}
    prefixes |= {f"{group}.{prefix}" for group in ("button", "refusal") for prefix in prefixes}
    prefixes |= {f"{group}." for _, (group,) in filters("ru", "word")}
    prefixes |= {f"{group}." for call in calls("_one_of") for arg in call.args[1:2] for group in choices(arg)}

    def is_used(key):
        built = any(key.startswith(prefix) and key.removeprefix(prefix) in names for prefix in prefixes)
        # The rules screen lists whatever topics the catalogue has, and a typed line looks up the ids of content.
        return key in names or built or re.fullmatch(r"rules\.topics\.\w+\.(title|text)|vocabulary\.also\.\w+", key)

    assert [key for key in templates("ru") if not is_used(key)] == []
