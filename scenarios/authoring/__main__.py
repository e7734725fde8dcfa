"""`python -m scenarios.authoring [FOLDER]` writes the generated pages into the docs."""

import json
import sys
from pathlib import Path

from scenarios import bundled, json_schema
from scenarios.authoring.reference import catalogue_page, reference_page


def reference(language: str) -> str:
    return f"{reference_page(language)}\n{catalogue_page(bundled().station, language)}"


def pages() -> dict[str, str]:
    return {
        "scenario.schema.json": json.dumps(json_schema(), ensure_ascii=False, indent=1) + "\n",
        "scenario-reference.md": reference("ru"),
        "scenario-reference.en.md": reference("en"),
    }


if __name__ == "__main__":
    for name, text in pages().items():
        Path(sys.argv[1] if sys.argv[1:] else "docs", name).write_text(text, encoding="utf-8", newline="\n")
