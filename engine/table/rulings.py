"""A declaration to the GM, from the player's words to the roll that answers them.

The words are their hero's pick, so the wait goes on without that player. A ruling that comes in time is rolled in the
hero's turn of a fight. One that comes later, or outside a fight, is rolled at once.
"""

from engine import actions as act
from engine import events as ev
from engine.combat import ideas as in_fights
from engine.combat import turns
from engine.expedition import ideas as in_scenes
from engine.game import Game, who
from engine.state import Hero
from engine.table import picking
from engine.terms import Ruling


def request(game: Game, seat: int, text: int) -> None:
    game.state.master.wishes[text], game.state.players[seat].words = seat, 0
    game.emit(ev.Requested(seat, text))
    game.emit(ev.GmNeeded("request", audience=ev.GM))
    if (hero := game.state.players[seat].hero) and picking.can_await_ruling(game, seat):
        picking.pick(game, seat, act.AwaitRuling(hero.uid))


def awaited_by(game: Game, seat: int) -> list[act.AwaitRuling]:
    """The pick that this player may keep. Once the GM has answered in words, they pick again."""
    hero = game.state.players[seat].hero
    if hero is None or not picking.can_await_ruling(game, seat):
        return []
    is_open = seat in game.state.master.wishes.values() or (game.fight and hero.uid in game.fight.rulings)
    return [act.AwaitRuling(hero.uid)] if is_open else []


def give(game: Game, hero: Hero, ruling: Ruling, *, is_move: bool) -> None:
    """A ruling that `is_move` answers a declaration, and so takes the hero's turn. Any other costs them nothing."""
    game.emit(ev.CheckCalled(who(hero), ruling.attribute, ruling.needs, ruling.threshold, ruling))
    if (fight := game.fight) is None:
        in_scenes.roll_ruling(game, hero, ruling)
        return
    waiting = act.AwaitRuling(hero.uid)
    is_paid = hero.uid in fight.unanswered
    if (
        is_move
        and not is_paid
        and (waiting in fight.plans.get(hero.uid, ()) or picking.can_await_ruling(game, hero.seat))
    ):
        fight.rulings[hero.uid] = ruling
        if waiting not in fight.plans.get(hero.uid, ()):
            game.state.picks[hero.seat] = [waiting]
        return
    if is_move and is_paid:
        fight.unanswered.remove(hero.uid)
    in_fights.roll_ruling(game, hero, ruling, turns.any_target(game, hero))
