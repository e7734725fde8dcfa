"""A table's words: its language, its content's texts and its people's names. Templates know it as `v`."""

from typing import Any

from markupsafe import Markup

from engine.content import Content
from engine.content.cast import Item
from engine.content.station import in_language
from engine.dice import Roll
from engine.events import Who
from engine.game import look_up
from locales import locale
from tgbot.storage import Store
from tgbot.tables.table import Table

_KEYCAP = "\ufe0f\u20e3"


class Voice:
    def __init__(self, table: Table, store: Store, content: Content, scenario: str | None) -> None:
        self._table, self._store = table, store
        self.content, self._scenario = content, scenario
        self.locale = locale(table.language)
        self.group = table.is_group

    def html(self, key: str, /, **values: Any) -> Markup:
        return self.locale.html(key, v=self, **values)

    def plain(self, key: str, /, **values: Any) -> str:
        return self.locale.plain(key, v=self, **values)

    def find(self, path: str) -> Any:
        return look_up(self.content, self._scenario, self._table.state.keepsakes, path)

    def say(self, text: dict[str, str]) -> str:
        return in_language(text, self.locale.code)

    def text(self, path: str) -> str:
        """A piece that content no longer has is called by its id."""
        found = self.find(path)
        return self.say(found) if found else path.split(".")[-2 if path.count(".") > 1 else -1].capitalize()

    def of(self, kind: str, key: str, field: str = "name") -> str:
        return self.text(f"{kind}.{key}.{field}")

    def scenario(self, key: str) -> str:
        scenario = self.content.scenarios.get(key)
        return self.say(scenario.name) if scenario else key

    def name(self, who: Who) -> str:
        if who.seat:
            return self.text(f"callsigns.{who.key}")
        name = self.of("enemies", who.key)
        return self.locale.plain("words.numbered", name=name, number=who.number) if who.number else name

    def item(self, key: str, *, about: bool = False) -> Markup:
        item: Item | None = self.find(f"items.{key}")
        return self.html("item.about" if about else "item.short", item=item) if item else Markup.escape(key)

    def player(self, seat: int) -> str:
        member = self._table.members.get(seat)
        return (member and member.name) or self.plain("words.nameless", seat=seat)

    def mention(self, seat: int) -> Markup:
        user_id = self._table.user_at(seat)
        if not (user_id and self.group):
            return Markup.escape(self.player(seat))
        return Markup('<a href="tg://user?id={}">{}</a>').format(user_id, self.player(seat))

    def mentions(self, seats: tuple[int, ...] | list[int]) -> Markup:
        return Markup(", ").join(self.mention(seat) for seat in seats)

    @property
    def everyone(self) -> Markup:
        return self.mentions(self._table.state.seats)

    def free_text(self, text_id: int) -> str:
        return self._store.history.text(self._table.id, text_id) or self.plain("words.erased")

    def dice(self, roll: Roll) -> str:
        """Every die, with the successes as keycaps, and their count."""
        hits = "".join(f"{face}{_KEYCAP}" for face in roll.faces[: roll.successes])
        faces = " ".join([hits, *map(str, roll.faces[roll.successes :])]).strip()
        return self.locale.plain("words.roll", faces=faces, successes=roll.successes, threshold=roll.threshold)
