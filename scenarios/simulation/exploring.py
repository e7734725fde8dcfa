"""The sensible policy between fights: options, doors, rests, and when to go home.

Of an option it knows the odds, and what a label gives away: the terms of an option with no check and of a bypass,
and whether a check promises healing. It never reads what a failure would bring.
"""

from random import Random

from engine import actions as act
from engine import legal, view
from engine.actions import Action
from engine.content import effects as fx
from engine.expedition import rest
from engine.expedition.scenes import bypass_of
from engine.game import Game
from engine.phases import Phase
from engine.rules import using
from scenarios.simulation.worth import at_the_sphere, fight_cost, mending, use_worth, vigour, worth

BADLY_HURT = 0.4
FIT_TO_FIGHT = 0.85
"""With this much vigour, a fight that Пси senses behind a door is taken for its loot as readily as any room."""
SECOND_TRY = 0.75
"""The vigour that it takes to go looking for the Sphere again after being driven from it with nobody killed."""
STORY_PRIZE = 3.0
WHIM = 0.2
"""The spread of the noise that decides between near-equal options."""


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


def choose(game: Game, actions: list[Action], rng: Random) -> Action:
    if game.trip.called or game.trip.resting:
        return actions[0]
    return _in_scene(game, actions, rng) if game.trip.scene else _at_doors(game, actions, rng)


def _in_scene(game: Game, actions: list[Action], rng: Random) -> Action:
    assert game.trip.scene is not None and game.lead_hero is not None
    scene = game.scene(game.trip.scene.path)
    toll = worth(game, game.lead_hero, bypass.effects) if (bypass := bypass_of(game)) else 0
    prize = STORY_PRIZE if game.state.phase in (Phase.CHECK, Phase.FINALE) else 1.0
    mishap = 2.2 - 1.4 * vigour(game)
    whims = {key: rng.gauss(0, WHIM) for key in scene.options}
    spread = 3 if at_the_sphere(game) else 1
    heals = {key: [e for e in it.success.effects if isinstance(e, fx.Heal)] for key, it in scene.options.items()}
    scores: dict[Action, float] = {act.WalkOn(): toll}
    for action in actions:
        if not isinstance(action, act.Attempt):
            continue
        if odds := view.odds(game, action):
            chance, healed = odds.success or 0, heals[action.option]
            gain = prize + (worth(game, game.hero(action.hero), healed) if healed else 0)
            # A failure usually leaves other ways to try before the toll is due.
            score = chance * gain + (1 - chance) * toll / 2 - (odds.botch or 0) * mishap
        else:
            effects = scene.options[action.option].success.effects
            score = worth(game, game.hero(action.hero), effects) + (prize if game.state.phase == Phase.CHECK else 0)
        scores[action] = score + whims[action.option] * spread
    return max(scores, key=scores.__getitem__)


def _at_doors(game: Game, actions: list[Action], rng: Random) -> Action:
    if act.Propose("rest") in actions and _rest_pays(game):
        return act.Propose("rest")
    if act.Propose("return") in actions and _has_had_enough(game):
        return act.Propose("return")
    doors = [action for action in actions if isinstance(action, act.OpenDoor)]
    quiet = [door for door in doors if view.door_signs(game, door.room).threat != "fight"]
    return rng.choice(quiet if quiet and vigour(game) < FIT_TO_FIGHT else doors)


def _has_had_enough(game: Game) -> bool:
    """Asked once the healing and the rest that were worth having have been had."""
    defeats = [node for node in game.trip.nodes if node.sphere]
    return any(node.deaths for node in defeats) or vigour(game) < (SECOND_TRY if defeats else BADLY_HURT)


def _rest_pays(game: Game) -> bool:
    heroes = game.standing
    gain = 0.0
    for hero in heroes:
        if hero.wounds:
            gain += rest.healing(game, hero) * (0.4 + hero.wounds / hero.max_wounds)
    gain /= len(heroes)
    lost_chance = 0.25 * game.tuning.rest_sphere_cost
    return gain > lost_chance and gain > lost_chance + fight_cost(game) * rest.threat_chance(game) / 100
