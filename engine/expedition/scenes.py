"""Opening a scene and playing its options: rooms, scenario checks, linked scenes, stages and obstacles alike."""

from functools import partial

from engine import actions as act
from engine.content.effects import BaseEffect, Spawn, Targeted
from engine.content.scenes import Beat, Bypass, LinkedScene, Option, Outcome, Paragraph, Room, Scene, Stage
from engine.events import Chose, GaveUp, SceneKind, SceneOpened, StoryMoved, Stumped, Told
from engine.expedition import checks, hidden, repeats, secrets, teams
from engine.expedition.teams import Team
from engine.game import Game, who
from engine.rules import declaring, effects, pictures, stakes, tallies, using
from engine.rules.conditions import holds
from engine.rules.queries import once_per_state
from engine.situation import Situation
from engine.state import Hero, OpenScene


def open_scene(game: Game, kind: SceneKind, path: str) -> None:
    trip, scene = game.trip, game.scene(path)
    trip.place, trip.scene = path, OpenScene(path)
    for key, option in scene.options.items():
        if not option.ends_scene and repeats.is_spent(game, f"{path}.options.{key}.success", option.success.effects):
            trip.scene.closed.append(key)
    tallies.renew_radios(game)
    pictures.show(game, path, scene.image)
    game.emit(SceneOpened(kind, f"{path}.name", trip.depth))
    game.emit(Told(f"{path}.text"))
    # In a party only the sensitive know it, until one of them passes it on (G6).
    if scene.sense and not game.state.is_party and secrets.sensitive(game):
        game.emit(Told(f"{path}.sense", "sense"))
    for key, moment in scene.moments.items():
        is_spent = repeats.is_spent(game, f"{path}.moments.{key}", moment.effects)
        if not is_spent and holds(game, moment.when, Situation(game.lead_hero)):
            _tell(game, f"{path}.moments.{key}", moment, game.lead_hero)
    repeats.run(game, f"{path}.enter", scene.enter, Situation(game.lead_hero))
    if game.state.is_party and not game.fight and any(option.check for option in scene.options.values()):
        game.teach("together")
    if trip.depth > 1 and not game.fight and any(option.words for option in scene.options.values()):
        game.teach("words")


def _tell(game: Game, path: str, outcome: Paragraph, hero: Hero | None, helpers: tuple[Hero, ...] = ()) -> None:
    """The `helpers` share whatever ill it does to the hero (C7)."""
    if outcome.speaker and (opened := game.trip.scene) and outcome.speaker not in opened.speakers:
        opened.speakers.append(outcome.speaker)
    if outcome.text:
        game.emit(Told(f"{path}.text", "result", outcome.speaker))
    due = repeats.due(game, path, outcome.effects)
    repeats.run(game, path, outcome.effects, Situation(hero))
    for helper in helpers:
        effects.run(game, tuple(it for it in due if _hurts_its_hero(game, it)), Situation(helper))


def _hurts_its_hero(game: Game, effect: BaseEffect) -> bool:
    is_own = isinstance(effect, Targeted) and effect.to in (None, "self")
    return is_own and any(stake.kind in stakes.LOSSES for stake in stakes.of(game, [effect]))


def _options_left(game: Game) -> list[act.Attempt]:
    closed = teams.opened(game).closed
    return [
        act.Attempt(0, key, target)
        for key, option in hidden.in_sight(game).items()
        if key not in closed
        for target in ([hero.uid for hero in game.standing] if option.pick_hero else [0])
    ]


@once_per_state
def approaches(game: Game) -> list[act.Attempt]:
    """Those that the party has the dice for, each with no hero named."""
    return [it for it in _options_left(game) if teams.is_possible(game, it)]


def out_of_reach(game: Game) -> dict[str, checks.Terms]:
    """Open options that the party lacks the dice for (C6), each with the best terms that it has."""
    best = {it.option: teams.of_everyone(game, it) for it in _options_left(game) if not it.target}
    return {
        key: team.terms
        for key, team in best.items()
        if team and team.terms and not team.chance and team.hero.attributes[team.terms.attribute]
    }


def has_choice(game: Game) -> bool:
    """With no option left, a tap is still due for a scenario check (C6), a price of passing, or an item that would
    lend the dice. A linked scene always waits for one, so that no loop of them can run by itself."""
    scene = teams.opened_scene(game)
    if isinstance(scene, Beat | LinkedScene) or approaches(game) or bypass_of(game) is not None:
        return True
    if scene.options and not hidden.in_sight(game):
        return True  # There is nothing to press, but there is something to type.
    return bool(out_of_reach(game)) and any(using.boosts(game, hero) for hero in game.standing)


def linked(game: Game) -> LinkedScene | None:
    """The open scene, if it is a linked one."""
    scene = game.scene(game.trip.scene.path) if game.trip.scene else None
    return scene if isinstance(scene, LinkedScene) else None


def exits(game: Game) -> list[Option]:
    """The open options that would end the scene. A roll counts only if the players who are here have the dice."""
    awake = game.state.awake
    heroes = [hero for hero in game.standing if hero.seat in awake]
    return [
        option
        for it in approaches(game)
        if (option := teams.option_of(game, it)).ends_scene
        and (not option.check or ((team := teams.form(game, it, heroes)) and team.chance))
    ]


def may_walk_on(game: Game) -> bool:
    scene = linked(game)
    return not scene or bool(scene.bypass or scene.goto) or not exits(game)


def _summoned(*outcomes: Outcome) -> set[str]:
    return {effect.spawn for outcome in outcomes for effect in outcome.effects if isinstance(effect, Spawn)}


def bypass_of(game: Game) -> Bypass | None:
    """None when walking on is free: it always was, or its price was an enemy that has been dealt with."""
    opened = teams.opened(game)
    bypass = game.scene(opened.path).bypass
    return None if bypass is None or _summoned(bypass).intersection(opened.roused) else bypass


def _rouse(scene: Scene, opened: OpenScene, outcome: Outcome) -> None:
    """The dog that a botched try has woken cannot be woken, or crept past, a second time."""
    if enemies := _summoned(outcome):
        opened.roused += sorted(enemies)
        opened.closed += [key for key, it in scene.options.items() if enemies & _summoned(it.success, it.failure)]


def attempt(game: Game, action: act.Attempt, team: Team) -> None:
    (hero, helpers, terms), opened = team, teams.opened(game)
    scene, key = game.scene(opened.path), action.option
    option, path = scene.options[key], f"{opened.path}.options.{key}"
    if isinstance(scene, Stage):
        game.trip.approaches[opened.path] = key
    elif isinstance(scene, LinkedScene):
        repeats.is_new(game, path)
    result: checks.Result = "passed"
    if option.right_if:
        opened.closed += [other for other, it in scene.options.items() if it.right_if and other != key]
    if not holds(game, option.right_if, Situation(hero)):
        result, terms, team = "botched", None, team._replace(terms=None)
    if terms:
        next_rung = partial(teams.is_possible, game, action, 1)
        result = checks.roll(game, hero, f"{path}.label", terms, next_rung, helpers=helpers)
    else:
        game.emit(Chose(f"{path}.label", who(hero) if action.target else None))
    if result == "retry":
        opened.ladder[key] = opened.ladder.get(key, 0) + 1
        if isinstance(scene, Beat):
            opened.closed = [other for other in scene.options if other != key]
        return
    opened.closed.append(key)
    if isinstance(scene, LinkedScene):
        _follow_option(game, path, option, team, result)
        return
    if result == "passed":
        _tell(game, f"{path}.success", option.success, hero)
    elif result == "botched" or isinstance(scene, Beat):
        _tell(game, f"{path}.failure", option.failure, hero, helpers)
        if isinstance(scene, Room):
            _rouse(scene, opened, option.failure)
    if isinstance(scene, Beat) or (result == "passed" and not option.stay):
        close(game, hero, passed=result == "passed", option=key, helpers=helpers)
    if terms:
        declaring.aftermath(game, hero, terms.attribute, result)


def _follow_option(game: Game, path: str, option: Option, team: Team, result: checks.Result) -> None:
    (hero, helpers, terms), passed = team, result == "passed"
    if option.can_fail:
        game.trip.story[path.split(".")[1]] = passed
    if passed:
        _tell(game, f"{path}.success", option.success, hero)
    else:
        _tell(game, f"{path}.failure", option.failure, hero, helpers)
    if option.ends_scene if passed else option.failure.goto:
        close(game, hero, passed=passed, goto=option.link if passed else option.failure.goto)
    # Whatever rewards a passed check must not be earned by walking in circles.
    if terms and (not passed or repeats.is_new(game, f"{path}.check")):
        declaring.aftermath(game, hero, terms.attribute, result)


def get_through(game: Game, hero: Hero) -> None:
    """By an idea or the GM's ruling. From a linked scene that leads where its first roll would, or its first option."""
    goto = None
    if scene := linked(game):
        ways = sorted(exits(game), key=lambda it: not it.check)
        goto = ways[0].link if ways else scene.bypass.goto if scene.bypass else None
        if any(option.can_fail for option in scene.options.values()):
            game.trip.story[teams.opened(game).path.removeprefix("scenes.")] = True
    close(game, hero, passed=True, goto=goto)


def walk_on(game: Game) -> None:
    path, bypass = teams.opened(game).path, bypass_of(game)
    game.emit(Chose(f"{path}.bypass.label" if bypass else None))
    if bypass:
        _tell(game, f"{path}.bypass", bypass, game.lead_hero)
    close(game, game.lead_hero, passed=False, goto=bypass.goto if bypass else None)


def run_out(game: Game) -> None:
    """Nothing is left that anyone could try."""
    if out_of_reach(game):
        game.emit(Stumped())
    close(game, game.lead_hero, passed=False)


def close(
    game: Game,
    hero: Hero | None,
    *,
    passed: bool,
    option: str = "",
    helpers: tuple[Hero, ...] = (),
    goto: str | None = None,
) -> None:
    """The scene is over. A scenario check moves the story whichever way it went (S4), and a choice has no result."""
    path = teams.opened(game).path
    scene = game.scene(path)
    game.trip.scene = None
    tallies.note_who_takes_part(game)
    if isinstance(scene, Beat):
        game.trip.approaches[path] = option
    elif isinstance(scene, Stage | LinkedScene):
        game.trip.approaches.setdefault(path, "")
    if isinstance(scene, LinkedScene):
        game.trip.link = game.scenario.destination(path.removeprefix("scenes."), goto)
    if isinstance(scene, Beat) and not scene.choice:
        game.trip.story[path.removeprefix("beats.")] = passed
        side = "passed" if passed else "failed"
        _tell(game, f"{path}.{side}", getattr(scene, side), hero, () if passed else helpers)
        game.emit(StoryMoved(passed, path.removeprefix("beats.") in game.scenario.heeded))


def called_terms(game: Game, further: int = 0) -> checks.Terms:
    called = game.trip.called
    assert called is not None
    return checks.terms(game, game.hero(called.hero), called, called.step + further)


def roll_called(game: Game, action: act.RollCalled) -> None:
    hero, terms = game.hero(action.hero), called_terms(game)
    result = checks.roll(game, hero, None, terms, lambda: called_terms(game, 1).possible)
    if result == "retry" and game.trip.called:
        game.trip.called.step += 1
        return
    game.trip.called = None
    declaring.aftermath(game, hero, terms.attribute, result)


def give_up(game: Game, action: act.GiveUp) -> None:
    game.trip.called = None
    game.emit(GaveUp(who(game.hero(action.hero))))
