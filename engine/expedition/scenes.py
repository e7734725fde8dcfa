"""Opening a scene and playing its options: rooms, scenario checks, finale stages and obstacles alike."""

from collections.abc import Iterator

from engine import actions as act
from engine.content.base import ATTRIBUTES, Attribute
from engine.content.effects import Spawn
from engine.content.scenes import Beat, Bypass, Check, Outcome, Room, Scene, Stage
from engine.events import Chose, GaveUp, SceneKind, SceneOpened, StoryMoved, Stumped, Told
from engine.expedition import checks
from engine.game import Game, who
from engine.rules import effects, tallies, using
from engine.rules.conditions import holds
from engine.rules.triggers import fire
from engine.situation import Situation
from engine.state import Hero, OpenScene

IMPROVISED_NEEDS = 2


def open_scene(game: Game, kind: SceneKind, path: str) -> None:
    trip, scene = game.trip, game.scene(path)
    trip.place, trip.scene, trip.declined = path, OpenScene(path), []
    tallies.renew_radios(game)
    game.emit(SceneOpened(kind, f"{path}.name", trip.depth))
    game.emit(Told(f"{path}.text"))
    if scene.sense and any(hero.attributes["psi"] for hero in game.standing):
        game.emit(Told(f"{path}.sense", "sense"))
    for key, moment in scene.moments.items():
        if holds(game, moment.when, Situation(game.lead_hero)):
            _tell(game, f"{path}.moments.{key}", moment, game.lead_hero)
    effects.run(game, scene.enter, Situation(game.lead_hero))


def _tell(game: Game, path: str, outcome: Outcome, hero: Hero | None) -> None:
    if outcome.text:
        game.emit(Told(f"{path}.text", "result", outcome.speaker))
    effects.run(game, outcome.effects, Situation(hero))


def _open(game: Game) -> OpenScene:
    scene = game.trip.scene
    assert scene is not None
    return scene


def option_terms(game: Game, hero: Hero, key: str, further: int = 0) -> checks.Terms | None:
    scene = _open(game)
    check = game.scene(scene.path).options[key].check
    return checks.terms(game, hero, check, scene.ladder.get(key, 0) + further) if check else None


def attempts(game: Game) -> Iterator[act.Attempt]:
    scene = _open(game)
    heroes = sorted(game.standing, key=lambda hero: hero.seat != game.state.leader)
    for key, option in game.scene(scene.path).options.items():
        if key in scene.closed:
            continue
        check, when, step = option.check, option.when, scene.ladder.get(key, 0)
        for hero in heroes:
            possible = check is None or checks.terms(game, hero, check, step).possible
            if (when is None or holds(game, when, Situation(hero))) and possible:
                yield act.Attempt(hero.uid, key)


def out_of_reach(game: Game) -> dict[str, checks.Terms]:
    """Open options that nobody has the dice for (C6), each with the best terms that anyone has."""
    scene, found = _open(game), {}
    for key, option in game.scene(scene.path).options.items():
        if option.check is None or key in scene.closed:
            continue
        heroes = [hero for hero in game.standing if holds(game, option.when, Situation(hero))]
        tries = [
            terms
            for hero in heroes
            if hero.attributes[option.check.attribute] and (terms := option_terms(game, hero, key))
        ]
        if tries and not any(terms.possible for terms in tries):
            found[key] = max(tries, key=lambda terms: terms.dice)
    return found


def has_choice(game: Game) -> bool:
    """With no option left, a tap is still due for a scenario check (C6), a price of passing, or an item that would
    lend the dice."""
    scene = game.scene(_open(game).path)
    if isinstance(scene, Beat) or any(attempts(game)) or bypass_of(game) is not None:
        return True
    return bool(out_of_reach(game)) and any(using.boosts(game, hero) for hero in game.standing)


def _summoned(*outcomes: Outcome) -> set[str]:
    return {effect.spawn for outcome in outcomes for effect in outcome.effects if isinstance(effect, Spawn)}


def bypass_of(game: Game) -> Bypass | None:
    """None when walking on is free: it always was, or its price was an enemy that has been dealt with."""
    opened = _open(game)
    bypass = game.scene(opened.path).bypass
    return None if bypass is None or _summoned(bypass).intersection(opened.roused) else bypass


def _rouse(scene: Scene, opened: OpenScene, outcome: Outcome) -> None:
    """The dog that a botched try has woken cannot be woken, or crept past, a second time."""
    if enemies := _summoned(outcome):
        opened.roused += sorted(enemies)
        opened.closed += [key for key, it in scene.options.items() if enemies & _summoned(it.success, it.failure)]


def attempt(game: Game, action: act.Attempt) -> None:
    hero, opened = game.hero(action.hero), _open(game)
    scene, key = game.scene(opened.path), action.option
    option, path = scene.options[key], f"{opened.path}.options.{key}"
    terms = option_terms(game, hero, key)
    if terms is None:
        game.emit(Chose(f"{path}.label"))
    if isinstance(scene, Stage):
        game.trip.approaches[opened.path] = key

    def next_rung() -> bool:
        return any((then := option_terms(game, anyone, key, 1)) and then.possible for anyone in game.standing)

    result = checks.roll(game, hero, f"{path}.label", terms, next_rung) if terms else "passed"
    if result == "retry":
        opened.ladder[key] = opened.ladder.get(key, 0) + 1
        if isinstance(scene, Beat):
            opened.closed = [other for other in scene.options if other != key]
        return
    opened.closed.append(key)
    if result == "passed":
        _tell(game, f"{path}.success", option.success, hero)
    elif result == "botched" or isinstance(scene, Beat):
        _tell(game, f"{path}.failure", option.failure, hero)
        if isinstance(scene, Room):
            _rouse(scene, opened, option.failure)
    if isinstance(scene, Beat) or (result == "passed" and not option.stay):
        close(game, hero, passed=result == "passed", option=key)
    if terms:
        _aftermath(game, hero, terms, result)


def improvised_terms(game: Game, hero: Hero, attribute: Attribute) -> checks.Terms:
    return checks.terms(game, hero, Check(attribute=attribute, needs=IMPROVISED_NEEDS), 0)


def improvisations(game: Game) -> Iterator[act.Improvise]:
    """For when no attempt is left (C2). Where walking on is free, there is nothing to get round."""
    opened, bypass = _open(game), bypass_of(game)
    scene = game.scene(opened.path)
    bars_the_way = isinstance(scene, Beat) or (bypass is not None and bypass.effects)
    if bars_the_way and not opened.improvised and any(option.check for option in scene.options.values()):
        for hero in sorted(game.standing, key=lambda hero: hero.seat != game.state.leader):
            yield from (act.Improvise(hero.uid, it) for it in ATTRIBUTES if improvised_terms(game, hero, it).possible)


def improvise(game: Game, action: act.Improvise) -> None:
    hero, opened = game.hero(action.hero), _open(game)
    terms, opened.improvised = improvised_terms(game, hero, action.attribute), True
    result = checks.roll(game, hero, None, terms, lambda: False, improvised=True)
    if result == "passed" or isinstance(game.scene(opened.path), Beat):
        close(game, hero, passed=result == "passed")
    _aftermath(game, hero, terms, result)


def _aftermath(game: Game, hero: Hero, terms: checks.Terms, result: checks.Result) -> None:
    if result == "botched":
        effects.complicate(game, hero)
        game.teach("complication")
    if result in ("passed", "botched"):
        fire(game, "check_passed" if result == "passed" else "check_botched", checks.situation(hero, terms.attribute))
    effects.drain(game)


def walk_on(game: Game) -> None:
    path, bypass = _open(game).path, bypass_of(game)
    game.emit(Chose(f"{path}.bypass.label" if bypass else None))
    if bypass:
        _tell(game, f"{path}.bypass", bypass, game.lead_hero)
    close(game, game.lead_hero, passed=False)


def run_out(game: Game) -> None:
    """Nothing is left that anyone could try."""
    if out_of_reach(game):
        game.emit(Stumped())
    close(game, game.lead_hero, passed=False)


def close(game: Game, hero: Hero | None, *, passed: bool, option: str = "") -> None:
    """The scene is over. A scenario check moves the story whichever way it went (S4), and a choice has no result."""
    path = _open(game).path
    scene = game.scene(path)
    game.trip.scene, game.trip.declined = None, []
    tallies.note_who_takes_part(game)
    if isinstance(scene, Beat):
        game.trip.approaches[path] = option
    elif isinstance(scene, Stage):
        game.trip.approaches.setdefault(path, "")
    if isinstance(scene, Beat) and not scene.choice:
        game.trip.story[path.removeprefix("beats.")] = passed
        side = "passed" if passed else "failed"
        _tell(game, f"{path}.{side}", getattr(scene, side), hero)
        game.emit(StoryMoved(passed))
        game.teach("story")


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
    _aftermath(game, hero, terms, result)


def give_up(game: Game, action: act.GiveUp) -> None:
    game.trip.called = None
    game.emit(GaveUp(who(game.hero(action.hero))))
