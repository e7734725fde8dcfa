"""Initiative and the order of turns (F5–F7)."""

from engine.events import InitiativeRolled
from engine.game import Game, who
from engine.rules.modifiers import has_rule, pool
from engine.situation import Situation
from engine.state import Foe, Hero


def _rank(game: Game, hero: Hero) -> tuple[int, int]:
    value = hero.attributes[hero.initiative]
    dice = pool(game, Situation(hero, rolls=("initiative",), attribute=hero.initiative), value)
    roll = game.dice.roll(dice.dice, dice.threshold)
    game.emit(InitiativeRolled(who(hero), hero.initiative, roll, value + roll.successes))
    return int(roll.successes > 0), value + roll.successes


def seat_everyone(game: Game) -> None:
    """Give a place to whoever has none. Those who have one keep it, so a newcomer disturbs nobody."""
    fight = game.battle
    heroes = [hero for hero in game.living if hero.uid not in fight.ranks]
    foes = [foe for foe in fight.foes if foe.uid not in fight.ranks]
    for hero in heroes:
        fight.ranks[hero.uid] = _rank(game, hero)
    for foe in foes:
        fight.ranks[foe.uid] = (1, game.enemy(foe).initiative)
    if heroes or foes:
        hero_uids = {player.hero.uid for player in game.state.players.values() if player.hero}
        # The sort is stable: tied heroes stay in marching order.
        fight.order = sorted(
            [*fight.order, *(hero.uid for hero in heroes), *(foe.uid for foe in foes)],
            key=lambda uid: (fight.ranks[uid], uid in hero_uids),
            reverse=True,
        )


def next_up(game: Game) -> int | None:
    fight = game.battle
    for uid in fight.order:
        if uid not in fight.done and (fighter := game.fighter(uid)) and game.is_present(fighter):
            return uid
    return None


def heroes_before(game: Game, foe: Foe) -> list[Hero]:
    """Who is sure of a turn before this enemy's next. Asked in a hero's turn, which counts."""
    fight = game.battle
    assert fight.turn is not None
    coming = []
    if foe.uid in fight.order and not has_rule(game, foe, "fast"):
        coming = [uid for uid in fight.order if uid not in fight.done] + fight.order
        del coming[coming.index(foe.uid) :]
    return [hero for hero in game.standing if hero.uid == fight.turn.uid or (hero.uid in coming and not hero.stunned)]
