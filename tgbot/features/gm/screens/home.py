"""The console's first page shows all that the players cannot see. Undo is here too."""

from engine import actions as act
from engine import events as ev
from engine import orders as gm
from engine.content.invented import IMPROVISED
from tgbot.features.gm.logic import is_own_doing
from tgbot.features.gm.screens import previews
from tgbot.features.gm.screens.fighters import foe_line
from tgbot.features.gm.screens.waits import wishes, with_waits
from tgbot.features.play import public as play
from tgbot.telegram import text
from tgbot.ui import operations, routes, story
from tgbot.ui.context import Context
from tgbot.ui.elements import Button, Rows, Screen, UndoLast, grid, lines, paragraphs, require
from tgbot.ui.parts import picks, roster
from tgbot.ui.registry import screen

PREVIEW_LIMIT = 900
NEWS_LINES = 6
NEWS_ACTIONS = 8
"""Picks tell nothing, so the last news may be a whole table of them ago."""
_NOT_NEWS = (ev.Told, ev.Tip, ev.Requested, ev.RoundBegan, ev.InitiativeRolled)


def _ahead(ui: Context) -> str:
    trip = ui.trip
    onward = not (ui.view.held or trip.fight or trip.returning or trip.in_finale)
    doors = trip.doors if onward and not (trip.scene or ui.gm.door_is_chosen) else {}
    beat = ui.gm.next_beat if onward and not ui.gm.by_hand else None
    return ui.html("console.ahead", doors=doors, beat=beat, queue=ui.gm.queue)


def _situation(ui: Context) -> str:
    view, trip = ui.view, ui.view.trip
    if trip is None:
        party = (ui.html("console.player", who=it.who, hero=it, timer=roster.timer(ui, it)) for it in view.heroes)
        values = {"empty": not view.seats, "manned": bool(view.heroes), "by_hand": ui.gm.by_hand}
        heading = ui.html("console.at_home", chosen=view.next_scenario, **values)
        return paragraphs(lines(heading, *party), ui.html("console.scenes", way=ui.gm.scenes))
    where = ui.html("console.where", scenario=trip.scenario, place=trip.place, depth=trip.at, linked=trip.is_linked)
    fighters = [*(roster.hero_line(ui, hero) for hero in view.heroes), *(foe_line(ui, foe) for foe in ui.gm.foes)]
    return paragraphs(lines(where, roster.status(ui)), lines(*fighters), _ahead(ui))


def _news(ui: Context) -> str | None:
    """Describes the table's last move, so that the GM need not change chats to see it."""
    for move in reversed(ui.records.moves_since(ui.view.serial - NEWS_ACTIONS + 1)):
        # The GM's own move comes as a notice, which leaves out only the scene that it opened.
        own = is_own_doing(move, ui.view.seat)
        entries = [e for e in move.entries() if isinstance(e.event, ev.SceneOpened) or not own]
        said = text.masked(lines(*(story.line(ui, e) for e in entries if not isinstance(e.event, _NOT_NEWS))))
        if said:
            latest = said.split("\n")[-NEWS_LINES:]
            grave = (text.plain(story.line(ui, e)) for e in entries if isinstance(e.event, ev.Fell | ev.Died))
            said = lines(*(it for it in grave if it not in latest), *latest)
            return ui.html("console.news", said=text.clip(said, PREVIEW_LIMIT))
        if own:
            break
    return None


def _picks(ui: Context) -> list[str]:
    made = {seat: steps for seat in ui.view.seats if (steps := ui.view.pick_of(seat))}
    return [ui.html("console.picked", seat=seat, said=picks.describe(ui, seat, steps)) for seat, steps in made.items()]


def _leave_buttons(ui: Context) -> Rows:
    """Whoever opened the table was given a hero, and as its GM may not want one."""
    return [[ui.button("only_run", action)] for action in ui.view.may(act.Leave)]


def _story_map(ui: Context) -> list[Button]:
    key = ui.view.trip.scenario if ui.view.trip else ui.view.next_scenario
    has_story = key and key != IMPROVISED and ui.gm.scenario(key)
    return [ui.button("story_map", operations.SendStoryMap())] if has_story else []


def _menu(ui: Context) -> Rows:
    view, button = ui.view, ui.button
    # A lone hero's pages open at once. Their routes name the hero, so they can never turn into another's.
    lone = view.in_room[0].uid if len(view.in_room) == 1 else None
    narrate = button("gm_narrate", routes.GmNarrate())
    heroes = button("gm_heroes", routes.GmHero(lone) if lone else routes.GmHeroes())
    timer = button("gm_timer", routes.GmTimer(lone) if lone else routes.GmTimers())
    whisper = button("gm_whisper", routes.GmWhisper())
    if view.trip:
        rows = [
            [button("gm_event", routes.GmEvents()), narrate, button("gm_check", routes.GmCheck())],
            [heroes, button("gm_foes", routes.GmFoes()), timer],
            [button("gm_scene", routes.GmScene()), whisper, button("gm_station", routes.GmStation())],
        ]
    else:
        rows = [[ui.button("depart", action, "primary")] for action in view.may(act.Depart)]
        rows += _leave_buttons(ui) if not view.totals.started else []
        rows += [play.scene_choice(ui, routes.Console()), [button("scenarios", routes.GmScenarios()), narrate]]
        rows += [[heroes, whisper, button("gm_prices", routes.GmPrices())]] if view.heroes else []
    pause = [] if view.paused else [ui.button("pause", gm.SetPause(True))]
    rows.append([*pause, button("gm_undo", routes.GmUndo()), button("settings", routes.Settings())])
    skip = [ui.button("skip", action, vote=bool(view.vote)) for action in view.may(act.Skip)]
    secrets = [button("gm_secrets", routes.GmSecrets())] if view.trip and view.is_party else []
    last = [
        button("invent", routes.GmNotebook()),
        *_story_map(ui),
        *secrets,
        *skip,
        button("refresh", routes.Console()),
    ]
    return [*rows, *grid(last, 2)]


@screen(routes.QuietConsole)
def quiet_console(ui: Context, _: routes.QuietConsole) -> Screen:
    view, requests = ui.view, wishes(ui)
    waiting = ui.html("console.waiting", seats=view.waiting_for, vote=view.vote, asleep=view.asleep)
    body = paragraphs(
        ui.html("console.title", title=ui.chat.title),
        _situation(ui),
        _news(ui),
        previews.upcoming(ui) if view.held else lines(*_picks(ui), waiting),
        requests.text,
    )
    return with_waits(ui, body, [*requests.rows, *_menu(ui)])


@screen(routes.Console)
def console(ui: Context, _: routes.Console) -> Screen:
    drawn = quiet_console(ui, routes.QuietConsole())
    if not (unanswered := list(ui.gm.wishes.items())):
        return drawn
    # Typed text answers the oldest request, so that an answer takes one message and no tap.
    how = ui.html("console.how_to_answer", seat=unanswered[0][1], in_full=False)
    return Screen(paragraphs(drawn.text, how), drawn.rows, asks=routes.GmAnswer(unanswered[0][0]))


@screen(routes.GmSecrets)
def all_secrets(ui: Context, _: routes.GmSecrets) -> Screen:
    known = {seat: play.word_secrets(ui, require(ui.view.secrets_of(seat))) for seat in ui.view.seats}
    told = (ui.html("console.secrets", seat=seat, said=said) for seat, said in known.items() if said)
    return Screen(paragraphs(*told) or ui.html("console.no_secrets"), [ui.back(routes.Console())])


@screen(routes.GmUndo)
def undo(ui: Context, _: routes.GmUndo) -> Screen:
    back = ui.back(routes.Console())
    if (move := ui.records.last_undoable()) is None:
        return Screen(ui.html("console.nothing_to_undo"), [back])
    preview = text.fit(story.gist(ui, move, ev.GM), PREVIEW_LIMIT)
    confirm = ui.button("undo_now", UndoLast(), "danger")
    return Screen(paragraphs(ui.html("console.undo", seat=move.seat), preview), [[confirm], back])


@screen(routes.GmScenarios)
def scenarios(ui: Context, route: routes.GmScenarios) -> Screen:
    """Draws the players' list of scenarios, and under it how the chosen one begins."""
    listed = play.story_list(ui, route.page, routes.GmScenarios)
    chosen = ui.gm.scenario(ui.view.next_scenario or "")
    about = ui.html("console.scenario", scenario=chosen, intro=True) if chosen else ui.html("console.choose")
    return Screen(paragraphs(listed.text, about), listed.rows)


@screen(routes.GmSeat)
def seat(ui: Context, _: routes.GmSeat) -> Screen:
    others = (ui.button("player", gm.HandSeat(seat), seat=seat) for seat in ui.view.seats if seat != ui.view.seat)
    give_up = ui.button("give_seat_up", gm.HandSeat(None), "danger")
    rows = [*grid(others, 2), [give_up], *_leave_buttons(ui), ui.back(routes.Settings())]
    return Screen(ui.html("console.seat"), rows)
