"""Every language says all that Russian says, with the same values."""

import re
from types import SimpleNamespace

import pytest
import yaml

from locales import BASE_LANGUAGE, languages, locale
from tests.locales.sources import ROOT, filters, parsed, passed, templates, under, variables
from tgbot.delivery.bot_profile import IN_GROUPS
from tgbot.sandbox.entities import utf16_length

EVERY_LANGUAGE = pytest.mark.parametrize("code", languages())
TRANSLATIONS = pytest.mark.parametrize("code", languages()[1:])


def keys_in(node, prefix=""):
    """From the syntax tree, since loading would hide a key that is written twice."""
    for name, value in node.value:
        if isinstance(value, yaml.MappingNode):
            yield from keys_in(value, f"{prefix}{name.value}.")
        else:
            yield prefix + name.value


def keys_by_file(code):
    paths = (ROOT / "locales" / code).glob("*.yaml")
    return {path.name: sorted(keys_in(yaml.compose(path.read_text("utf-8"), yaml.BaseLoader))) for path in paths}


def test_russian_comes_first_and_english_is_there():
    assert languages()[0] == BASE_LANGUAGE == "ru" and "en" in languages()


def test_no_key_is_written_twice():
    assert sorted(key for keys in keys_by_file("ru").values() for key in keys) == sorted(templates("ru"))


@TRANSLATIONS
def test_every_catalogue_has_exactly_the_russian_keys(code):
    assert keys_by_file(code) == keys_by_file("ru")


@EVERY_LANGUAGE
@pytest.mark.slow
def test_every_template_compiles(code):
    environment = locale(code)._environments[True]
    assert all(environment.compile(tree) for tree in parsed(code).values())


@TRANSLATIONS
@pytest.mark.slow
def test_a_translation_uses_only_values_that_russian_uses_or_the_caller_passes(code):
    strays = {key: variables(code, key) - variables("ru", key) - passed().get(key, set()) for key in templates(code)}
    assert {key: names for key, names in strays.items() if names} == {}


@TRANSLATIONS
def test_a_translation_is_silent_only_where_russian_is(code):
    assert [key for key, source in templates(code).items() if bool(source) != bool(templates("ru")[key])] == []


@EVERY_LANGUAGE
def test_every_word_filter_names_a_group(code):
    assert [(key, group) for key, (group,) in filters(code, "word") if not under(group)] == []


def test_english_has_no_cyrillic_and_no_guillemets():
    assert [key for key, source in templates("en").items() if re.search("[а-яё«»№]", source, re.I)] == []


@EVERY_LANGUAGE
def test_buttons_toasts_and_the_profile_are_plain_text(code):
    plain = ("button.", "toast.", "refusal.", "profile.", "command.", "map.legend.")
    assert [key for key, source in templates(code).items() if key.startswith(plain) and "</" in source] == []


@EVERY_LANGUAGE
@pytest.mark.parametrize(
    ("group", "limit"),
    [("toast", 200), ("refusal", 200), ("command", 256), ("profile.description", 512), ("profile.short", 120)],
)
def test_short_texts_are_within_telegram_s_limits(code, group, limit):
    name = "W" * 24
    keys = [key for key in templates(code) if key.startswith(group)]
    table = {"trip": None, "skip_seconds": 90_000, "gm_silence_seconds": 90_000, "deserted_seconds": 90_000}
    values = {"waiting": f"{name}, {name}, {name}", "host": name, "table": table}
    values |= {"key": "story", "v": SimpleNamespace(scenario=lambda _: "W" * 40)}
    words = locale(code).in_chat("w" * 32, group=True)
    sizes = {key: utf16_length(words.plain(key, **values)) for key in keys}
    assert sizes and {key: size for key, size in sizes.items() if size > limit} == {}


@EVERY_LANGUAGE
def test_a_command_that_works_in_groups_is_printed_with_the_bot_s_name(code):
    bare = re.compile(rf"(?<![\w<])/({'|'.join(IN_GROUPS)})\b(?!\{{\{{ bot_(here|in_group) }}}})")
    assert [key for key, source in templates(code).items() if bare.search(source)] == []
