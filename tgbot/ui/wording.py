"""`Wording` knows a table's language, its content's texts and its people's names. Templates know it as `v`."""

from collections.abc import Iterable
from typing import Any

from markupsafe import Markup

from engine.content.base import Text
from engine.content.invented import StandIn, stand_in_of
from engine.content.station import in_language
from engine.events import Harmed, Side, Who
from engine.view import ContentTexts, Roll
from locales import locale
from tgbot.telegram import styles
from tgbot.telegram.inert import inert, inert_markup
from tgbot.telegram.text import clip, without_direction_marks
from tgbot.ui import names, speakers
from tgbot.ui.records import Chat, Grave, Records

_KEYCAP = "\ufe0f\u20e3"


def _faces(roll: Roll) -> str:
    hits = "".join(f"{face}{_KEYCAP}" for face in roll.faces[: roll.successes])
    return " ".join([hits, *map(str, roll.faces[roll.successes :])]).strip()


class Wording:
    def __init__(
        self, chat: Chat, seats: tuple[int, ...], content: ContentTexts, records: Records, username: str
    ) -> None:
        self._people, self._seats, self._records = chat.people, seats, records
        self._barred, self._inert = chat.barred, inert if chat.is_group else str
        self._players: dict[int, str] = {}
        self.keeps_links = not chat.is_group
        """In a group, this is set only for what is sent once: a post, a whisper or a chronicle."""
        self.content, self.group = content.with_inventions(records.invented), chat.is_group
        self.locale = locale(chat.language).in_chat(username, group=chat.is_group)

    def html(self, key: str, /, **values: Any) -> Markup:
        return self.locale.html(key, v=self, **values)

    def plain(self, key: str, /, **values: Any) -> str:
        return self.locale.plain(key, v=self, **values)

    def say(self, text: dict[str, str]) -> str:
        """Words any text of content. The result is never empty, since Telegram refuses a button with no label."""
        stand_in = stand_in_of(text)
        said = (stand_in and self._instead_of(stand_in)) or in_language(text, self.locale.code)
        return self._inert(without_direction_marks(said).strip()) or "?"

    def _instead_of(self, stand_in: StandIn) -> str | None:
        words = self._records.invented_words(stand_in.key).get(stand_in.number) if stand_in.key else None
        key = f"stand_in.{stand_in.role}"
        return words or (self.locale.plain(key) if self.locale.has(key) else None)

    def text(self, path: str) -> str:
        """Returns the content's text at this path. A piece that content no longer has is called by its id."""
        found = self.content.text(path)
        return self.say(found) if found else path.split(".")[-2 if path.count(".") > 1 else -1].capitalize()

    def of(self, kind: str, key: str, field: str = "name") -> str:
        return self.text(f"{kind}.{key}.{field}")

    def type_from_elsewhere(self, key: str, name: Text | None = None) -> str:
        """Names the Type of another table's hero, which may be from an upload that this table lacks."""
        name = name or self.content.text(f"types.{key}.name")
        return self.say(name) if name else self.locale.plain("stand_in.types")

    def scenario(self, key: str) -> str:
        name = self.content.scenario_name(key)
        return self.say(name) if name else key

    def name(self, who: Who) -> str:
        if who.seat:
            return self._records.personas("name").get((who.uid, who.seat)) or self.callsign(who)
        name = self.of("enemies", who.key)
        return self.numbered(name, who.number) if who.number else name

    def callsign(self, who: Who) -> str:
        return self.text(f"callsigns.{who.key}")

    def names(self, first: Who, others: tuple[Who, ...]) -> str:
        """Lists the fighters. An enemy of the same kind as the first is given only by its number."""
        rest = (str(it.number) if it.number and it.key == first.key else self.name(it) for it in others)
        return ", ".join((self.name(first), *rest))

    def numbered(self, name: str, number: int) -> str:
        return f"{name} {self.locale.plain('words.number_sign')}{number}"

    def item(self, key: str, *, about: bool = False) -> Markup:
        item = self.content.item(key)
        return self.html("item.about" if about else "item.short", item=item) if item else Markup.escape(key)

    def player(self, seat: int) -> str:
        if seat in self._barred:
            return self._nameless(seat)
        if seat not in self._players and seat in self._people:
            name, nameless = self._people[seat].name, self._people.namesakes(self._nameless(seat))
            # Someone with no visible name is called by a word and a number, which another person may bear too.
            alike = self._people.namesakes(name)
            if seat in nameless or seat in self._people.namesakes(""):
                alike = nameless | self._people.namesakes("")
            self._players |= names.told_apart(alike, self._nameless, self.numbered)
        return self._inert(self._players.get(seat) or self._nameless(seat))

    def _nameless(self, seat: int) -> str:
        return self.plain("words.nameless", seat=seat)

    def mention(self, seat: int) -> Markup:
        user_id = self._people[seat].user_id if seat in self._people else None
        if not (user_id and self.group) or seat in self._barred:
            return Markup.escape(self.player(seat))
        return Markup('<a href="tg://user?id={}">{}</a>').format(user_id, self.player(seat))

    def mentions(self, seats: tuple[int, ...] | list[int]) -> Markup:
        return Markup(", ").join(self.mention(seat) for seat in seats)

    @property
    def everyone(self) -> Markup:
        return self.mentions(self._seats)

    def side(self, side: Side) -> str:
        """Names what some players are for."""
        return self.aimed(self.text(side.label), side.target) if side.label else self.locale.plain(f"side.{side.kind}")

    def aimed(self, label: str, target: Who | None) -> str:
        """Adds to an option's label the hero whom the party picks for it."""
        return f"{label}: {self.name(target)}" if target else label

    def players(self, seats: Iterable[int]) -> str:
        return ", ".join(map(self.player, seats))

    def free_text(self, text_id: int, *, limit: int = 0, italic: bool = False, narrator: str = "") -> Markup:
        """Returns what a person typed, with its formatting. It is empty only for a picture with no caption.

        `italic` is for a text with no formatting of its own. The heading `narrator` goes before the text, unless that
        is a character's line."""
        if (formatted := self._records.formatted(text_id)) is not None:
            said = Markup(formatted)
        else:
            plain = self._records.free_text(text_id)
            said = Markup.escape(self.plain("words.erased") if plain is None else plain)
        said = Markup(clip(said, limit)) if limit else said
        said = inert_markup(said) if self.group and (limit or not self.keeps_links) else said
        letters = list(styles.read(said)) if narrator and formatted else []
        if length := speakers.name_length(styles.visible(letters)):
            return Markup("<b>{}</b>{}").format(styles.write(letters[:length]), styles.write(letters[length:]))
        said = Markup("<i>{}</i>").format(said) if italic and "<" not in said else said
        return Markup("<b>{}</b> {}").format(narrator, said) if narrator else said

    def grave(self, entry_id: int) -> Grave:
        return self._records.grave(entry_id)

    def dice(self, roll: Roll) -> str:
        """Shows every die, with the successes as keycaps, and their count."""
        return self.locale.plain("words.roll", faces=_faces(roll), successes=roll.successes, threshold=roll.threshold)

    def harm(self, harm: Harmed) -> Markup:
        """Tells what came of an attack or a threat."""
        return self.html("words.harm", harm=harm)

    def faces(self, roll: Roll) -> str:
        """Shows every die, with the successes as keycaps. A roll with no dice to show is told by its count."""
        return _faces(roll) or self.dice(roll)
