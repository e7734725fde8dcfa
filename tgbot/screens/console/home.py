"""The console's first page, with all that the players cannot see; undo; and the table's switches."""

from typing import get_args

from engine import actions as act
from engine import codec, legal
from engine import events as ev
from engine import orders as gm
from engine.expedition import travel
from engine.game import who
from engine.rules import damage
from engine.state import CalledCheck, Foe, Pace, load_state
from tgbot.screens import menus, roster, story, text
from tgbot.screens.console import previews
from tgbot.screens.console.waits import wishes, with_waits
from tgbot.screens.parts import Button, Look, Rows, Screen, found, grid, lines, paragraphs, screen
from tgbot.tables.table import entries_of

PREVIEW_LIMIT = 900
NEWS_LINES = 6
NEWS_ACTIONS = 3
_NOT_NEWS = (ev.Told, ev.Tip, ev.Requested, ev.RoundBegan, ev.InitiativeRolled)


def foe_line(look: Look, foe: Foe, *, stats: bool = False) -> str:
    locked = damage.invulnerable(look.game, foe)
    game, enemy = look.game, look.game.enemy(foe)
    strikes = round(game.tuning.boss_strikes[max(1, len(game.living)) - 1]) if enemy.boss else 1
    return look.html("console.foe", foe=foe, who=who(foe), locked=locked, enemy=stats and enemy, strikes=strikes)


def _ahead(look: Look) -> str:
    game, trip = look.game, look.game.trip
    queue = ["check" if isinstance(entry, CalledCheck) else entry.kind for entry in look.state.queue]
    onward = not (look.state.held or trip.fight or trip.returning or trip.stage is not None)
    doors = trip.node.doors if onward and not (trip.scene or trip.heading) else []
    beat = travel.next_beat(game, due_only=False) if onward else None
    if beat and trip.scene and trip.scene.path == f"beats.{beat}":
        beat = None
    return look.html("console.ahead", doors=doors, beat=beat, queue=queue)


def _situation(look: Look) -> str:
    game, trip = look.game, look.state.expedition
    if trip is None:
        party = (
            look.html("console.player", who=who(hero), hero=hero, timer=roster.timer(look, hero))
            for hero in game.heroes
        )
        chosen, empty = look.state.next_scenario, not look.state.seats
        return lines(look.html("console.at_home", chosen=chosen, empty=empty, manned=bool(game.heroes)), *party)
    where = look.html("console.where", scenario=trip.scenario, place=trip.place, depth=trip.at)
    bodies = (roster.hero_line(look, hero) for hero in game.heroes)
    return paragraphs(
        lines(where, roster.status(look)), lines(*bodies, *(foe_line(look, foe) for foe in game.foes)), _ahead(look)
    )


def _news(look: Look) -> str | None:
    """The table's last move, so that the GM need not change chats to see it."""
    for row in reversed(list(look.hands.store.history.since(look.table.id, look.state.serial - NEWS_ACTIONS + 1))):
        # The GM's own move comes as a notice, which leaves out only the scene that it opened.
        own = row.seat == look.seat
        entries = [e for e in entries_of(row) if isinstance(e.event, ev.SceneOpened) or not own]
        said = text.plain(lines(*(story.line(look, e) for e in entries if not isinstance(e.event, _NOT_NEWS))))
        if said:
            return look.html("console.news", said=text.clip(lines(*said.split("\n")[-NEWS_LINES:]), PREVIEW_LIMIT))
        if own:
            break
    return None


def _step_back(look: Look) -> Rows:
    """Whoever opened the table was given a hero, and as its GM may not want one."""
    return [[look.do("only_run", action)] for action in look.may(act.Leave)]


def _hold(look: Look) -> Button:
    on = look.state.master.holds_scenes
    return look.do("hold", gm.SetHold(not on), on=on)


def _menu(look: Look) -> Rows:
    state = look.state
    if state.expedition:
        rows = [
            [look.to("gm_event", "event"), look.to("gm_narrate", "narrate"), look.to("gm_check", "check")],
            [look.to("gm_heroes", "heroes"), look.to("gm_foes", "foes"), look.to("gm_timer", "timers")],
            [look.to("gm_scene", "scene"), look.to("gm_whisper", "whisper"), look.to("gm_station", "station")],
        ]
    else:
        rows = [[look.do("depart", action, "primary")] for action in look.may(act.Depart)]
        rows += _step_back(look) if not state.totals.started else []
        rows.append([_hold(look)])
        rows.append([look.to("scenarios", "plots"), look.to("gm_narrate", "narrate")])
        if look.game.heroes:
            rows.append(
                [look.to("gm_heroes", "heroes"), look.to("gm_whisper", "whisper"), look.to("gm_prices", "prices")]
            )
    pause = [] if state.master.paused else [look.do("pause", gm.SetPause(True))]
    rows.append([*pause, look.to("gm_undo", "undo"), look.to("gm_table", "gmtable")])
    skip = [look.do("gm_skip", action, vote=bool(state.vote)) for action in look.may(act.Skip)]
    return [*rows, [*skip, look.to("refresh", "gm")]]


@screen("gm", "gm")
def console(look: Look) -> Screen:
    state, requests = look.state, wishes(look)
    waiting = look.html("console.waiting", seats=legal.waiting_for(look.game), vote=state.vote, asleep=state.asleep)
    body = paragraphs(
        look.html("console.title", title=look.table.title),
        _situation(look),
        _news(look),
        previews.upcoming(look) if state.held else waiting,
        requests.text,
    )
    return with_waits(look, body, [*requests.rows, *_menu(look)])


@screen("undo", "gm", then="gm")
def undo(look: Look) -> Screen:
    history = look.hands.store.history
    last = history.last_undo(look.table.id)
    if last is None:
        return Screen(look.html("console.nothing_to_undo"), [look.back("gm")])
    row = found(history.since(look.table.id, last[0]))
    entries = entries_of(row, codec.load_events(row.events), ev.GM)
    # What weighs most goes first, since a long action's preview is cut.
    told = sorted(entries, key=lambda entry: not isinstance(entry.event, ev.Died | ev.SceneOpened))
    said = (story.line(look, entry) for entry in told if not isinstance(entry.event, ev.Told | ev.Tip))
    action = codec.load_action(row.action)
    preview = text.fit(lines(*said), PREVIEW_LIMIT) or look.html("console.unseen", tag=action.__struct_config__.tag)
    confirm = look.do("undo_now", gm.Undo(load_state(last[1])), "danger")
    return Screen(paragraphs(look.html("console.undo", seat=row.seat), preview), [[confirm], look.back("gm")])


@screen("gmtable", "gm")
def table_switches(look: Look) -> Screen:
    state, master = look.state, look.state.master
    rows = [
        [_hold(look)],
        [look.do("targeting", gm.SetTargeting(not master.picks_targets), on=master.picks_targets)],
        [look.do("pace", act.SetPace(pace), pace=pace) for pace in get_args(Pace) if pace != state.pace],
        [look.to("scenarios", "plots"), look.to("uploads", "uploads")],
        [look.to("settings", "settings"), look.to("gm_seat", "seat")],
        [look.run("gm_tables", "tables"), *look.back("gm")],
    ]
    return Screen(look.html("console.table", pace=state.pace), rows)


@screen("plots", "gm")
def plots(look: Look) -> Screen:
    """The players' list of scenarios, and under it how the chosen one begins."""
    listed, chosen = menus.scenarios(look), look.game.content.scenarios.get(look.state.next_scenario or "")
    about = look.html("console.scenario", scenario=chosen, intro=True) if chosen else look.html("console.choose")
    return Screen(paragraphs(listed.text, about), listed.rows)


@screen("seat", "gm")
def seat(look: Look) -> Screen:
    heirs = (look.do("hand_seat", gm.HandSeat(seat), seat=seat) for seat in look.state.seats if seat != look.seat)
    give_up = look.do("give_seat_up", gm.HandSeat(None), "danger")
    return Screen(look.html("console.seat"), [*grid(heirs, 2), [give_up], *_step_back(look), look.back("gmtable")])
