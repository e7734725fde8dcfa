"""A table as full as a table can be, drawn by the real screens and judged by the stand-in's rules."""

import json
from contextlib import asynccontextmanager

from engine import actions as act
from engine import flow, machine
from engine.content.base import ATTRIBUTES, MAX_DICE, MAX_HEROES
from engine.game import Game
from engine.state import Held, copy_state
from tests.support.world import ANYA, GROUP, USERS, world
from tests.tgbot.languages.proofreading import flaws
from tgbot.delivery import markup
from tgbot.features.play.screens import card
from tgbot.sandbox.api.content import read_buttons, read_text
from tgbot.tables.moves import Entry
from tgbot.ui import routes, story

NAME_STARTS = {"ru": "Щ<&>'🚀", "en": "W<&>'🚀"}
STATUSES_EACH = 8


class Crowd:
    def __init__(self, w, table, code):
        self.w, self.table, self.code, self._lobby = w, table, code, table.state
        self.flaws, self.labels = set(), set()

    def set_out(self, scenario):
        """In the first room of this scenario, with every hero at 20 dice and under many statuses."""
        lobby = copy_state(self._lobby)
        lobby.next_scenario = scenario
        self._start = machine.apply(self.w.content, lobby, act.Actor(1), act.Depart()).state
        game = Game(self.w.content, self._start)
        statuses = self._longest({key: status.name for key, status in game.pieces.statuses.items()})
        self.statuses = [Held(key, 3) for key in statuses[:STATUSES_EACH]]
        for hero, callsign in zip(game.heroes, self._longest(game.pieces.callsigns), strict=False):
            hero.callsign, hero.attributes = callsign, dict.fromkeys(ATTRIBUTES, MAX_DICE)
            hero.max_wounds, hero.points, hero.statuses = 200, 1000, self.statuses
        game.trip.loot, game.trip.scene, game.trip.fight = 1000, None, None
        return self.game()

    def _longest(self, names):
        return sorted(names, key=lambda key: -len(names[key][self.code]))

    def game(self):
        """A fresh copy of what `set_out` made."""
        return Game(self.w.content, copy_state(self._start))

    def accept(self, html, keys="{}", *, caption=False):
        """The text as Telegram would show it. Raises the error that Telegram would answer."""
        params = {"caption" if caption else "text": html, "parse_mode": "HTML"}
        text = read_text(self.w.tg, params, caption)[1]
        labels = [button.text for row in read_buttons(self.w.tg, json.loads(keys)) for button in row]
        for said in (text, *(label for label in labels if label not in self.labels)):
            self.flaws.update(flaws(said, self.code))
        self.labels.update(labels)
        return text

    def ui(self, game):
        self.table.state = game.state
        return self.w.services.contexts.for_card(self.table)

    def entries(self, game, events):
        return [Entry((1, n), event, self.table.content_key, game.scenario_id) for n, event in enumerate(events)]

    def show(self, game):
        """Run on to the next decision, and return the text of every message that tells the game's events."""
        events, scenario = game.events, game.scenario_id
        flow.settle(game)
        public = [event for event in events if not event.audience]
        entries = [Entry((1, n), event, self.table.content_key, scenario) for n, event in enumerate(public)]
        ui = self.ui(game)
        *closed, last = story.paginate(ui, entries)
        drawn = card.draw(ui, last, self.w.services.uptime.now() + 86400)
        texts = [self.accept(story.closed(ui, page)) for page in closed if not page.summary]
        return "\n".join([*texts, self.accept(drawn.text, markup.keyboard(ui, drawn.rows))])

    def panel(self, game, route):
        self.table.state = game.state
        drawn = self.w.services.panels.draw(self.table, 1, routes.parse(route))
        return self.accept(drawn.html, drawn.keys)


@asynccontextmanager
async def crowd(folder, code, *, solo=False):
    names = [(NAME_STARTS[code] * 11)[:64]] * len(USERS)
    async with world(folder, names=names, title=names[0]) as w:
        await (w.solo(depart=False) if solo else w.party(USERS[:MAX_HEROES], depart=False))
        table = w.table(ANYA if solo else GROUP)
        w.services.registry.set_language(table, code)
        made = Crowd(w, table, code)
        yield made
        assert not made.flaws, "\n".join(sorted(made.flaws))


def own_pieces(content, kind):
    """Each piece once, with a scenario in which it can be met: the station's are spread over them all."""
    shared = list(getattr(content.station, kind, {}).items())
    for n, (key, scenario) in enumerate(content.scenarios.items()):
        mine = dict(shared[n :: len(content.scenarios)])
        yield key, mine | getattr(scenario, kind, {})
