"""Translations: merging `NAME.LANG.yaml` into a document, and holding bundled content to a full set."""

import re
from collections.abc import Collection

from engine.content.base import BASE_LANGUAGE
from scenarios.faults import Place
from scenarios.reading.document import Document, Path

_CYRILLIC = re.compile("[\u0400-\u04ff]+")
_LATIN_ONLY = "en"


def merge(document: Document, translation: Document, language: str) -> None:
    for path, text in translation.texts.items():
        if language not in text or document.is_broken(path):
            continue
        if path not in document.texts:
            _report_stray(document, translation, path)
        elif language in document.texts[path]:
            first = document.place((*path, language))
            document.faults.add_repeat(translation.place(path), "duplicate_key", _dotted(path), first)
        else:
            document.texts[path][language] = text[language]
            document.places[*path, language] = translation.place(path)


def _report_stray(document: Document, translation: Document, path: Path) -> None:
    stray = next((path[:end] for end in range(1, len(path)) if path[:end] not in document.places), path)
    siblings = (str(each[-1]) for each in document.places if each and each[:-1] == stray[:-1] and each != stray)
    guess = document.faults.guess(translation.place(stray), str(stray[-1]), siblings)
    translation.report(stray, "stray_translation", path=_dotted(stray), guess=guess)


def check_complete(document: Document, languages: Collection[str]) -> None:
    for language in sorted(set(languages) - {BASE_LANGUAGE}):
        begun = {document.place(path).file for path, text in document.texts.items() if language in text}
        for path, text in document.texts.items():
            file = document.place(path).file
            if file not in begun:
                document.faults.add(Place(file, 1), "untranslated_file", language=language)
            elif language not in text:
                document.report(path, "missing_translation", path=_dotted(path), language=language)
            elif language == _LATIN_ONLY and (found := _CYRILLIC.search(text[language])):
                document.report((*path, language), "cyrillic", word=found[0])


def _dotted(path: Path) -> str:
    return ".".join(map(str, path))
