"""Initiative and the order of turns (F5–F7)."""

from engine.events import InitiativeRolled
from engine.game import Game, who
from engine.rules.modifiers import pool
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
        if fight.round and not hero.wounds:
            fight.fresh.append(hero.uid)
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


def current_hero(game: Game) -> Hero | None:
    fight = game.fight
    fighter = game.fighter(fight.turn.uid) if fight and fight.turn else None
    return fighter if isinstance(fighter, Hero) else None


def pickers(game: Game) -> list[Hero]:
    """The heroes whose move the fight waits for: everyone who still has a turn in this round (G1)."""
    fight, current = game.fight, current_hero(game)
    if fight is None or current is None or game.doomed:
        return []
    if fight.rescuers or current.uid in fight.plans:
        return [hero for hero in game.standing if hero.uid in fight.rescuers]
    unplanned = (hero for hero in game.standing if hero.uid not in fight.plans)
    return [hero for hero in unplanned if hero is current or not (hero.uid in fight.done or hero.stunned)]


def next_up(game: Game) -> int | None:
    fight = game.battle
    for uid in fight.order:
        fighter = None if uid in fight.done else game.fighter(uid)
        if fighter and game.is_present(fighter) and not _awaits_an_answer(game, fighter):
            return uid
    return None


def _awaits_an_answer(game: Game, fighter: Hero | Foe) -> bool:
    """An announced move lets those who could answer it go first (G2)."""
    if not isinstance(fighter, Foe) or fighter.intent is None or not fighter.intent.move:
        return False
    fight, intent = game.battle, fighter.intent
    yet_to_move = {hero.uid for hero in game.standing if hero.uid in fight.plans and hero.uid not in fight.done}
    return bool(yet_to_move if intent.kind in ("gather", "trick") else yet_to_move.intersection(intent.targets))
