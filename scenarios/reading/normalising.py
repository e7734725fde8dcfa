"""Walks the tree along the models' shapes, and gives pydantic tidy data with a place for every value.

A value that cannot be read is reported and becomes None, so that the rest of the file is still checked.
"""

import re
from collections.abc import Callable, Iterator
from typing import Any

from engine.content.base import BASE_LANGUAGE, FILE_ID, Model
from engine.content.effects import VERBS
from engine.content.scenes import EXCUSED_BY
from scenarios.faults import Faults, Place, quote
from scenarios.reading import words
from scenarios.reading.document import Document, Path, Reference, field_of
from scenarios.reading.syntax import Mapping, Node, Scalar, Sequence, is_blank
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
    required_of,
)

LANGUAGE = re.compile("[a-z]{2,3}")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_GLUED_KEY = re.compile(r"([a-z_]+):\S")
_NOTHING = ("", "~", "null")
_SURE = 0.75


def normalise(root: Mapping, model: type[Model], faults: Faults, translation: str | None = None) -> Document:
    """With `translation`, the tree holds only texts, in that language."""
    document = Document(faults, places={(): root.place})
    document.data = _Walk(document, translation).record(root, model, ())
    return document


class _Walk:
    def __init__(self, document: Document, translation: str | None) -> None:
        self.document = document
        self.faults = document.faults
        self.translation = translation

    def value(self, node: Node, shape: Shape, path: Path) -> Any:
        if self.translation and not isinstance(shape, Text | Record | Table):
            return self.reject(path, "not_translatable")
        match shape, node:
            case Text(), _:
                return self.text(node, path)
            case Series(), _:
                return self.series(node, shape, path)
            case Record(), Mapping():
                return self.record(node, shape.model, path)
            case Table(), Mapping():
                return self.table(node, shape, path)
            case Effect(), Mapping():
                return self.effect(node, path)
            case Name(), Scalar():
                return self.name(node, shape, path)
            case Picture(), Scalar():
                file_id = node.text.strip()
                return file_id if re.fullmatch(FILE_ID, file_id) else self.reject(path, "bad_image")
            case Choice(), Scalar():
                return self.choice(node, shape, path)
            case Number(), Scalar():
                return self.number(node, shape, path)
        return self.mismatch(node, shape, path)

    def reject(self, path: Path, code: str, /, **details: object) -> Any:
        self.document.reject(path, code, **{"key": field_of(path)} | details)
        return None

    def mismatch(self, node: Node, shape: Shape, path: Path) -> Any:
        if isinstance(shape, Name | Picture | Choice | Number):
            return self.reject(path, "expected_one")
        if isinstance(node, Scalar) and (glued := _GLUED_KEY.match(node.text)):
            return self.reject(path, "no_space", key=quote(glued[1]))
        if isinstance(shape, Record):
            fields = fields_of(shape.model)
            first = max(fields, key=lambda name: shape.model.model_fields[name].is_required())
            return self.reject(path, "expected_fields", fields=", ".join(fields), first=first)
        if isinstance(shape, Table) and isinstance(shape.key, Name) and shape.key.refers_to == "scenes":
            return self.reject(path, "expected_scene_and_option")
        return self.reject(path, "expected_effect" if isinstance(shape, Effect) else "expected_table")

    def entries(
        self, node: Mapping, path: Path, read_key: Callable[[Scalar, Node], str | None], repeat: str
    ) -> Iterator[tuple[str, Node]]:
        seen: dict[str, Place] = {}
        for written, value in node.pairs:
            key = read_key(written, value)
            if key is None:
                self.document.broken.add((*path, written.text))
            elif key in seen:
                self.faults.add_repeat(written.place, repeat, key, seen[key])
                self.document.broken.add((*path, f"{key}:again"))
            else:
                seen[key] = self.document.places[*path, key] = written.place
                yield key, value

    def record(self, node: Mapping, model: type[Model], path: Path) -> dict[str, Any]:
        fields = fields_of(model)

        def read_key(written: Scalar, value: Node) -> str | None:
            key = words.fold(written.text)
            return key if key in fields else self.unknown_key(written, value, node, fields, path)

        data = {}
        for key, value in self.entries(node, path, read_key, "duplicate_key"):
            if not _is_left_out(value, fields[key]):
                data[key] = self.value(value, fields[key], (*path, key))
            elif isinstance(fields[key], Text) and isinstance(value, Scalar):
                self.report_doubts(value)
        if not self.translation and any(data.keys().isdisjoint((it, EXCUSED_BY.get(it))) for it in required_of(model)):
            self.document.incomplete.add(path)
        return data

    def unknown_key(self, key: Scalar, value: Node, node: Mapping, fields: dict[str, Shape], path: Path) -> str | None:
        """Reports it. A plain misspelling is read as the key it stands for, which spares a train of faults."""
        word = words.fold(key.text)
        self.document.broken.add((*path, word))
        if node.flow and is_blank(value):
            glued = _GLUED_KEY.match(word)
            self.faults.add(key.place, "no_space" if glued else "comma", key=quote(glued[1] if glued else key.text))
            self.document.broken.add((*path, glued[1] if glued else word))
            return None
        if (latin := words.in_latin(word)) in fields:
            self.faults.add(key.place, "cyrillic_key", key=latin)
            return latin
        present = {words.fold(each.text) for each, _ in node.pairs[: len(fields) * 2]}
        free = [name for name in fields if name not in present]
        if guess := self.faults.guess(key.place, word, free):
            self.faults.add(key.place, "misspelt_key", key=quote(key.text), guess=guess)
        else:
            self.faults.add(key.place, "unknown_key", key=quote(key.text), fields=", ".join(fields))
        return self.faults.guess(key.place, word, free, _SURE)

    def effect(self, node: Mapping, path: Path) -> Any:
        keys = [words.fold(key.text) for key, _ in node.pairs]
        verbs = [key for key in dict.fromkeys(keys) if key in VERBS]
        if len(verbs) > 1:
            return self.reject(path, "many_verbs", verbs=", ".join(verbs))
        if not verbs:
            if glued := next(filter(None, map(_GLUED_KEY.match, keys)), None):
                return self.reject(path, "no_space", key=quote(glued[1]))
            if latin := next((it for it in map(words.in_latin, keys) if it in VERBS), None):
                return self.reject(path, "cyrillic_key", key=latin)
            guesses = (self.faults.guess(node.place, key, VERBS) for key in keys[:5] if key not in ("when", "chance"))
            return self.reject(path, "no_verb", verbs=", ".join(VERBS), guess=next(filter(None, guesses), None))
        self.document.effects.add(path)
        return self.record(node, VERBS[verbs[0]], path)

    def table(self, node: Mapping, shape: Table, path: Path) -> dict[str, Any]:
        def read_key(written: Scalar, _: Node) -> Any:
            here = (*path, words.fold(written.text))
            self.document.places.setdefault(here, written.place)
            if isinstance(shape.key, Name):
                return self.name(written, shape.key, here)
            return self.choice(written, shape.key, here)

        entries = self.entries(node, path, read_key, "duplicate_id")
        return {key: self.value(value, shape.value, (*path, key)) for key, value in entries}

    def series(self, node: Node, shape: Series, path: Path) -> Any:
        if not isinstance(node, Sequence) and not shape.single:
            return self.reject(path, "expected_list")
        items = node.items if isinstance(node, Sequence) else [node]
        for index, item in enumerate(items):
            self.document.places[*path, index] = item.place
        return [self.value(item, shape.item, (*path, index)) for index, item in enumerate(items)]

    def text(self, node: Node, path: Path) -> Any:
        node = _as_one_line(node) if path[-1] == "words" else node
        if isinstance(node, Sequence):
            return self.reject(path, "expected_text")
        versions: list[tuple[str, Node]] = [(self.translation or BASE_LANGUAGE, node)]
        if isinstance(node, Mapping):
            for key, value in node.pairs:
                if self.translation or not LANGUAGE.fullmatch(words.fold(key.text)):
                    self.document.places[path] = key.place
                    code = "comma" if node.flow and is_blank(value) else "colon"
                    return self.reject(path, code, key=quote(key.text))
            versions = list(self.entries(node, path, lambda key, _: words.fold(key.text), "duplicate_key"))
        text = self.document.texts[path] = {}
        for language, written in versions:
            version = _as_one_line(written) if path[-1] == "words" else written
            self.document.places.setdefault((*path, language), self.document.places[path])
            if not isinstance(version, Scalar):
                return self.reject(path, "expected_text")
            self.report_doubts(version)
            if control := _CONTROL.search(version.text):
                return self.reject(path, "control_character", character=f"U+{ord(control[0]):04X}")
            text[language] = version.text
        return text

    def report_doubts(self, text: Scalar) -> None:
        for doubt in text.doubts:
            report = self.faults.add if doubt.is_fault else self.faults.warn
            report(Place(text.place.file, doubt.line), doubt.code)

    def name(self, node: Scalar, shape: Name, path: Path) -> Any:
        name = words.fold(node.text)
        if not re.fullmatch(shape.pattern, name):
            return self.reject(path, "bad_id", value=quote(node.text))
        if shape.refers_to:
            self.document.references.append(Reference(shape.refers_to, name, path))
        return name

    def choice(self, node: Scalar, shape: Choice, path: Path) -> Any:
        word, known = words.fold(node.text), words.spellings(shape)
        if word in known:
            return known[word]
        choices = ", ".join(map(words.spell, shape.values))
        guess = self.faults.guess(node.place, word, known)
        return self.reject(path, "bad_choice", value=quote(node.text), choices=choices, guess=guess)

    def number(self, node: Scalar, shape: Number, path: Path) -> Any:
        value = words.number(node.text)
        if value is None or (shape.whole and not value.is_integer()):
            return self.reject(path, "not_a_number", value=quote(node.text))
        return int(value) if shape.whole else value


def _as_one_line(node: Node) -> Node:
    """A hidden option's ideas may also be written as a list."""
    items = node.items if isinstance(node, Sequence) else []
    texts = [it.text for it in items if isinstance(it, Scalar)]
    return Scalar(node.place, ", ".join(texts)) if texts and len(texts) == len(items) else node


def _is_left_out(node: Node, shape: Shape) -> bool:
    if isinstance(shape, Text):
        return is_blank(node)
    return isinstance(node, Scalar) and node.plain and node.text.lower() in _NOTHING
