"""This module writes the card's last lines: what the table is asked, what is at stake, and who is waited for."""

from engine import actions as act
from engine.content.base import MAX_HEROES
from engine.view import Phase, VoteView
from tgbot.ui.context import Context
from tgbot.ui.elements import lines
from tgbot.ui.parts import marks, picks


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


def _question(ui: Context, packed: bool) -> str | None:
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
    if view.awaits_ruling:
        return ui.html("card.awaits_ruling")
    if view.wait.is_for_rescuers:
        return ui.html("card.rescuers")
    if view.awaits_scene:
        return lines(ui.html("card.awaits_scene"), _rest_terms(ui))
    if view.phase == Phase.DOORS:
        if ui.trip.sphere_chance == 100:
            return lines(ui.html("card.sphere_is_sure"), _rest_terms(ui))
        return lines(
            None if packed else _one_more_room(ui) or ui.html("card.which_door"), _rest_terms(ui), _sensing(ui)
        )
    return lines(_stakes(ui), None if packed else _who_is_best(ui), _out_of_reach(ui), _sensing(ui))


def _one_more_room(ui: Context) -> str | None:
    """Names the dearest level that the loot would buy a lone hero."""
    shares = ui.trip.shares
    if len(shares) != 1 or not (hero := ui.view.hero_at(*shares)) or not (share := shares[hero.seat]):
        return None
    costs = [(cost, name) for name, cost in ui.view.sheet(hero.uid).upgrade_costs.items()]
    _, name = max((it for it in costs if it[0] <= share + hero.points), default=(0, None))
    return ui.html("card.doors", attribute=name, level=hero.attributes[name] + 1) if name else None


def _rest_terms(ui: Context) -> str | None:
    view, trip, price = ui.view, ui.trip, ui.trip.recruit_price
    if trip.in_camp and view.is_party:
        return ui.html("card.in_camp", recruit=price, loot=trip.loot)
    can_rest = act.Propose("rest") in view.offered(act.Propose)
    return ui.html("card.recruiting", price=price) if can_rest and price is not None else None


def is_about_scene(ui: Context) -> bool:
    """Tells whether the table is asked what to do in the open scene."""
    return bool(ui.view.offered(act.WalkOn) or ui.view.offered(act.Attempt))


def _stakes(ui: Context) -> str | None:
    """Tells what the buttons' marks leave out: the story, a complication, and what a meter does."""
    if not is_about_scene(ui) or (scene := ui.trip.scene) is None:
        return None
    teams = ui.trip.best_teams
    shown = [(scene.options[it.option], team) for it, team in teams.items() if isinstance(it, act.Attempt)]
    told = ui.html(
        "card.stakes",
        scene=scene,
        lost=marks.in_words(ui, scene.story.failure) if scene.story else "",
        won=marks.in_words(ui, scene.story.success) if scene.story else "",
        is_rolled=any(teams.values()),
        is_first=ui.trip.is_in_first_scene and ui.view.totals.started <= 1,
        has_price=any(option.stakes.failure for option, _ in shown),
        botch=next((team.odds.botch for option, team in shown if option.is_retry and team and team.odds), None),
    )
    at_stake = [*scene.toll, *(it for option, _ in shown for it in (*option.stakes.success, *option.stakes.failure))]
    meters = dict.fromkeys(it.key for it in at_stake if it.key and ui.view.texts.text(f"meters.{it.key}.text"))
    return lines(told, *(ui.html("card.meter_meaning", key=key) for key in meters))


def _who_is_best(ui: Context) -> str | None:
    """Tells whose odds are on the buttons, which have no room for names."""
    trip = ui.view.trip
    teams = trip.best_teams.items() if trip and trip.scene and ui.view.is_party else ()
    best = [team.hero for approach, team in teams if team and not approach.target]
    return ui.html("card.best", best=best[:1] if len(set(best)) == 1 else best) if best else None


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


def request(ui: Context) -> act.AnswerKnock | act.AnswerSeat | None:
    """Returns the action that would grant the request for a seat. The card shows one request at a time."""
    view = ui.view
    if view.at_the_door:
        return act.AnswerKnock(view.at_the_door[0], True)
    return act.AnswerSeat(view.seat_asked_by, True) if view.seat_asked_by else None


def told(ui: Context, due: float | None, *, packed: bool = False) -> str:
    """Tells what the table is asked, and of whom."""
    key = "card.knock" if isinstance(asked := request(ui), act.AnswerKnock) else "card.seat_request"
    who_asks = ui.html(key, seat=asked.seat, host=ui.view.host) if asked else None
    return lines(_question(ui, packed), picks.sides(ui), _waiting(ui, due), who_asks)
