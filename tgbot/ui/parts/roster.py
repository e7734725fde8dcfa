"""This module writes the card's foot: the expedition's numbers, the party, the enemies, and who is waited for."""

from typing import Literal

from engine import actions as act
from engine.content.base import MAX_HEROES
from engine.events import Who
from engine.view import FoeView, HeroView, Phase, VoteView
from tgbot.ui.context import Context
from tgbot.ui.elements import lines, require
from tgbot.ui.parts import foes, marks, picks

MOST_HEARTS = 8
_STEPS = {"passed": "●", "failed": "○", "chosen": "◆", "ahead": "·"}

Detail = Literal["full", "brief", "packed"]
"""`brief` counts statuses where it would name them. `packed` also puts the heroes side by side."""


def hearts(wounds: int, most: int, *, crowded: bool = False) -> str:
    """Shows health as a row of hearts, or as a number where the row would wrap, as it does beside a player's name."""
    left = max(0, most - wounds)
    heart = "❤️" if 2 * left > most else "💔" if left else "🖤"
    return f"{heart}\u00a0{left}/{most}" if crowded or most > MOST_HEARTS else "❤️" * left + "🖤" * (most - left)


def status(ui: Context, detail: Detail = "full") -> str:
    trip = ui.trip
    story = "".join(_STEPS[step] for step in trip.progress)
    chance = trip.sphere_chance
    first = None if chance is None else trip.first_sphere_room
    chance = None if first and detail != "full" else chance
    return ui.html(
        "card.status", chance=chance, first=first, loot=trip.loot, story=story, meters=trip.meters, trip=trip
    )


def hero_line(ui: Context, hero: HeroView, detail: Detail = "full") -> str:
    health = hearts(hero.wounds, hero.max_wounds, crowded=ui.chat.is_group)
    picked = hero.has_turn and (hero.has_order or hero.seat in ui.view.wait.picked)
    ward = ui.view.who(hero.covers) if hero.covers else None
    values = {"picked": picked, "ward": ward, "deadline": timer(ui, hero), "detail": detail}
    return ui.html("card.hero", hero=hero, hearts=health, **values)


def timer(ui: Context, hero: HeroView) -> str | None:
    if hero.seconds_left is None:
        return None
    if ui.view.clocks_stopped or not ui.chat.reachable:
        return ui.html("card.timer_stopped", seconds=hero.seconds_left)
    return ui.html("card.timer", deadline=ui.deadline(ui.chat.acted_at + hero.seconds_left))


def fighters(ui: Context, detail: Detail = "full") -> str:
    """Lists the heroes and the enemies, in the order of turns once there is one."""
    fight = ui.view.fight
    rows = {hero.uid: hero_line(ui, hero, detail) for hero in ui.view.heroes}
    if detail == "packed":
        # Whoever bleeds keeps a line.
        upright = [hero.uid for hero in ui.view.heroes if hero.health != "bleeding"]
        beside = [uid for uid in dict.fromkeys([*(fight.order if fight else ()), *upright]) if uid in upright]
        shared = " · ".join(rows.pop(uid) for uid in beside)
        rows |= dict.fromkeys(beside[:1], shared)
    rows |= {
        pack[0].who.uid: _pack_line(ui, pack, brief=detail != "full") for pack in foes.packs(ui, by_distance=False)
    }
    order = [uid for uid in fight.order if uid in rows] if fight else []
    heading = ui.html("card.round", round=fight.round, trip=ui.trip) if fight and fight.round else None
    return lines(heading, *(rows[uid] for uid in dict.fromkeys([*order, *rows])))


def _pack_line(ui: Context, pack: list[FoeView], *, brief: bool) -> str:
    foe, counted = pack[0], None
    if foe.wounds is not None and foe.max_wounds:
        counted = hearts(foe.wounds, foe.max_wounds, crowded=True)
    values = {"others": [it.who for it in pack[1:]], "plan": foes.plain_intent(ui, pack), "brief": brief}
    return lines(ui.html("card.foe", foe=foe, hearts=counted, **values), foes.announced_move(ui, foe))


def _vote(ui: Context, vote: VoteView) -> str:
    def voters(choice: int) -> list[str]:
        return [ui.words.player(seat) for seat, ballot in vote.ballots.items() if ballot == choice]

    if not vote.splits:
        return ui.html("card.vote", motion=vote.motion, ayes=voters(1), noes=voters(0))
    splits = (
        ui.html("card.split", number=n + 1, shares=shares_text(ui, shares), voters=voters(n), by_part=vote.by_part)
        for n, shares in enumerate(vote.splits)
    )
    odd = not vote.by_part and ui.view.pot % len(vote.splits[0])
    needed = ui.html("card.split_majority", majority=vote.majority) if len(vote.splits) > 1 else None
    return lines(ui.html("card.splitting", pot=ui.view.pot, odd=odd, by_part=vote.by_part), *splits, needed)


def shares_text(ui: Context, shares: tuple[tuple[int, int], ...]) -> str:
    return ", ".join(f"{ui.words.name(ui.view.who(uid))} {points}" for uid, points in shares if points)


def _question(ui: Context, detail: Detail) -> str | None:
    view = ui.view
    if view.halted:
        return ui.html("card.paused" if view.paused else "card.held") if view.gm_seat else None
    if doomed := [hero for hero in view.heroes if hero.doomed]:
        return ui.html("card.last_word", who=doomed[0].who)
    if view.vote:
        return _vote(ui, view.vote)
    if view.fight and view.fight.gm_picks_target:
        return ui.html("card.gm_targets")
    if view.trip and not view.standing and any(hero.seconds_left is not None for hero in view.heroes):
        return ui.html("card.all_down", gm=view.gm_seat)
    if view.phase == Phase.RESCUE:
        return ui.html("card.rescue", means=bool(view.waiting_for))
    if view.wait.is_for_rescuers:
        return ui.html("card.rescuers")
    if view.awaits_scene:
        return lines(ui.html("card.awaits_scene"), _rest_terms(ui))
    if view.phase == Phase.DOORS:
        return lines(None if detail == "packed" else _one_more_room(ui), _rest_terms(ui), _sensing(ui))
    return lines(_story_stakes(ui), None if detail == "packed" else _who_is_best(ui), _out_of_reach(ui), _sensing(ui))


def _one_more_room(ui: Context) -> str:
    """Asks whether to go on, and names the dearest level that the loot would buy a lone hero."""
    shares, level = ui.trip.shares, None
    least, most = min(shares.values(), default=0), max(shares.values(), default=0)
    if len(shares) == 1 and most and (hero := ui.view.hero_at(*shares)):
        costs = [(cost, name) for name, cost in ui.view.sheet(hero.uid).upgrade_costs.items()]
        if affordable := [it for it in costs if it[0] <= most + hero.points]:
            name = max(affordable)[1]
            level = name, hero.attributes[name] + 1
    return ui.html("card.doors", least=least, most=most, level=level, shared=len(shares) > 1)


def _rest_terms(ui: Context) -> str | None:
    view, trip = ui.view, ui.trip
    healing, recruit = trip.rest_healing, trip.recruit_price
    if trip.in_camp and view.is_party:
        return ui.html("card.in_camp", recruit=recruit, loot=trip.loot)
    if act.Propose("rest") not in view.offered(act.Propose) or not (healing or recruit is not None):
        return None
    healed = [(view.who(uid), wounds) for uid, wounds in healing.items() if wounds]
    return ui.html("card.rest_terms", cost=view.tuning.rest_sphere_cost, healed=healed, hurt=healing, recruit=recruit)


def _story_stakes(ui: Context) -> str | None:
    scene = ui.trip.scene if ui.view.offered(act.WalkOn) else None
    if scene is None or scene.story is None:
        return ui.html("card.choice") if scene and scene.is_choice else None
    return ui.html("card.story_stakes", won=marks.of(ui, scene.story.success), lost=marks.of(ui, scene.story.failure))


def _who_is_best(ui: Context) -> str | None:
    """Tells whose odds are on the buttons, which have no room for names."""
    trip, best = ui.view.trip, dict[str, Who]()
    for approach, team in trip.best_teams.items() if trip and trip.scene and ui.view.is_party else ():
        if team and isinstance(approach, act.Attempt):
            best.setdefault(require(require(ui.trip.scene).options[approach.option].attribute), team.hero)
    return ui.html("card.best", best=best.items()) if best else None


def _sensing(ui: Context) -> str | None:
    trip = ui.view.trip
    return ui.html("card.sensing", heroes=trip.sensing) if trip and not trip.fight and trip.sensing else None


def _out_of_reach(ui: Context) -> str | None:
    trip = ui.view.trip
    if not (trip and not trip.fight and not trip.called and trip.scene and trip.out_of_reach):
        return None
    told = (
        ui.html("card.locked", label=ui.words.say(trip.scene.options[key].label), terms=terms)
        for key, terms in trip.out_of_reach.items()
    )
    return lines(*told, ui.html("card.boost_hint") if ui.chat.is_group and trip.boosts else None)


def _waiting(ui: Context, due: float | None) -> str | None:
    view = ui.view
    if view.asleep:
        players = [(ui.words.mention if it in view.seats else ui.words.player)(it) for it in view.missed[:MAX_HEROES]]
        return ui.html("card.asleep", players=players, seconds=view.deserted_seconds)
    if not ui.chat.is_group or not (seats := [seat for seat in view.waiting_for if seat in view.seats]):
        return None
    named = [(ui.words.mention if seat in ui.called else ui.words.player)(seat) for seat in seats]
    deadline, is_closing = ui.deadline(due) if due else None, view.vote or view.wait.is_last_call
    return ui.html("card.waiting", players=named, deadline=deadline, is_closing=is_closing)


def stragglers(ui: Context) -> list[int]:
    """Returns those who were left in the Hub, for as long as the party is in its first room."""
    trip = ui.view.trip
    return trip.stayed if trip and len(trip.nodes) <= 2 and not trip.fight and ui.view.has_free_seat else []


def asking(ui: Context, due: float | None, detail: Detail = "full") -> str:
    """Tells what the table is asked, and of whom."""
    asked_by = ui.view.seat_asked_by
    request = ui.html("card.seat_request", seat=asked_by, host=ui.view.host) if asked_by else None
    return lines(_question(ui, detail), picks.sides(ui), _waiting(ui, due), request)


def party(ui: Context, detail: Detail) -> str:
    fight = ui.view.fight
    return lines(None if fight and fight.round else status(ui, detail), fighters(ui, detail))
