"""The sensible policy between fights: options, doors, rests, and when to go home. It knows what the card shows."""

from random import Random

from msgspec.structs import replace

from engine import actions as act
from engine import legal, view
from engine.actions import Action
from engine.content import effects as fx
from engine.content.scenes import Beat
from engine.expedition import rest, scenes, teams
from engine.expedition.teams import Team
from engine.game import Game
from engine.phases import Phase
from engine.rules import kit, tallies, using
from engine.rules.modifiers import equipped
from engine.table import dead_players, deciding, party
from engine.table.deciding import Sides
from engine.view.chances import team_odds
from scenarios.simulation import declaring, wandering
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
COMPANY = 0.6
"""What each friend who is already for an option or a door adds to it."""
SWAY = 0.3
"""Each friend who is for a rest or for home makes the party seem so much less fit."""


def better_find(game: Game) -> act.Equip | None:
    """One that the card offers. More dice outweigh its drawback."""
    for hero in game.standing:
        for owned in hero.items:
            if owned.offered and (item := game.item(owned.item)).kind in kit.SLOTS:
                worn, action = equipped(game, hero, item.kind), act.Equip(hero.uid, owned.uid)
                if (not worn or item.bonus > worn[1].bonus) and action in legal.personal(game, hero.seat):
                    return action
    return None


def preparation(game: Game) -> act.Use | None:
    """An item or an active worth using before the decision at hand."""
    decisive = game.state.phase in (Phase.CHECK, Phase.FINALE)
    if not decisive and game.state.phase != Phase.DOORS:
        return None
    uses = [use for hero in game.standing for use in legal.personal_uses(game, hero.seat)]
    needs_luck = _needs_luck(game) if decisive and uses else None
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


def _needs_luck(game: Game) -> int | None:
    """The hero who is the party's best hope at this check, unless they are a sure one."""
    hopes = (teams.of_everyone(game, it) for it in scenes.approaches(game)) if party.is_in_scene(game) else ()
    chance, best = max(((it.chance, it.hero.uid) for it in hopes if it and it.terms), default=(1, 0))
    return best if chance < 0.75 else None


def choose(game: Game, seat: int, actions: list[Action], rng: Random, blind: Blind) -> Action:
    recruits = [action for action in actions if isinstance(action, act.Recruit)]
    if game.trip.called or recruits:
        return (recruits or actions)[0]
    sides = deciding.sides_of(game, game.state.picks)
    if not game.trip.scene:
        return _at_doors(game, seat, actions, sides, rng, blind)
    if scenes.linked(game):
        return wandering.choose(game, actions, rng, by_odds=blind in ("stakes", "text"))
    tries = [action for action in actions if isinstance(action, act.Attempt)]
    if blind in ("stakes", "text"):
        return _best_odds(game, tries, sides, rng)
    scene = teams.opened_scene(game)
    if isinstance(scene, Beat) and scene.choice:
        return _in_choice(game, tries, sides, rng)
    return _in_scene(game, seat, actions, sides, rng, alone=blind == "friends")


def _backers(sides: Sides, action: act.WayPick) -> list[int]:
    return sides.get(replace(action, hero=0) if isinstance(action, act.Attempt) else action, [])


def _best_odds(game: Game, tries: list[act.Attempt], sides: Sides, rng: Random) -> Action:
    """An option with no roll is a sure thing."""

    def chance(action: act.Attempt) -> float:
        team = teams.of_everyone(game, replace(action, hero=0))
        return (team.chance if team else 0) + (len(_backers(sides, action)) + rng.random()) / 1000

    return max(tries, key=chance, default=act.WalkOn())


def _in_choice(game: Game, tries: list[act.Attempt], sides: Sides, rng: Random) -> Action:
    """It stays out of it only where the author has made that an answer, or there is no other."""
    lead, scores = game.lead_hero, dict[act.WayPick, float]()
    assert lead is not None
    for action in tries:
        if _hoped_for(game, action, sides):
            scores[action] = marks_worth(game, lead, view.option_stakes(game, action.option).success)
    if not scores or scenes.bypass_of(game):
        scores[act.WalkOn()] = marks_worth(game, lead, view.bypass_stakes(game))
    return max(scores, key=lambda it: scores[it] + rng.gauss(0, wandering.TASTE) + COMPANY * len(_backers(sides, it)))


def _hoped_for(game: Game, action: act.Attempt, sides: Sides) -> Team | None:
    """The team that would try it, if everyone who has not picked yet were to join in."""
    backers, picks = _backers(sides, action), game.state.picks
    if not picks:
        return teams.of_everyone(game, replace(action, hero=0))
    team = teams.form(game, action, [it for it in game.standing if it.seat in backers or it.seat not in picks])
    return team if team and team.chance else None


def _best_alone(game: Game, action: act.Attempt, sides: Sides) -> Team | None:
    """The hero who would try it with no help."""
    backers, picks = _backers(sides, action), game.state.picks
    heroes = [it for it in game.standing if (it.seat in backers if backers else it.seat not in picks)]
    able = [team for hero in heroes if (team := teams.form(game, action, [hero])) and team.chance]
    return max(able, key=lambda team: team.chance, default=None)


def _in_scene(game: Game, seat: int, actions: list[Action], sides: Sides, rng: Random, *, alone: bool) -> Action:
    lead, story = game.lead_hero, view.story_stakes(game)
    assert lead is not None
    toll = marks_worth(game, lead, view.bypass_stakes(game))
    prize = (
        STORY_PRIZE + marks_worth(game, lead, story.success) - marks_worth(game, lead, story.failure) if story else 0
    )
    mishap = 1.6 - vigour(game)
    scores: dict[Action, float] = {act.WalkOn(): toll + COMPANY * len(_backers(sides, act.WalkOn())) * (not alone)}
    unneeded: list[Action] = []
    plain = toll
    for action in (it for it in actions if isinstance(it, act.Attempt)):
        if (team := (_best_alone if alone else _hoped_for)(game, action, sides)) is None:
            continue
        stakes = view.option_stakes(game, action.option)
        score = prize + marks_worth(game, team.hero, stakes.success)
        if odds := team_odds(team):
            chance, botch = odds.success or 0, odds.botch or 0
            # A failure usually leaves other ways to try before the toll is due.
            score = chance * score + (1 - chance) * toll / 2 - botch * mishap
            shared = 1 + len(team.helpers) / 2
            score += (1 - chance if story else botch) * marks_worth(game, team.hero, stakes.failure) * shared
            unneeded += [action] if alone and team.hero.seat != seat else []
        # Those who will not help each other must at least agree on who tries.
        scores[action] = score if alone else score + rng.gauss(0, WHIM) + COMPANY * len(_backers(sides, action))
        plain = max(plain, score)
    # An idea is taken for its expected value alone, so no whim and no company counts for it or against it.
    ideas = declaring.scores(game, actions, prize=prize, toll=toll, best=plain)
    if ideas and max(ideas.values()) > plain:
        return max(ideas, key=ideas.__getitem__)
    if story and max(scores, key=scores.__getitem__) in unneeded:
        return act.WalkOn()
    return max((action for action in scores if action not in unneeded), key=scores.__getitem__)


def _at_doors(game: Game, seat: int, actions: list[Action], sides: Sides, rng: Random, blind: Blind) -> Action:
    camp, home = act.Propose("rest"), act.Propose("return")
    if camp in actions and _rest_pays(game, len(_backers(sides, camp))):
        return camp
    if blind != "turning_back" and home in actions and _has_had_enough(game, len(_backers(sides, home))):
        return home
    signs = {it: view.door_signs(game, it.room, seat) for it in actions if isinstance(it, act.OpenDoor)}
    if blind == "doors":
        return next(iter(signs))
    if blind == "text":
        return min(signs, key=lambda door: _noise(signs[door]) + rng.random() / 1000 - len(_backers(sides, door)) / 100)
    warning = next((action for action in actions if isinstance(action, act.PassOn)), None)
    if warning and any(it.felt and it.threat and _backers(sides, door) for door, it in signs.items()):
        return warning
    worth = {door: door_worth(game, it) + COMPANY / 2 * len(_backers(sides, door)) for door, it in signs.items()}
    return max(worth, key=lambda door: worth[door] + rng.gauss(0, WHIM))


def _noise(signs: view.Signs) -> int:
    return {"fight": 3, "obstacle": 2, None: not (signs.read or signs.felt)}[signs.threat]


def _has_had_enough(game: Game, friends: int) -> bool:
    """Asked once the healing and the rest that were worth having have been had."""
    trip = game.trip
    defeats, fitness = [node for node in trip.nodes if node.sphere], vigour(game) - SWAY * friends
    if any(node.deaths for node in defeats) or fitness < (SECOND_TRY if defeats else BADLY_HURT):
        return True
    outlook = fitness - FAILED_CHECK * [*trip.story.values()].count(False)
    outlook += TRAINING * sum(hero.spent for hero in game.living) / len(game.heroes)
    worth_carrying = trip.loot >= WORTH_CARRYING * len(game.living)
    return outlook < FIT_FOR_THE_SPHERE and worth_carrying and tallies.sphere_chance(game) > 0


def _rest_pays(game: Game, friends: int) -> bool:
    if dead_players.recruitable(game):
        return True
    heroes = game.standing
    gain = sum(healing_worth(hero, rest.healing(game, hero)) for hero in heroes if hero.wounds) / len(heroes)
    gain += 2 * SWAY * friends
    lost_chance = 0.12 * game.tuning.rest_sphere_cost
    return gain > lost_chance and gain > lost_chance + fight_cost(game) * rest.threat_chance(game) / 100
