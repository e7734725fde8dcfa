"""The manual's links lead somewhere, and keep an English reader in English."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = {page: page.read_text("utf-8") for page in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])}
FOR_DEVELOPERS = {("architecture.md", "rules.md")}
"""Developers need the numbered rules, which the engine's tests name."""


def prose(page):
    return re.sub(r"```.*?```", "", PAGES[page], flags=re.DOTALL)


def is_russian(page):
    return len(re.findall("[а-я]", prose(page))) > len(re.findall("[a-z]", prose(page))) / 2


def links(page, text):
    """Yields the file and the anchor of each link that stays in the repository."""
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", it.lower()).replace(" ", "-") for it in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_has_a_target(page):
    found = links(page, prose(page))
    assert not [(it.name, anchor) for it, anchor in found if not it.exists() or (anchor and anchor not in anchors(it))]


@pytest.mark.parametrize("page", [it for it in PAGES if not is_russian(it)], ids=lambda page: page.name)
def test_an_english_page_links_only_to_english_pages(page):
    without_switch = re.sub(r"\A# .*\n\n\[[А-Яа-я -]+\]\(.*\)\n", "", prose(page))
    russian = {(page.name, it.name) for it, _ in links(page, without_switch) if it in PAGES and is_russian(it)}
    assert not russian - FOR_DEVELOPERS


def test_a_page_is_in_the_language_that_its_name_or_its_twin_gives():
    for page in PAGES:
        if page.name.endswith((".en.md", ".ru.md")):
            assert is_russian(page) == page.name.endswith(".ru.md")
            assert is_russian(page.with_suffix("").with_suffix(".md")) != is_russian(page)
