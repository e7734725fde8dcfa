"""A `Context` is all that a screen is given. It also has shorthand for texts and buttons."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from engine.content import Scenario
from engine.view import GmView, TableView, TripView
from locales import BASE_LANGUAGE
from tgbot.runtime.clock import Calendar, Uptime
from tgbot.tables.moves import Entry
from tgbot.tables.table import NO_TABLE
from tgbot.telegram.server import Server
from tgbot.telegram.statuses import Statuses
from tgbot.ui import routes
from tgbot.ui.elements import Button, Style, Target, require
from tgbot.ui.records import Chat, HallEntry, Records
from tgbot.ui.routes import Route
from tgbot.ui.wording import Wording


@dataclass(frozen=True, slots=True)
class BotInfo:
    uptime: Uptime
    calendar: Calendar
    server: Server
    statuses: Statuses

    @property
    def classic(self) -> bool:
        return self.server.classic

    def invitation(self) -> str:
        """Returns the link that adds the bot to a group."""
        return self.server.link("true", "startgroup")


class Context:
    """A context is one table as one person sees it now. On a group's shared card that person is a spectator."""

    def __init__(self, view: TableView, chat: Chat, records: Records, bot: BotInfo, *, on_card: bool) -> None:
        self.view, self.chat, self.records, self.bot, self.on_card = view, chat, records, bot, on_card
        self.words = Wording(chat, view.seats, view.texts, records, bot.server.username)
        self.html, self.plain = self.words.html, self.words.plain
        self.called: set[int] = set()
        """Delivery puts seats here for the one card that calls their players, so that no other mentions them."""
        self.explained: set[str] = set()
        """Delivery puts here the signs that the chat's earlier cards have explained."""
        self.card_link: str | None = None
        """Delivery sets this for a note, if the table's chat is one whose messages have links."""

    def words_for(self, source: Entry | HallEntry) -> Wording:
        """Returns the wording for something that may have been told under other content, or in another expedition."""
        trip = self.view.trip
        if (source.content, source.scenario) == (self.chat.content_key, trip.scenario if trip else None):
            return self.words
        texts = self.records.texts(source.content, source.scenario)
        words = Wording(self.chat, self.view.seats, texts, self.records, self.bot.server.username)
        words.keeps_links = self.words.keeps_links
        return words

    @property
    def is_for_admin(self) -> bool:
        """Tells whether Telegram has lately called the viewer an admin of the table's group."""
        return bool(self.bot.statuses.is_admin(self.records.chat_id, self.records.user_id))

    def with_pieces(self, pieces: str) -> "Context":
        """Returns a context for previewing inventions that are not at the table. `pieces` is JSON of `Keepsakes`."""
        made = Context(self.view, self.chat, self.records, self.bot, on_card=self.on_card)
        made.words.content = made.words.content.with_inventions(lambda _: pieces)
        return made

    def within(self, scenario: Scenario) -> "Context":
        """Returns a context for previewing the pieces of a scenario that is not at the table."""
        made = Context(self.view, self.chat, self.records, self.bot, on_card=self.on_card)
        made.words.content = self.view.texts_of(self.records.library.bundled.with_scenario(scenario), scenario.id)
        return made

    @property
    def trip(self) -> TripView:
        """Returns the expedition, or raises `Gone` if there is none."""
        return require(self.view.trip)

    @property
    def gm(self) -> GmView:
        """Returns what only the GM sees, or raises `Gone` for anyone else."""
        return require(self.view.gm)

    def daily_link(self) -> str:
        """The link opens the station of the day, and tells a newcomer's chat which language to speak."""
        return self.bot.server.link("daily" if self.chat.language == BASE_LANGUAGE else f"daily-{self.chat.language}")

    def button(self, key: str, target: Target, style: Style | None = None, /, **values: Any) -> Button:
        return Button(self.plain(f"button.{key}", **values), target, style)

    def back(self, route: Route | None = None) -> list[Button]:
        """Returns the row that leads back. With no route, the card goes back to the game, and a panel to its menu."""
        if route is None and self.chat.table_id == NO_TABLE:
            return []
        if route or not self.on_card:
            return [self.button("back", route or routes.More())]
        return [self.button("to_game", routes.Card())]

    def pager(self, route_of: Callable[[int], Route], page: int, more: bool) -> list[Button]:
        earlier = [self.button("earlier", route_of(page - 1))] if page else []
        return earlier + ([self.button("later", route_of(page + 1))] if more else [])

    def deadline(self, moment: float) -> Markup:
        """Shows a moment of uptime as a countdown, which needs no edits unless the server is classic."""
        left = self.plain("words.within", seconds=moment - self.bot.uptime.now())
        if self.bot.classic:
            return Markup.escape(left)
        unix = round(self.bot.uptime.on_the_wall(moment))
        return Markup('<tg-time unix="{}" format="r">{}</tg-time>').format(unix, left)
