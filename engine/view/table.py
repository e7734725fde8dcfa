"""One table as one viewer may see it."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from engine import actions as act
from engine import legal, machine
from engine.actions import Action, Actor, Offer, PlayerAction
from engine.combat import turns
from engine.content import Content
from engine.content.base import Text
from engine.events import Who
from engine.expedition import hidden, travel
from engine.game import Game, who
from engine.rules import casting
from engine.state import Hero, State
from engine.table import administration, admission, campaigns, guests, hazards, pace, picking, presence, seats, votes
from engine.table.waiting import waits_for_gm
from engine.terms import Motion
from engine.view import chances, enemies, losses, moves, secrets, shared, waits
from engine.view.gm import GmView
from engine.view.heroes import HeroView, SheetView, hero_view, sheet_view
from engine.view.texts import ContentTexts
from engine.view.trip import FightView, TripView

A = TypeVar("A", bound=Action)
ROLL_BUTTONS = 12
SPECTATOR = 0
"""The seat of a viewer who is nobody in particular, as on a group's shared card."""


class VoteView(NamedTuple):
    motion: Motion
    ballots: dict[int, int]
    """Seat → 1 or 0 for yes or no, or the index of a split."""
    splits: list[tuple[tuple[int, int], ...]]
    by_part: bool
    """The first split is uneven, since not everyone took part in every room."""
    majority: int
    """The votes that any other split needs."""


class ScenarioRecord(NamedTuple):
    about: Text | None
    played: int
    endings_found: list[Text]
    endings: int
    uploaded: bool
    short: bool
    """Its Sphere can lie nearer to the airlock than the station's."""
    party_at_least: int
    campaign: Text | None
    chapter: int
    """From 1, or 0 if it stands alone."""
    opens_after: str | None
    """The chapter whose finale the table has yet to reach."""


class TableView:
    """Secrets stop here. The seeds and the others' pocketing are dropped on the way in, and only `gm` returns what
    the party has not studied. Parts are worked out when first read."""

    def __init__(self, content: Content, state: State, seat: int = SPECTATOR) -> None:
        self._game = Game(content, secrets.as_known_to(state, seat), read_only=True)
        self.seat, self.seated, self.is_gm = seat, seat in state.seats, seat == state.master.seat
        self.phase, self.serial, self.decision = state.phase, state.serial, state.decision
        self.seats, self.host, self.is_party = tuple(state.seats), state.host, state.is_party
        self.gm_seat, self.seat_asked_by = state.master.seat, state.master.asked_by
        self.pace, self.mercy, self.replacement = state.pace, state.has_mercy, state.replacement
        self.asleep, self.held, self.paused = state.asleep, state.held, state.master.paused
        self.awaits_scene = state.awaits_scene
        self.halted, self.clocks_stopped = legal.is_halted(state), pace.is_frozen(state)
        self.ending, self.pot = state.ending, state.pot
        self.next_scenario = state.next_scenario if travel.fits_party(self._game, state.next_scenario) else None
        self.totals, self.tuning = replace(state.totals), self._game.tuning
        self.daily, self.takes_guests, self.has_contracts = state.daily, state.takes_guests, state.has_contracts
        self.seating, self.knocking, self.quiet_for = state.seating, tuple(state.knocking), state.quiet_for
        self.next_text_id = state.serial + 1
        """The id under which typed text is stored if the next action carries some."""
        self.trip = TripView(self._game) if state.expedition else None
        self.gm = GmView(self._game) if self.is_gm else None
        self.texts = self.texts_of(content, self._game.scenario_id)

    def texts_of(self, content: Content, scenario: str | None) -> ContentTexts:
        """For what was told under other content, or in another expedition."""
        return ContentTexts(content, scenario, self._game.state.keepsakes)

    # Who is here

    @cached_property
    def heroes(self) -> list[HeroView]:
        """Of everyone at the table, in marching order, the dead included."""
        return [hero_view(self._game, hero) for hero in self._game.heroes]

    @property
    def in_room(self) -> list[HeroView]:
        return [hero for hero in self.heroes if hero.health != "dead" and not hero.fled]

    @property
    def standing(self) -> list[HeroView]:
        return [hero for hero in self.in_room if hero.health == "standing"]

    def hero_at(self, seat: int) -> HeroView | None:
        return next((hero for hero in self.heroes if hero.seat == seat), None)

    @property
    def own_hero(self) -> HeroView | None:
        return self.hero_at(self.seat)

    @property
    def fighter(self) -> HeroView | None:
        """The hero for whom this viewer picks a move in a fight. With one hero at the table, that is anyone's view."""
        own = (hero for hero in self.heroes if hero.seat == self.seat or not self.is_party)
        return next((hero for hero in own if hero.has_turn), None)

    def sheet(self, uid: int) -> SheetView:
        return sheet_view(self._game, self._game.hero(uid))

    def who(self, uid: int) -> Who:
        """An enemy in the room, or a hero, even one whose player has left."""
        heroes = (player.hero for player in self._game.state.players.values() if player.hero)
        return who(next((hero for hero in heroes if hero.uid == uid), None) or self._game.foe(uid))

    @property
    def on_autopilot(self) -> list[int]:
        return [seat for seat in self.seats if self._game.state.players[seat].on_autopilot]

    @property
    def away(self) -> list[int]:
        return [seat for seat in self.seats if self._game.state.players[seat].away]

    @property
    def missed(self) -> list[int]:
        """Those who can wake the expedition, if it sleeps."""
        return presence.missed(self._game.state)

    @property
    def deserted_seconds(self) -> int:
        """Of their silence, before anyone may bring the party home."""
        return presence.deserted_seconds(self._game.state)

    @property
    def at_the_door(self) -> list[int]:
        """Those who have asked for a player's seat, and could be given one now."""
        return admission.at_the_door(self._game.state)

    @property
    def may_bar(self) -> bool:
        """Whether the viewer may shut someone out of this table."""
        return administration.may_bar(self._game.state, self.seat)

    @property
    def has_free_seat(self) -> bool:
        return seats.seats_for_newcomers(self._game.state) > 0

    @property
    def to_recast(self) -> list[Who]:
        """The new heroes who would get the next scenario's own Types in place of theirs."""
        return [who(hero) for hero in casting.to_recast(self._game, travel.known_scenario(self._game))]

    @property
    def fight(self) -> FightView | None:
        return self.trip.fight if self.trip else None

    @property
    def foes(self) -> list[enemies.FoeView]:
        return self.fight.foes if self.fight else []

    # What can be done

    @cached_property
    def offers(self) -> list[Offer]:
        """The table's decision at hand. What is a hero's own is listed for the viewer's hero, or for everyone's if
        the viewer has no seat."""
        return legal.shared(self._game, self.seat * self.seated)

    @cached_property
    def shared_moves(self) -> dict[shared.SharedMove, dict[int, PlayerAction]]:
        return shared.of_table(self._game, self.seat * self.seated) if self.trip else {}

    @cached_property
    def own_actions(self) -> list[PlayerAction]:
        """All that the viewer can do now, orders and typed text aside."""
        return legal.legal_actions(self._game, Actor(self.seat))

    @property
    def admin_actions(self) -> list[PlayerAction]:
        """The seats and settings that the viewer could change as an admin of the chat."""
        return [*legal.administrative(self._game, Actor(self.seat, admin=True))]

    @property
    def offered_finds(self) -> list[act.Equip]:
        """Better finds that wait for their owners' word, and could be equipped now."""
        finds = ((hero.seat, act.Equip(hero.uid, uid)) for hero in self.heroes for uid in hero.offered)
        return [action for seat, action in finds if legal.allows(self._game, Actor(seat), action)]

    @property
    def open_rolls(self) -> list[act.RollOpenly]:
        """Those that have a button."""
        hero = self.own_hero
        own = [act.RollOpenly(0, name) for name, value in hero.attributes.items() if value] if hero else []
        return [*own, *map(act.RollOpenly, range(1, ROLL_BUTTONS + 1))]

    def offered(self, kind: type[A]) -> list[A]:
        return [offer.action for offer in self.offers if isinstance(offer.action, kind)]

    def may(self, kind: type[A]) -> list[A]:
        return [action for action in self.own_actions if isinstance(action, kind)]

    def allows(self, action: Action) -> bool:
        return legal.allows(self._game, Actor(self.seat), action)

    def as_pick(self, action: Action) -> list[act.Pick]:
        """What the viewer's whole pick would be after this action. It is empty if the action is no pick."""
        if not (isinstance(action, act.Pick) and picking.is_pick(self._game, action)):
            return []
        return [*picking.free_steps(self._game, self.seat), action]

    def side_with(self, seat: int, pick: act.WayPick) -> waits.SideView:
        return waits.side_with(self._game, seat, pick)

    def takes_turn(self, step: act.Step) -> bool:
        return turns.takes_turn(self._game, step)

    def stamp(self, action: Action) -> int:
        return machine.stamp(self._game.state, action)

    def is_irreversible(self, action: Action) -> bool:
        return losses.is_irreversible(self._game, action)

    def loss(self, action: Action) -> losses.Loss | None:
        return losses.loss(self._game, self.seat, action)

    def odds(self, action: Action) -> chances.Odds | None:
        return chances.odds(self._game, action)

    def attack(self, action: act.Attack) -> moves.AttackView:
        return moves.attack_view(self._game, action)

    def use(self, action: act.Use) -> moves.UseView:
        return moves.use_view(self._game, action)

    @property
    def hazard(self) -> int:
        """Of the next expedition."""
        return hazards.chosen(self._game)

    @property
    def highest_hazard(self) -> int:
        return hazards.highest(self._game)

    @property
    def hazards(self) -> list[str]:
        """The path of what each level adds."""
        return [f"hazards.{key}" for key in self._game.content.station.hazards]

    @property
    def bench(self) -> list[HeroView]:
        """The viewer's own."""
        player = self._game.state.players.get(self.seat)
        return [hero_view(self._game, hero) for hero in player.bench] if player else []

    @property
    def kept_hero(self) -> HeroView | None:
        """The viewer's living hero, also after they have left the table."""
        player = self._game.state.players.get(self.seat)
        hero = player.hero if player else None
        return hero_view(self._game, hero) if hero and hero.health != "dead" else None

    @property
    def own_guest(self) -> HeroView | None:
        return hero if (hero := self.kept_hero) and hero.guest else None

    def why_no_guest(self) -> str | None:
        """The reason for which the viewer's guest would be refused."""
        return guests.why_not_receive(self._game, self.seat, guest=True)

    # What is waited for

    @cached_property
    def waiting_for(self) -> tuple[int, ...]:
        return legal.waiting_for(self._game)

    @cached_property
    def wait(self) -> waits.WaitView:
        return waits.wait_view(self._game)

    @property
    def own_words(self) -> int:
        """The id of what the viewer has typed for an idea in this wait, or 0."""
        player = self._game.state.players.get(self.seat)
        return player.words if player and player.words > self.decision else 0

    @property
    def _guesser(self) -> Hero | None:
        return self._game.state.players[self.seat].hero if self.seated and not self.halted else None

    @property
    def may_guess(self) -> bool:
        return hidden.may_guess(self._game, self._guesser)

    def discovery(self, is_named: Callable[[Text], bool]) -> act.Discover | None:
        """What the viewer's guess would open. `is_named` tells whether it has one of a hidden option's ideas."""
        findable = hidden.findable(self._game, self._guesser)
        return next((act.Discover(self.next_text_id, key) for key, words in findable.items() if is_named(words)), None)

    @property
    def guessed_before(self) -> bool:
        """Whether the viewer's present words came after their one guess in this scene."""
        trip, hero = self._game.state.expedition, self.own_hero
        first = trip.scene.guessed.get(hero.uid) if trip and trip.scene and hero and not trip.fight else None
        return first not in (None, self.own_words) and bool(self.own_words)

    @property
    def awaits_ruling(self) -> bool:
        return picking.awaits_ruling(self._game)

    def pick_of(self, seat: int) -> list[act.Pick]:
        """It is empty for anyone but that player and the GM."""
        return list(self._game.state.picks.get(seat, ())) if self.is_gm or seat == self.seat else []

    def secrets_of(self, seat: int) -> secrets.SecretsView | None:
        """None for anyone but that player and the GM."""
        return secrets.secrets_view(self._game, seat) if self.trip and (self.is_gm or seat == self.seat) else None

    @property
    def private_calls(self) -> list[int]:
        """The seats whose players have asked to be called in private."""
        return [seat for seat in self.seats if self._game.state.players[seat].private_calls]

    @property
    def waits_for_gm(self) -> bool:
        return waits_for_gm(self._game)

    @property
    def skip_seconds(self) -> int:
        """Of a decision, before the host may skip whoever it waits for."""
        return administration.SKIP_SECONDS[self.pace]

    @property
    def gm_silence_seconds(self) -> int:
        """Of waiting for the GM, before a player may give the seat back to the bot."""
        return administration.GM_SILENCE_SECONDS[self.pace]

    @property
    def turn_seconds(self) -> int | None:
        return pace.turn_seconds(self._game)

    @cached_property
    def vote(self) -> VoteView | None:
        if (vote := self._game.state.vote) is None:
            return None
        by_part = len(set(self._game.state.share_weights.values())) > 1
        return VoteView(
            vote.motion, dict(vote.ballots), list(vote.splits), by_part, votes.votes_for_another_split(self._game)
        )

    # What the table remembers

    @property
    def scenarios(self) -> dict[str, ScenarioRecord]:
        """Every scenario that the table could play."""
        state, records = self._game.state, {}
        for key, scenario in self._game.content.in_reading_order.items():
            found = [it.name for name, it in scenario.epilogues.items() if name in state.endings.get(key, ())]
            uploaded = key in self._game.content.by_request
            chapters = self._game.content.chapters_up_to(key) if scenario.is_chapter else []
            records[key] = ScenarioRecord(
                about=scenario.about,
                played=state.played.get(key, 0),
                endings_found=found,
                endings=len(scenario.epilogues),
                uploaded=uploaded,
                short=self._game.content.is_short(scenario),
                party_at_least=scenario.party_at_least,
                campaign=chapters[0].campaign or chapters[0].name if chapters else None,
                chapter=len(chapters),
                opens_after=None if campaigns.is_open(self._game, key) else scenario.after,
            )
        return records

    @property
    def known_scenario(self) -> str | None:
        """The next expedition's, unless it is yet to be drawn."""
        return travel.known_scenario(self._game)

    @property
    def bestiary(self) -> dict[int, str]:
        """The enemies studied, numbered in the order of discovery, which never changes."""
        return {n: key for n, key in enumerate(self._game.state.known) if self._game.find(f"enemies.{key}")}

    def enemy_card(self, key: str) -> enemies.EnemyCard:
        return enemies.enemy_card(self._game, key)
