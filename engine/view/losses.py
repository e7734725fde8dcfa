"""What an action would give up for good, so that its player can be asked first."""

from typing import Literal, NamedTuple

from engine import actions as act
from engine import orders
from engine.events import Who
from engine.game import Game, who
from engine.rules import kit
from engine.state import Hero
from engine.table import party, seats
from engine.table.waiting import rescues


class Loss(NamedTuple):
    kind: Literal["leave", "leave_last", "leave_hero", "let_go", "item", "turn_back", "ranking"]
    lives: tuple[Who, ...] = ()
    """Those who die of it, are left in danger, or leave the rankings."""
    healers: tuple[Who, ...] = ()
    """Those who could still save them."""
    item: str | None = None
    price: int = 0
    last_of_kind: bool = False
    """The hero has no other weapon, or armour, like it."""


def is_irreversible(game: Game, action: act.Action) -> bool:
    if isinstance(action, orders.ShiftWounds) and isinstance(hero := game.fighter(action.target), Hero):
        return hero.wounds + action.by >= hero.max_wounds and action.by > 0
    return action.irreversible or action == act.Propose("return")


def loss(game: Game, seat: int, action: act.Action) -> Loss | None:
    """For a legal action. None where its button says all that there is to say."""
    match action:
        case act.Leave() if game.state.expedition:
            hero = game.state.players[seat].hero
            if hero is None or not seats.hero_must_stay(game.state, seat):
                return Loss("leave")
            is_last = all(other is hero or other.seat not in game.state.seats for other in game.living)
            return Loss("leave_last") if is_last else Loss("leave_hero", (who(hero),))
        case act.LetGo():
            healers = dict.fromkeys(offer.seats[0] for offer in rescues(game))
            able = tuple(who(hero) for hero in game.standing if hero.seat in healers)
            return Loss("let_go", tuple(map(who, party.beyond_help(game))), able)
        case act.Sell():
            hero = game.hero(action.hero)
            owned = kit.owned_by(hero, action.item)
            price, worn = kit.price(game, owned), owned.uid in hero.equipped.values()
            alike = sum(game.item(other.item).kind == game.item(owned.item).kind for other in hero.items)
            return (
                Loss("item", item=owned.item, price=price, last_of_kind=worn and alike == 1)
                if worn or not price
                else None
            )
        case act.Propose(motion="return") if game.state.awake == [seat]:
            # With others present, the vote is the question.
            return Loss("turn_back")
        case act.Transfer() | act.Gift():
            unranked = game.state.standing.heroes
            if action.hero in unranked and action.to not in unranked:
                return Loss("ranking", (who(game.hero(action.to)),))
    return None
