"""A pasted sheet is cut here into its labelled sections: «Имя: …», «Описание: …», «Вещи: …»."""

import re
from collections.abc import Callable

from tgbot.ui.tokens import keywords, tokens

_HEADING = re.compile(r"\W*[^\W\d_]+(?: [^\W\d_]+)?:")
_SENTENCE_END = re.compile(r"(?<=\w\w\w)\.\s+(?=[^\W\d_a-zа-яё])")
_NAME_END = re.compile(r"[,;]|(?<=\w\w\w)\.\s")


def sections(typed: str, labels: tuple[str, ...], is_stats: Callable[[str], bool]) -> tuple[str, dict[str, str]]:
    """Returns the unlabelled text, and the sections by label. A section ends at the next one, or at a row of stats."""
    rest, found, current = list[str](), dict[str, list[str]](), None
    for row in typed.split("\n"):
        ends_kit = current == "kit" and (_HEADING.match(row) or (not row.strip() and any(found["kit"])))
        if current == "name" or ends_kit or is_stats(row):
            current = None
        for label, words in _labelled(row, labels):
            current = label or current
            end = {"name": _NAME_END, "kit": _SENTENCE_END}.get(current or "")
            if end and (cut := end.search(words)):
                found.setdefault(current or "", []).append(words[: cut.start()].strip())
                current, words = None, words[cut.end() :]
            (found.setdefault(current, []) if current else rest).append(words.strip())
    return "\n".join(rest), {label: "\n".join(rows).strip() for label, rows in found.items()}


def _labelled(row: str, labels: tuple[str, ...]) -> list[tuple[str | None, str]]:
    """Cuts the row at each label that has a colon after it."""
    line, known = tokens(row), keywords(*labels)
    parts, label, start = list[tuple[str | None, str]](), None, 0
    for index, token in enumerate(line):
        if token.start < start or (match := known.at(line, index)) is None:
            continue
        end = line[match[1] - 1].end
        # Within a description a label is just a word, unless it begins a sentence.
        opens = label != "description" or row[: token.start].rstrip().endswith(".")
        if opens and row[end:].lstrip().startswith(":"):
            parts.append((label, row[start : token.start]))
            label, start = match[0], row.index(":", end) + 1
    return [it for it in (*parts, (label, row[start:])) if it[0] or it[1].strip() or not parts]
