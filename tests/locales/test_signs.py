"""The signs' table is true: nothing else is drawn, and each sign has one meaning."""

import ast
from typing import get_args

import pytest

from engine.view.track import Cell
from locales import SIGNS, languages, locale
from tests.locales.sources import ROOT, templates
from tests.support.phone import pictographs
from tests.support.world import ANYA, world

LANGUAGES = pytest.mark.parametrize("code", languages())
SOUGHT = set("\ufffd\u2800\U0001d159\U0001f3f4→")
"""The code looks for these in what people send: a broken letter, two blanks, the start of a flag, and an arrow."""


def sources(pattern):
    """The sandbox's page stands for Telegram's own app, which has its own icons."""
    paths = (path for top in ("engine", "locales", "scenarios", "tgbot") for path in (ROOT / top).rglob(pattern))
    found = {path.relative_to(ROOT).as_posix(): path.read_text("utf-8") for path in paths}
    return {name: text for name, text in found.items() if not name.startswith("tgbot/sandbox/page/")}


def strings(source):
    """Escapes are undone. Docstrings are left out, since no reader of a chat meets them."""
    nodes = list(ast.walk(ast.parse(source)))
    notes = {node.value for node in nodes if isinstance(node, ast.Expr)}
    return [it.value for it in nodes if isinstance(it, ast.Constant) and isinstance(it.value, str) and it not in notes]


@pytest.mark.parametrize("pattern", ["*.yaml", "*.j2"])
def test_no_catalogue_page_or_scenario_holds_a_pictograph(pattern):
    texts = sources(pattern)
    assert texts and {name: found for name, text in texts.items() if (found := pictographs(text))} == {}


def test_only_the_table_holds_one_in_the_code():
    holders = {name: found for name, text in sources("*.py").items() if (found := pictographs(*strings(text)))}
    drawn = {name: found - SOUGHT for name, found in holders.items() if found - SOUGHT}
    assert drawn == {"locales/signs.py": pictographs(*SIGNS.values())}


def test_each_name_has_a_character_of_its_own():
    assert all(len(pictographs(sign)) == 1 for sign in SIGNS.values())
    assert len(pictographs(*SIGNS.values())) == len(SIGNS)


@LANGUAGES
def test_each_sign_has_a_meaning_of_its_own(code):
    meanings = {key.removeprefix("sign."): said for key, said in templates(code).items() if key.startswith("sign.")}
    assert meanings.keys() == SIGNS.keys()
    assert len(set(filter(None, meanings.values()))) == len(SIGNS)


@LANGUAGES
def test_each_sign_is_drawn_by_a_template_or_on_the_track(code):
    drawn = pictographs(*templates(code).values(), *(SIGNS[name] for name in get_args(Cell)))
    assert drawn == pictographs(*SIGNS.values())


@LANGUAGES
async def test_the_rules_list_every_sign_with_its_meaning(tmp_path, code):
    words = locale(code)
    async with world(tmp_path) as w:
        await w.solo(depart=False)
        w.services.registry.set_language(w.table(ANYA), code)
        await w.say(ANYA, ANYA, "/rules")
        page = await w.open(ANYA, w.last(ANYA), words.plain("rules.topics.marks.title"))
    listed = [line for line in page.text.splitlines() if pictographs(line)]
    assert listed == [f"{sign}\u00a0{words.plain(f'sign.{name}')}" for name, sign in SIGNS.items()]
