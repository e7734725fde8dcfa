"""The console's first page, with all that the players cannot see, and the table's switches."""

from engine import actions as act
from engine import codec
from engine import orders as gm
from engine.combat import enemies, rounds
from engine.expedition import travel
from engine.game import who
from engine.state import CalledCheck, load_state
from tgbot.screens import roster, story, text
from tgbot.screens.parts import Button, Look, Rows, Screen, found, grid, lines, paragraphs, screen
from tgbot.tables.table import entries_of

PREVIEW_LIMIT = 900
REQUEST_LIMIT = 300


def foe_line(look: Look, uid: int) -> str:
    foe = look.game.foe(uid)
    return look.html("console.foe", foe=foe, who=who(foe), enemy=look.game.enemy(foe))


def _ahead(look: Look) -> str:
    game, trip = look.game, look.game.trip
    doors = [trip.heading] if trip.heading else [] if trip.scene or trip.fight or trip.returning else trip.node.doors
    queue = ["check" if isinstance(entry, CalledCheck) else entry.kind for entry in look.state.queue]
    return look.html("console.ahead", doors=doors, beat=travel.next_beat(game, due_only=False), queue=queue)


def _situation(look: Look) -> str:
    game, trip = look.game, look.state.expedition
    if trip is None:
        chosen = look.state.next_scenario
        party = (look.html("console.player", seat=hero.seat, who=who(hero), hero=hero) for hero in game.heroes)
        return lines(look.html("console.at_home", chosen=chosen), *party)
    where = look.html("console.where", scenario=trip.scenario, place=trip.place, depth=trip.at, phase=look.state.phase)
    bodies = (roster.hero_line(look, hero) for hero in game.heroes)
    return paragraphs(
        lines(where, roster.status(look)), lines(*bodies, *(foe_line(look, foe.uid) for foe in game.foes)), _ahead(look)
    )


def _awaited(look: Look) -> tuple[list[str], Rows]:
    """Whatever the table waits for from the GM."""
    state, notes, rows = look.state, [], []
    if state.master.paused:
        notes.append(look.html("console.paused"))
        rows.append([look.do("resume", gm.SetPause(False), "primary")])
    if state.held:
        notes.append(look.html("console.held"))
        rows.append([look.do("continue", gm.Continue(), "primary")])
    if foe := rounds.awaiting_target(look.game):
        notes.append(look.html("console.pick_target", who=who(foe)))
        targets = enemies.reachable(look.game, foe)
        rows += grid((look.do("on_target", gm.PickTarget(hero.uid), who=who(hero)) for hero in targets), 3)
    for seat, text_id in state.master.requests.items():
        notes.append(look.html("console.request", seat=seat, wish=text.clip(look.v.free_text(text_id), REQUEST_LIMIT)))
        row = [look.do("allow", gm.Answer(seat, True), "success", seat=seat), look.do("deny", gm.Answer(seat, False))]
        hero = state.players[seat].hero
        rows.append(row + ([look.to("gm_check", f"check-{hero.uid}")] if hero and state.expedition else []))
    return [*notes], rows


@screen("gm", "gm")
def console(look: Look) -> Screen:
    state = look.state
    notes, rows = _awaited(look)
    if state.expedition:
        rows.append([look.to("gm_event", "event"), look.to("gm_narrate", "narrate"), look.to("gm_check", "check")])
        rows.append([look.to("gm_heroes", "heroes"), look.to("gm_foes", "foes"), look.to("gm_timer", "timers")])
        rows.append([look.to("gm_whisper", "whisper"), look.to("gm_station", "station"), look.to("gm_undo", "undo")])
    else:
        rows += [[look.do("depart", action, "primary")] for action in look.may(act.Depart)]
        rows.append([look.to("scenarios", "scenarios"), look.to("gm_narrate", "narrate")])
        rows.append([look.to("gm_heroes", "heroes"), look.to("gm_prices", "prices"), look.to("gm_undo", "undo")])
    pause = [] if state.master.paused else [look.do("pause", gm.SetPause(True))]
    rows.append([*pause, *(look.do("gm_skip", action) for action in look.may(act.Skip))])
    rows.append([look.to("gm_table", "gmtable"), look.to("refresh", "gm")])
    title = look.html("console.title", title=look.table.title)
    return Screen(paragraphs(title, _situation(look), lines(*notes)), rows)


@screen("undo", "gm")
def undo(look: Look) -> Screen:
    history = look.hands.store.history
    last = history.last_undo(look.table.id)
    if last is None:
        return Screen(look.html("console.nothing_to_undo"), [look.back("gm")])
    row = found(history.since(look.table.id, last[0]))
    said = (story.line(look, entry) for entry in entries_of(row, codec.load_events(row.events)))
    preview = text.fit(lines(*said), PREVIEW_LIMIT)
    confirm = look.do("undo_now", gm.Undo(load_state(last[1])), "danger")
    return Screen(paragraphs(look.html("console.undo", seat=row.seat), preview), [[confirm], look.back("gm")])


@screen("gmtable", "gm")
def table_switches(look: Look) -> Screen:
    master = look.state.master
    rows = [
        [look.do("hold", gm.SetHold(not master.holds_scenes), on=master.holds_scenes)],
        [look.do("targeting", gm.SetTargeting(not master.picks_targets), on=master.picks_targets)],
        [look.to("scenarios", "scenarios"), look.to("uploads", "uploads")],
        [look.to("settings", "settings"), look.to("gm_seat", "seat")],
        [look.run("gm_tables", "tables"), *look.back("gm")],
    ]
    return Screen(look.html("console.table"), rows)


@screen("seat", "gm")
def seat(look: Look) -> Screen:
    others = [seat for seat in look.state.seats if seat != look.seat]
    buttons: list[Button] = [look.do("hand_seat", gm.HandSeat(seat), seat=seat) for seat in others]
    give_up = look.do("give_seat_up", gm.HandSeat(None), "danger")
    return Screen(look.html("console.seat"), [*grid(buttons, 2), [give_up], look.back("gmtable")])
