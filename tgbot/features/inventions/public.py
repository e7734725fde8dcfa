"""Other features may import these names, and nothing else of this one. They are the language of a typed line."""

from tgbot.features.inventions.logic import making, spans
from tgbot.features.inventions.logic.headings import Heading, find_headings, sections
from tgbot.features.inventions.logic.invention import Invention, Kind, Noted, from_stored
from tgbot.features.inventions.logic.outcomes import Effects
from tgbot.features.inventions.logic.questions import Question
from tgbot.features.inventions.logic.sources import Sources, counted
from tgbot.features.inventions.records import notebook

__all__ = [
    "Effects", "Heading", "Invention", "Kind", "Noted", "Question", "Sources", "counted", "find_headings",
    "from_stored", "making", "notebook", "sections", "spans",
]  # fmt: skip
