import re
from pathlib import Path

import jsonschema
import pytest
import yaml

from engine.content.effects import VERBS, BaseEffect, verb_of
from scenarios import bundled, json_schema, read_scenario, read_scenario_file, template
from scenarios.authoring.__main__ import pages
from scenarios.checks.subject import every
from scenarios.shapes import models
from scenarios.wording import describe, glossary, languages
from tests.scenarios.samples import check, completed

ROOT = Path(__file__).parents[2]
FROZEN = ROOT / "tests/fixtures/scenario-format-1.yaml"


def examples(page, recipes_heading):
    """Those of a guide's tutorial, and those of its recipes."""
    tutorial, recipes = (ROOT / "docs" / page).read_text("utf-8").split(f"\n## {recipes_heading}\n")
    return [re.findall(r"```yaml\n(.*?)```", part, re.DOTALL) for part in (tutorial, recipes)]


GUIDES = {"ru": examples("authors.md", "Рецепты"), "en": examples("authors.en.md", "Recipes")}
RECIPES = [
    pytest.param(recipe, id=f"{language}-{recipe.partition(':')[0]}")
    for language, (_, recipes) in GUIDES.items()
    for recipe in recipes
]


@pytest.fixture(scope="module")
def validator():
    jsonschema.Draft7Validator.check_schema(json_schema())
    return jsonschema.Draft7Validator(json_schema())


def test_the_released_format_still_loads():
    report = read_scenario_file(FROZEN)
    assert report.faults == []
    assert report.counts == {
        "scenarios": 1, "rooms": 2, "enemies": 2, "items": 3, "types": 0, "complications": 1, "bosses": 1,
    }  # fmt: skip
    assert len({verb_of(effect) for _, effect in every(BaseEffect, report.scenario)} & set(VERBS)) == 26


def test_the_released_campaign_format_still_loads():
    report = read_scenario_file(FROZEN.with_name("scenario-format-1-campaign.yaml"))
    assert (report.faults, [it.after for it in report.chapters]) == ([], [None, "lift_one"])


@pytest.mark.parametrize("language", languages("template"))
def test_the_template_is_the_same_sound_scenario_in_every_language(language):
    def mechanics(language):
        report = read_scenario(template(language).encode(), "template.yaml")
        assert report.faults == []
        return re.sub(r'\{"ru":".*?"\}', "", report.scenario.model_dump_json())

    assert mechanics(language) == mechanics("ru")


def test_the_template_speaks_the_language_asked_for():
    assert not re.search("[а-яё]", template("en"))
    assert template("de") == template("ru") != template("en")


def test_the_generated_docs_are_current():
    stale = [name for name, text in pages().items() if (ROOT / "docs" / name).read_text("utf-8") != text]
    assert not stale, "run `python -m scenarios.authoring`"


@pytest.mark.parametrize("language", languages("fields"))
def test_every_field_has_a_description_and_every_description_a_field(language):
    assert all(describe(model, name, language) for model in models() for name in model.model_fields)
    classes = {each.__name__: each for model in models() for each in model.__mro__}
    described = {name: set(fields) for name, fields in glossary(language)["fields"].items()}
    assert all(fields <= set(classes[name].model_fields) for name, fields in described.items())
    assert described == {name: set(fields) for name, fields in glossary()["fields"].items()}


@pytest.mark.parametrize(
    "text",
    [template(), FROZEN.read_text("utf-8"), completed("passive: {when: {attribute: Мощь, aimed: Да}}")],
    ids=["template", "frozen", "russian"],
)
def test_the_schema_accepts_what_authors_write(validator, text):
    validator.validate(yaml.safe_load(text))


@pytest.mark.parametrize("fragment", ["twsit: А", "start: {heal: 1, loot: 1}", "start: {heal: 0}", "name: {en: A}"])
def test_the_schema_rejects_what_the_checker_does(validator, fragment):
    assert check(completed(fragment)).faults
    assert not validator.is_valid(yaml.safe_load(completed(fragment)))


@pytest.mark.parametrize("recipe", RECIPES)
def test_every_recipe_in_the_guide_passes(recipe):
    report = check(recipe if recipe.startswith("format:") else completed(recipe))
    assert (report.faults, report.warnings) == ([], [])


@pytest.mark.parametrize(("language", "beats_comment"), [("ru", "Сценарные проверки"), ("en", "Scenario checks")])
def test_the_tutorial_can_be_followed(language, beats_comment):
    text = template(language)
    (heading, room, beat, epilogue), _ = GUIDES[language]
    text = text[: text.index("id: lost_parcel")] + heading + text[text.index(f"\n# {beats_comment}") :]
    for section, addition in {"rooms": room, "beats": beat, "epilogues": epilogue}.items():
        text = text.replace(f"\n{section}:\n", f"\n{addition}")
    report = check(text)
    assert report.faults == []
    assert (len(report.scenario.rooms), len(report.scenario.beats), len(report.scenario.epilogues)) == (3, 3, 3)


@pytest.mark.parametrize(("page", "point"), [("authors.md", ","), ("authors.en.md", ".")])
def test_the_guide_says_how_a_party_multiplies_enemies(page, point):
    _, pair, *_, six = bundled().station.tuning.enemy_copies
    assert f"{pair:g}–{six:g}".replace(".", point) in (ROOT / "docs" / page).read_text("utf-8")
