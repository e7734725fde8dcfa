"""Every figure that a card or a button promises, against what the rules then do, over all bundled scenarios."""

import re
from collections import Counter
from random import Random
from unittest.mock import patch

import pytest
from msgspec.structs import replace

import scenarios
from engine import actions as act
from engine import events as ev
from engine import machine
from engine.dice import Dice, botch_chance, chance_of
from engine.game import Game
from engine.view import SharedMove, TableView
from locales.catalogue import percent
from scenarios.simulation.policies import sensible
from tests.benchmarks import stock
from tgbot.features.gm.screens import home
from tgbot.features.play.screens import keyboard
from tgbot.ui import routes, routing
from tgbot.ui.parts import asking, roster

pytestmark = pytest.mark.slow

GM = act.Actor(9, admin=True)
MOVES = 60


def figure(pattern, text):
    found = re.search(pattern, text)
    return found and found[1]


def has_figures(button):
    """A door's figure is the Sphere's chance, on the card."""
    return re.search(r"\d", button.label) or isinstance(button.target, act.OpenDoor)


def _fell_back(event):
    return isinstance(event, ev.BrokeAway) and event.roll.successes < event.needs


class Checker:
    def __init__(self, house, table):
        self.house, self.table, self.checked, self.beats_named = house, table, Counter(), []

    def expect(self, kind, shown, happened):
        assert str(shown) == str(happened), kind
        self.checked[kind] += 1

    def supposing(self, state):
        return patch.object(self.table, "state", state)

    def outcome(self, seat, action):
        """Its events once the wait has closed, and the chances that were rolled on the way. The others agree in a
        vote, stand aside in a scene, and wait in a fight."""
        chances, roll, content, before = [], Dice.percent, self.table.content, self.table.state
        with patch.object(Dice, "percent", lambda dice, chance: chances.append(chance) or roll(dice, chance)):
            state, events = machine.apply(content, before, act.Actor(seat), action)
            while state.decision == before.decision and isinstance(action, act.Pick):
                view = TableView(content, state, TableView(content, state).waiting_for[0])
                if isinstance(action, act.Step):
                    pick = view.may(act.Pass)[0]
                else:
                    pick = act.WalkOn() if isinstance(action, act.Attempt) else action
                state, events = machine.apply(content, state, act.Actor(view.seat), pick)
        return state, events, chances

    def check_buttons(self):
        """For the first player who owes a pick, as if nobody had picked yet."""
        with self.supposing(replace(self.table.state, picks={})):
            seat = (self.table.view().waiting_for or self.table.state.seats)[0]
            ui, shared = self.house.contexts.for_seat(self.table, seat), self.house.contexts.for_card(self.table)
            card, rows = (
                asking.told(shared, None) + (roster.status(ui) if ui.view.trip else ""),
                keyboard.rows(shared),
            )
            for route in (*[routes.Turn()] * ui.view.is_party, routes.Moves(), routes.Sales(), routes.Train()):
                drawn = routing.draw(ui, route)
                rows += drawn.screen.rows if drawn and drawn.route == route else []
            for button in (button for row in rows for button in row if has_figures(button)):
                action = self.best_attempt(shared, button.target) or button.target
                if isinstance(action, act.Action):
                    owner = ui.view.who(action.hero).seat if isinstance(action, act.HeroAction) else seat
                    self.check_one(card, button.label, action, *self.outcome(owner, action))

    def best_attempt(self, ui, move):
        """An option's button has the odds of the hero who is best at it, or of the whole party if it takes them all."""
        if isinstance(move, SharedMove) and move.kind == "attempt":
            team = ui.trip.best_teams[act.Attempt(0, move.subject)]
            return act.Attempt(team.hero.uid, move.subject) if team and not team.helpers else None
        return None

    def is_retry(self, action):
        return self.table.view().trip.scene.options[action.option].is_retry

    def check_one(self, card, label, action, state, events, chances):
        def first(kind):
            return next((event for event in events if isinstance(event, kind)), None)

        def odds(roll, needs):
            return percent(chance_of(len(roll.faces), needs, roll.threshold))

        shown = figure(r"(\d+%)", label)
        if isinstance(action, act.Attempt) and (checked := first(ev.Checked)):
            self.expect("check", shown, odds(checked.roll, checked.needs))
            if (botch := figure(r"При повторе его шанс — (\d+%)", card)) and self.is_retry(action):
                self.expect("botch", botch, percent(botch_chance(len(checked.roll.faces), checked.roll.threshold)))
            if checked.retry and state.phase == self.table.state.phase:
                with self.supposing(state):
                    self.check_buttons()
        elif isinstance(action, act.TryRemedy):
            self.expect("remedy", shown, odds(first(ev.RemedyTried).roll, 1))
        elif isinstance(action, act.Attack | act.BreakAway):
            own = [e for e in events if getattr(e, "who", None) and e.who.uid == action.hero]
            if shown and isinstance(own[0], ev.BrokeAway):
                self.expect("break away", shown, odds(own[0].roll, own[0].needs))
            # In a party, a hero who has failed to break away strikes in melee instead.
            blow = next((it for it in own[:2] if isinstance(it, ev.Attacked) and not _fell_back(own[0])), None)
            # A bonus that would give away an unstudied type is announced as it applies.
            if blow and (dice := figure(r"(\d+)🎲", label)) and not first(ev.Learned):
                self.expect("attack", dice, len(blow.roll.faces))
        elif isinstance(action, act.OpenDoor):
            self.expect("sphere", figure(r"🔮 \S+ шанс (\d+)%", card) or 0, chances[0])
        elif action == act.Propose("rest"):
            self.check_rest(label, shown, events, chances)
        elif isinstance(action, act.Sell):
            self.expect("price", figure(r"💰 (\d+)", label), first(ev.Sold).price)
        elif isinstance(action, act.Invest) and " за 💰" in label:
            paid = first(ev.Invested)
            self.expect("upgrade", re.findall(r"\d+", label), [str(paid.level), str(paid.points)])

    def check_rest(self, label, threat, events, chances):
        rested = events[: next(n for n, event in enumerate(events) if isinstance(event, ev.SphereMoved)) + 1]
        healed = max((event.wounds for event in rested if isinstance(event, ev.Healed)), default=None)
        self.expect("healing" if healed else "no healing", figure(r"\+(\d+)❤️", label), healed)
        self.expect("rest's cost", "−🔮" in label, rested[-1].by < 0)
        assert int(threat[:-1]) in chances
        self.checked["threat"] += 1

    def check_next_beat(self, events):
        for event in events:
            if isinstance(event, ev.SceneOpened) and event.kind in ("beat", "intro"):
                ui = self.house.contexts.for_seat(self.table, GM.seat)
                for name, _ in self.beats_named if event.kind == "beat" else ():
                    self.expect("beat", name, ui.words.text(event.name))
                if event.kind == "beat" and self.beats_named:
                    self.expect("beat's room", self.beats_named[-1][1], event.depth)
                self.beats_named = []
        if self.table.state.expedition:
            ahead = home._ahead(self.house.contexts.for_seat(self.table, GM.seat))
            self.beats_named += re.findall(r"По сюжету: «(.*)», после отсека (\d+)", ahead)

    def play(self, scenario, rng):
        table = self.table
        table.state = machine.apply(table.content, table.state, GM, act.TakeSeat()).state
        moves = MOVES * min(2, len(table.state.seats))
        for n in range(2 * moves):
            game = Game(table.content, table.state)
            if table.state.expedition is None:
                table.state.next_scenario = scenario
                for hero in game.heroes:
                    hero.points = 40
            if not table.state.picks:
                self.check_buttons()
            seat, action = sensible(game, rng)
            if n >= moves and table.view(seat).allows(turn_back := act.Propose("return")):
                action = turn_back
            table.state, events = machine.apply(table.content, table.state, act.Actor(seat), action)
            self.check_next_beat(events)
            if n >= moves and table.state.phase == "hub":
                return self.check_buttons()
        return None


def test_every_figure_shown_is_what_then_happens(tmp_path):
    checked = Counter()
    with stock.house(tmp_path / "silence.db") as house:
        for n, (scenario, story) in enumerate(scenarios.bundled().scenarios.items()):
            for chat, party in ((n + 1, 1), (-n - 1, 3)):
                # In a linked scene the others cannot stand aside, so no hero of a party rolls alone.
                if party < story.party_at_least or (story.scenes and party > 1):
                    continue
                table = house.registry.open(chat, 0, "")
                for seat in range(1, party + 1):
                    house.committer.commit(table, act.Actor(seat), act.Join())
                checker = Checker(house, table)
                checker.play(scenario, Random(n))
                assert checker.checked["check"], scenario
                checked += checker.checked
    kinds = (
        "beat",
        "botch",
        "break away",
        "attack",
        "sphere",
        "healing",
        "rest's cost",
        "threat",
        "price",
        "upgrade",
        "beat's room",
    )
    assert [kind for kind in kinds if checked[kind] < 3] == []
