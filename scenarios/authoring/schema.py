"""A JSON Schema of a scenario file, for completion in editors.

pydantic's own describes the loaded data, and would underline the shorthand that authors write.
"""

from typing import Any

from engine.content import Scenario
from engine.content.base import BASE_LANGUAGE, FILE_ID, Model
from engine.content.effects import VERBS
from engine.content.scenes import EXCUSED_BY
from scenarios.reading.normalising import LANGUAGE
from scenarios.reading.words import spell, spellings
from scenarios.shapes import (
    Choice,
    Effect,
    Name,
    Number,
    Picture,
    Record,
    Series,
    Shape,
    Table,
    Text,
    fields_of,
    models,
)
from scenarios.wording import describe, glossary

Schema = dict[str, Any]

# In JavaScript, which editors run on, \w knows only ASCII.
_LETTERS = "\\w\u00c0-\u1fff"


def json_schema() -> Schema:
    definitions = {model.__name__: _record(model) for model in models() if model is not Scenario}
    definitions["Effect"] = {"anyOf": [_link(model.__name__) for model in VERBS.values()]}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": glossary()["models"]["Scenario"]["title"],
        **_record(Scenario),
        "definitions": definitions,
    }


def _link(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def _record(model: type[Model]) -> Schema:
    properties = {}
    for name, shape in fields_of(model).items():
        schema = _schema(shape)
        # Draft 7 ignores whatever stands beside a $ref.
        properties[name] = {
            "description": describe(model, name),
            **({"allOf": [schema]} if "$ref" in schema else schema),
        }
    required = [name for name, field in model.model_fields.items() if field.is_required()]
    either = [{"required": [key]} for name in required if name in EXCUSED_BY for key in (name, EXCUSED_BY[name])]
    required = [name for name in required if name not in EXCUSED_BY]
    return _set(
        type="object",
        properties=properties,
        required=required or None,
        anyOf=either or None,
        additionalProperties=False,
    )


def _set(**keywords: Any) -> Schema:
    return {keyword: value for keyword, value in keywords.items() if value is not None}


def _schema(shape: Shape) -> Schema:
    match shape:
        case Text():
            text = _set(type="string", minLength=1, maxLength=shape.longest)
            keys = {"pattern": f"^{LANGUAGE.pattern}$"}
            versions = _set(type="object", required=[BASE_LANGUAGE], propertyNames=keys, additionalProperties=text)
            return {"anyOf": [text, versions]}
        case Name():
            return _set(type="string", pattern=shape.pattern.replace("\\w", _LETTERS))
        case Picture():
            return _set(type="string", pattern=FILE_ID)
        case Number():
            return _set(type="integer" if shape.whole else "number", minimum=shape.least, maximum=shape.most)
        case Choice():
            synonyms = [word for word, value in spellings(shape).items() if word != spell(value)]
            return {"enum": [*shape.values, *(word if word.isascii() else word.capitalize() for word in synonyms)]}
        case Series():
            many = _set(type="array", items=_schema(shape.item), minItems=shape.least, maxItems=shape.most)
            return {"anyOf": [_schema(shape.item), many]} if shape.single else many
        case Table():
            size = _set(minProperties=shape.least, maxProperties=shape.most)
            return (
                _set(type="object", propertyNames=_schema(shape.key), additionalProperties=_schema(shape.value)) | size
            )
        case Record():
            return _link(shape.model.__name__)
        case Effect():
            return _link("Effect")
