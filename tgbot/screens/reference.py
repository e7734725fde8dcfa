"""The rules to browse, and the bestiary of what this table has studied."""

from engine import view
from tgbot.screens.parts import Look, Screen, found, grid, nth, page_of, screen

BEASTS_ON_PAGE = 12


@screen("rules")
def rules(look: Look) -> Screen:
    topics = look.v.locale.keys("rules.topics")
    buttons = [
        look.to("topic", f"topic-{n}", title=look.plain(f"rules.topics.{key}.title")) for n, key in enumerate(topics)
    ]
    return Screen(look.html("rules.index"), [*grid([*buttons, look.to("bestiary", "bestiary")], 2), look.back()])


@screen("topic", parent="rules")
def topic(look: Look, index: int) -> Screen:
    topics = look.v.locale.keys("rules.topics")
    key = f"rules.topics.{nth(topics, index)}"
    text = look.html(
        "rules.page", title=look.plain(f"{key}.title"), text=look.html(f"{key}.text", tuning=look.game.tuning)
    )
    return Screen(text, [look.pager("topic", index, index + 1 < len(topics)), look.back("rules")])


def _studied(look: Look) -> list[tuple[int, str]]:
    """Numbered in the order of discovery, which never changes."""
    return [(n, key) for n, key in enumerate(look.state.known) if look.game.find(f"enemies.{key}")]


@screen("bestiary", parent="rules")
def bestiary(look: Look, page: int = 0) -> Screen:
    studied = _studied(look)
    shown, more = page_of(studied[::-1], page, BEASTS_ON_PAGE)
    buttons = (look.to("named", f"beast-{n}", name=look.v.of("enemies", key)) for n, key in shown)
    rows = [*grid(buttons, 2), look.pager("bestiary", page, more), look.back("rules")]
    return Screen(look.html("rules.bestiary", count=len(studied)), rows)


@screen("beast", parent="bestiary")
def beast(look: Look, index: int) -> Screen:
    key = found(key for n, key in _studied(look) if n == index)
    return Screen(look.html("rules.beast", key=key, card=view.enemy_card(look.game, key)), [look.back("bestiary")])
