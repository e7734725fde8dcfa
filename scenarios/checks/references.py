"""Ids that name nothing. This works on the raw documents, so a fault of shape elsewhere hides none of them."""

from collections.abc import Callable, Iterable

from scenarios.reading.document import Document

_EVERY_HARMFUL = "harmful"


def check_references(document: Document, inherited: Callable[[str], Iterable[str]]) -> None:
    """`inherited` gives the ids of one kind that are defined outside the document."""
    known: dict[str, dict[str, None]] = {}
    for kind, name, path in document.references:
        if kind == "set_marks" or (kind, name) == ("cures", _EVERY_HARMFUL):
            continue
        kind = "statuses" if kind == "cures" else kind
        if kind not in known:
            known[kind] = dict.fromkeys([*defined(document, kind), *inherited(kind)])
        if name in known[kind] or (kind,) in document.broken:
            continue
        guess = document.faults.guess(document.place(path), name, known[kind])
        document.dangling.add(path[:2])
        if guess:
            document.guessed.add((kind, guess))
        if kind == "marks":
            document.report(path, "mark_never_set", id=name, guess=guess)
        else:
            document.report(path, "unknown_id", kind=kind, id=name, guess=guess)


def defined(document: Document, kind: str) -> list[str]:
    if kind == "marks":
        return [reference.id for reference in document.references if reference.kind == "set_marks"]
    return document.ids(kind)
