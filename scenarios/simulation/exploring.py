"""The sensible policy between fights: options, doors, rests, and when to go home. It knows what the card shows."""

from random import Random

from engine import actions as act
from engine import legal, view
from engine.actions import Action
from engine.content import effects as fx
from engine.content.scenes import Beat
from engine.expedition import rest, scenes
from engine.game import Game
from engine.phases import Phase
from engine.rules import kit, tallies, using
from engine.rules.modifiers import equipped
from engine.table import dead_players
from scenarios.simulation.attention import Blind
from scenarios.simulation.marks import STORY_PRIZE, door_worth, marks_worth
from scenarios.simulation.worth import fight_cost, healing_worth, mending, use_worth, vigour

BADLY_HURT = 0.4
SECOND_TRY = 0.75
"""The vigour that it takes to go looking for the Sphere again after being driven from it with nobody killed."""
FIT_FOR_THE_SPHERE = 0.45
FAILED_CHECK = 0.17
"""Once the Sphere is near, each failed scenario check counts as so much vigour lost."""
TRAINING = 0.005
"""And each point that a hero has spent in the Hub, as so much gained."""
WORTH_CARRYING = 15
"""Points a hero, which buy a level."""
WHIM = 0.3
"""The spread of the noise that decides between near-equal options, and between near-equal doors."""
TASTE = 1.5
"""The same in a choice with no roll, which players make for the story's sake more than for its marks."""


def better_find(game: Game) -> act.Equip | None:
    """One that the card offers. More dice outweigh its drawback."""
    for hero in game.standing:
        for owned in hero.items:
            if owned.offered and (item := game.item(owned.item)).kind in kit.SLOTS:
                worn, action = equipped(game, hero, item.kind), act.Equip(hero.uid, owned.uid)
                if (not worn or item.bonus > worn[1].bonus) and action in legal.personal(game, hero.seat):
                    return action
    return None


def preparation(game: Game, actions: list[Action]) -> act.Use | None:
    """An item or an active worth using before the decision at hand."""
    decisive = game.state.phase in (Phase.CHECK, Phase.FINALE)
    if not decisive and game.state.phase != Phase.DOORS:
        return None
    uses = [use for hero in game.standing for use in legal.personal_uses(game, hero.seat)]
    needs_luck = _needs_luck(game, actions) if decisive and uses else None
    scores = {use: _calm_score(game, use, needs_luck) for use in uses}
    best = max(scores, key=scores.__getitem__, default=None)
    return best if best and scores[best] > 0 else None


def _calm_score(game: Game, action: act.Use, needs_luck: int | None) -> float:
    hero = game.hero(action.hero)
    use = using.use_of(game, hero, action.item)
    if use.healing:
        return mending(game, action)
    if any(isinstance(effect, fx.Boost) for effect in use.effects):
        return use_worth(game, action) - 0.3 if not hero.boost and hero.uid == needs_luck else 0
    if use.where != "calm" and any(isinstance(effect, fx.AddStatus) for effect in use.effects):
        return 0  # It will do more in a fight.
    return use_worth(game, action) - 0.5


def _needs_luck(game: Game, actions: list[Action]) -> int | None:
    """The hero who is the party's best hope at this check, unless they are a sure one."""
    odds = [(view.odds(game, each), each.hero) for each in actions if isinstance(each, act.Attempt)]
    chance, best = max(((each.success or 0, uid) for each, uid in odds if each), default=(1, 0))
    return best if chance < 0.75 else None


def choose(game: Game, actions: list[Action], rng: Random, blind: Blind) -> Action:
    if game.trip.called or game.trip.resting:
        return next((action for action in actions if isinstance(action, act.Recruit)), actions[0])
    if not game.trip.scene:
        return _at_doors(game, actions, rng, blind)
    if blind == "stakes":
        return _best_odds(game, actions, rng)
    scene = game.scene(game.trip.scene.path)
    return (_in_choice if isinstance(scene, Beat) and scene.choice else _in_scene)(game, actions, rng)


def _best_odds(game: Game, actions: list[Action], rng: Random) -> Action:
    """An option with no roll is a sure thing."""

    def chance(action: Action) -> float:
        odds = view.odds(game, action)
        return ((odds.success or 0) if odds else 1) + rng.random() / 1000

    tries = [action for action in actions if isinstance(action, act.Attempt | act.Improvise)]
    return max(tries, key=chance, default=act.WalkOn())


def _in_choice(game: Game, actions: list[Action], rng: Random) -> Action:
    """It stays out of it only where the author has made that an answer, or there is no other."""
    lead, scores = game.lead_hero, dict[Action, float]()
    assert lead is not None
    # Each option by the hero who is first in line for it.
    for key, action in {it.option: it for it in reversed(actions) if isinstance(it, act.Attempt)}.items():
        scores[action] = marks_worth(game, game.hero(action.hero), view.option_stakes(game, key).success)
    if not scores or scenes.bypass_of(game):
        scores[act.WalkOn()] = marks_worth(game, lead, view.bypass_stakes(game))
    return max(scores, key=lambda action: scores[action] + rng.gauss(0, TASTE))


def _in_scene(game: Game, actions: list[Action], rng: Random) -> Action:
    lead, story = game.lead_hero, view.story_stakes(game)
    assert lead is not None
    toll = marks_worth(game, lead, view.bypass_stakes(game))
    prize = (
        STORY_PRIZE + marks_worth(game, lead, story.success) - marks_worth(game, lead, story.failure) if story else 0
    )
    mishap = 1.6 - vigour(game)
    scores: dict[Action, float] = {act.WalkOn(): toll}
    whims: dict[str, float] = {}
    for action in actions:
        if type(action) is not act.Attempt and type(action) is not act.Improvise:
            continue
        hero, key = game.hero(action.hero), action.option if type(action) is act.Attempt else ""
        stakes = view.option_stakes(game, key) if key else view.Stakes(())
        score = prize + marks_worth(game, hero, stakes.success)
        if odds := view.odds(game, action):
            chance, botch = odds.success or 0, odds.botch or 0
            # A failure usually leaves other ways to try before the toll is due.
            score = chance * score + (1 - chance) * (toll / 2 if key else toll) - botch * mishap
            score += (1 - chance if story else botch) * marks_worth(game, hero, stakes.failure)
        if key not in whims:
            whims[key] = rng.gauss(0, WHIM)
        scores[action] = score + whims[key]
    return max(scores, key=scores.__getitem__)


def _at_doors(game: Game, actions: list[Action], rng: Random, blind: Blind) -> Action:
    if act.Propose("rest") in actions and _rest_pays(game):
        return act.Propose("rest")
    if blind != "turning_back" and act.Propose("return") in actions and _has_had_enough(game):
        return act.Propose("return")
    doors = [action for action in actions if isinstance(action, act.OpenDoor)]
    if blind == "doors":
        return doors[0]
    return max(doors, key=lambda door: door_worth(game, view.door_signs(game, door.room)) + rng.gauss(0, WHIM))


def _has_had_enough(game: Game) -> bool:
    """Asked once the healing and the rest that were worth having have been had."""
    trip = game.trip
    defeats = [node for node in trip.nodes if node.sphere]
    if any(node.deaths for node in defeats) or vigour(game) < (SECOND_TRY if defeats else BADLY_HURT):
        return True
    outlook = vigour(game) - FAILED_CHECK * [*trip.story.values()].count(False)
    outlook += TRAINING * sum(hero.spent for hero in game.living) / len(game.heroes)
    worth_carrying = trip.loot >= WORTH_CARRYING * len(game.living)
    return outlook < FIT_FOR_THE_SPHERE and worth_carrying and tallies.sphere_chance(game) > 0


def _rest_pays(game: Game) -> bool:
    if dead_players.recruitable(game):
        return True
    heroes = game.standing
    gain = sum(healing_worth(hero, rest.healing(game, hero)) for hero in heroes if hero.wounds) / len(heroes)
    lost_chance = 0.12 * game.tuning.rest_sphere_cost
    return gain > lost_chance and gain > lost_chance + fight_cost(game) * rest.threat_chance(game) / 100
