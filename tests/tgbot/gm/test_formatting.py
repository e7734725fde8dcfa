"""Any text with any entities comes out as the same visible text and formatting, and never as markup."""

from aiogram.types import Message
from hypothesis import given, settings
from hypothesis import strategies as st

from tgbot.sandbox.entities import parse_html
from tgbot.telegram import styles, text, written

KINDS = [
    *({"type": it} for it in ("bold", "italic", "underline", "strikethrough", "spoiler", "code", "pre")),
    {"type": "expandable_blockquote"},
    {"type": "text_link", "url": 'https://example.org/?a="><b>&amp;'},
    {"type": "custom_emoji", "custom_emoji_id": "5"},
    {"type": "date_time", "unix_time": 5, "date_time_format": "r"},
]
PIECES = st.sampled_from(["<b>", "</i>", "&lt;", "&", '"', "'", "{{ 1 }}", "$loot", "🙂", " ", "\n", "Слово. "])
LETTERS = st.characters(exclude_categories=("Cs", "Cc")).filter(text.tidy)


@st.composite
def messages(draw, repeats=1):
    """Entities may overlap in any way, which is more than Telegram allows."""
    words = "я" + "".join(draw(st.lists(PIECES | LETTERS, max_size=25))) + "я"
    spans = st.tuples(st.sampled_from(KINDS), st.integers(0, len(words) - 1), st.integers(1, len(words)))
    spans = draw(st.lists(spans, max_size=8))
    if any(kind["type"] == "pre" for kind, *_ in spans):
        # Telegram reads `code` within `pre` as one entity.
        spans = [it for it in spans if it[0]["type"] != "code"]
    entities = [
        kind | {"offset": n * text.units(words) + text.units(words[:at]), "length": text.units(words[at:][:length])}
        for n in range(repeats)
        for kind, at, length in spans
    ]
    return words * repeats, entities


def looks(words, entities):
    """Each character that is not a space, with its formatting."""
    found, at = [], 0
    for character in words:
        over = (it for it in entities if it["offset"] <= at < it["offset"] + it["length"])
        if not character.isspace():
            found.append((character, {(it["type"], it.get("url")) for it in over}))
        at += text.units(character)
    return found


def html_of(words, entities):
    raw = {"message_id": 1, "date": 1, "chat": {"id": 1, "type": "private"}, "text": words, "entities": entities}
    return styles.write(written.letters(Message.model_validate(raw)))


def parsed(html):
    return parse_html(str(html), lambda _: None)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(messages())
def test_text_and_formatting_survive(message):
    shown = parsed(html_of(*message))
    assert shown[0] == message[0] and looks(*shown) == looks(*message)


@settings(derandomize=True, max_examples=15, deadline=None)
@given(messages(repeats=70))
def test_a_split_text_keeps_within_the_limits_and_loses_nothing(message):
    parts = [parsed(it) for it in text.split(html_of(*message))]
    assert all(text.units(words) <= 4096 and len(entities) <= 100 for words, entities in parts)
    assert [it for part in parts for it in looks(*part)] == looks(*message)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(messages(repeats=4), st.integers(2, 200), st.integers(1, 6))
def test_a_cut_text_keeps_within_the_limits_and_shows_no_spoiler(message, limit, most):
    words, entities = parsed(text.fit(html_of(*message), limit, most))
    assert text.units(words) <= limit and len(entities) <= most
    for (character, after), (original, before) in zip(looks(words, entities)[:-1], looks(*message), strict=False):
        assert character == original and (("spoiler", None) in after or ("spoiler", None) not in before)
