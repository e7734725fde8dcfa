"""The foot of the card: the expedition's numbers, the party, the enemies, and who is waited for."""

from engine import legal, view
from engine.combat import rounds
from engine.events import Who
from engine.expedition import rest, scenes
from engine.game import who
from engine.phases import Phase
from engine.rules import tallies, using
from engine.state import Hero
from engine.table import pace
from tgbot.screens.parts import Look, lines, paragraphs

MOST_HEARTS = 8


def hearts(wounds: int, most: int, *, crowded: bool = False) -> str:
    """In a group a line also holds the player's name, and a row of hearts would wrap on a phone."""
    left = max(0, most - wounds)
    heart = "❤️" if 2 * left > most else "💔" if left else "🖤"
    return f"{heart}\u00a0{left}/{most}" if crowded or most > MOST_HEARTS else "❤️" * left + "🖤" * (most - left)


def status(look: Look) -> str:
    game, trip = look.game, look.game.trip
    story = "".join({True: "●", False: "○", None: "·"}[trip.story.get(beat)] for beat in game.scenario.beats)
    meters = [(meter, trip.marks.get(key, 0)) for key, meter in game.scenario.meters.items()]
    chance = None if trip.fight or trip.stage is not None or trip.returning else tallies.sphere_chance(game)
    first = None if chance is None else tallies.first_sphere_room(game)
    return look.html("card.status", chance=chance, first=first, loot=trip.loot, story=story, meters=meters)


def hero_line(look: Look, hero: Hero, *, brief: bool = False) -> str:
    game, fight = look.game, look.game.fight
    return look.html(
        "card.hero",
        hero=hero,
        who=who(hero),
        hearts=hearts(hero.wounds, hero.max_wounds, crowded=look.table.is_group),
        current=bool(fight and fight.turn and fight.turn.uid == hero.uid),
        fled=bool(fight and hero.uid in fight.fled),
        engaged=bool(game.engaged_with(hero)),
        away=look.state.players[hero.seat].away,
        deadline=timer(look, hero),
        brief=brief,
    )


def timer(look: Look, hero: Hero) -> str | None:
    if hero.timer is None:
        return None
    left = hero.timer.due - look.state.now
    if pace.is_frozen(look.state) or look.table.reach != "open":
        return look.html("card.timer_stopped", seconds=left)
    return look.html("card.timer", deadline=look.deadline(look.table.acted_at + left))


def alike(look: Look) -> list[list[view.FoeView]]:
    """Enemies that the party could not tell apart but for their numbers."""
    packs: dict[view.FoeView, list[view.FoeView]] = {}
    for foe in view.foes(look.game):
        packs.setdefault(foe._replace(who=Who(0, foe.who.key)), []).append(foe)
    return list(packs.values())


def _pack_line(look: Look, pack: list[view.FoeView], *, brief: bool) -> str:
    foe, counted = pack[0], None
    if foe.wounds is not None and foe.max_wounds:
        counted = hearts(foe.wounds, foe.max_wounds, crowded=look.table.is_group)
    opponents = [look.v.name(who(hero)) for hero in look.game.heroes if hero.uid in foe.engaged]
    return look.html(
        "card.foe", foe=foe, hearts=counted, opponents=opponents, others=[it.who for it in pack[1:]], brief=brief
    )


def fighters(look: Look, *, brief: bool = False) -> str:
    """In the order of turns, once there is one."""
    game, fight = look.game, look.game.fight
    rows = {hero.uid: hero_line(look, hero, brief=brief) for hero in game.heroes}
    rows |= {pack[0].who.uid: _pack_line(look, pack, brief=brief) for pack in alike(look)}
    order = [uid for uid in fight.order if uid in rows] if fight else []
    heading = look.html("card.round", round=fight.round) if fight and fight.round else None
    return lines(heading, *(rows[uid] for uid in dict.fromkeys([*order, *rows])))


def _vote(look: Look) -> str:
    vote = look.state.vote
    assert vote is not None
    voters = {n: [look.v.player(s) for s, ballot in vote.ballots.items() if ballot == n] for n in range(8)}
    if not vote.splits:
        return look.html("card.vote", motion=vote.motion, ayes=voters[1], noes=voters[0])
    splits = (
        look.html("card.split", number=n + 1, shares=shares_text(look, shares), voters=voters[n])
        for n, shares in enumerate(vote.splits)
    )
    return lines(look.html("card.splitting", pot=look.state.pot, odd=look.state.pot % len(vote.splits[0])), *splits)


def shares_text(look: Look, shares: tuple[tuple[int, int], ...]) -> str:
    heroes = {player.hero.uid: player.hero for player in look.state.players.values() if player.hero}
    return ", ".join(f"{look.v.name(who(heroes[uid]))} {points}" for uid, points in shares if points)


def _question(look: Look) -> str | None:
    state, game = look.state, look.game
    if state.master.paused or state.held:
        return look.html("card.paused" if state.master.paused else "card.held")
    if doomed := [hero for hero in game.heroes if hero.doom]:
        return look.html("card.last_word", who=who(doomed[0]))
    if state.vote:
        return _vote(look)
    if rounds.awaiting_target(game):
        return look.html("card.gm_targets")
    if state.phase == Phase.RESCUE:
        return look.html("card.rescue", means=bool(legal.waiting_for(game)))
    if state.phase == Phase.REST:
        return look.html("card.resting", threat=rest.threat_chance(game))
    if state.phase == Phase.DOORS:
        danger = any(view.senses_danger(game, door) for door in game.trip.node.doors)
        tired = rest.can_rest(game) and any(hero.wounds > 1 for hero in game.standing)
        return look.html("card.doors", danger=danger, rest_cost=game.tuning.rest_sphere_cost if tired else None)
    return _out_of_reach(look)


def _out_of_reach(look: Look) -> str | None:
    game, trip = look.game, look.state.expedition
    if not (trip and trip.scene and not trip.fight and not trip.called and (locked := scenes.out_of_reach(game))):
        return None
    options = game.scene(trip.scene.path).options
    helped = look.table.is_group and any(using.boosts(game, hero) for hero in game.standing)
    told = (
        look.html("card.locked", label=look.v.say(options[key].label), terms=terms) for key, terms in locked.items()
    )
    return lines(*told, look.html("card.boost_hint") if helped else None)


def _waiting(look: Look, due: float | None) -> str | None:
    state = look.state
    if state.asleep:
        return look.html("card.asleep")
    seats = legal.waiting_for(look.game)
    if not seats or not look.table.is_group:
        return None
    hero = rounds.current_hero(look.game)
    kind = "vote" if state.vote else "turn" if hero else "lead" if seats == (state.leader,) else "wait"
    deadline = look.deadline(due) if due else None
    return look.html(f"card.waiting.{kind}", players=look.v.mentions(seats), who=hero and who(hero), deadline=deadline)


def asking(look: Look, due: float | None) -> str:
    """What the table is asked, and of whom."""
    asked_by = look.state.master.asked_by
    request = look.html("card.seat_request", seat=asked_by, host=look.state.host) if asked_by else None
    return lines(_question(look), _waiting(look, due), request)


def party(look: Look, *, brief: bool = False) -> str:
    """`brief` leaves out statuses, for when they would crowd fighters off the card."""
    return (paragraphs if look.game.fight else lines)(status(look), fighters(look, brief=brief))
