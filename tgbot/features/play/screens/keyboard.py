"""The shared card's buttons are laid out here. The usual choice is one tap, and any other legal one is a menu away."""

from msgspec.structs import replace

from engine import actions as act
from engine import orders as gm
from engine.view import AT_HOME, Phase, SharedMove, Signs, Stakes, VoteView
from tgbot.features.declarations import public as declarations
from tgbot.features.play.screens import elsewhere, hub, party_keys, questions, turn_keys
from tgbot.ui import operations, routes
from tgbot.ui.context import Context
from tgbot.ui.elements import Button, Rows, grid, require
from tgbot.ui.parts import asking, labels, marks

FINDS_ON_CARD = 2
RESCUES_ON_CARD = 6


def rows(ui: Context) -> Rows:
    view = ui.view
    found = grid(labels.sacrifice(ui, action) for action in view.offered(act.Sacrifice)[:RESCUES_ON_CARD])
    found += [[ui.button("succumb", action)] for action in view.offered(act.Succumb)]
    in_turn = bool(view.fight) and any(hero.has_turn for hero in view.heroes) and not view.halted
    if view.vote:
        found = _vote(ui, view.vote) + found
    elif in_turn:
        found = (party_keys.rows(ui) if view.is_party else turn_keys.rows(ui, require(view.fighter))) + found
    else:
        saving = (labels.use(ui, action, name_user=True) for action in view.offered(act.Use)[:RESCUES_ON_CARD])
        found = grid(saving) + (hub.card_rows(ui) if view.phase in AT_HOME else _way_forward(ui)) + found
    return found + _extras(ui) + _seats(ui) + [_browsing(ui, in_turn=in_turn)]


def _seats(ui: Context) -> Rows:
    view, found = ui.view, []
    if view.asleep:
        found += _sleeping(ui)
    elif view.on_autopilot or (view.away and not view.trip):
        found.append([ui.button("wake", act.Wake())])
    elif asking.stragglers(ui):
        found.append([ui.button("catch_up", act.Join())])
    if view.gm_seat:
        key, order = ("resume", gm.SetPause(False)) if view.paused else ("continue", gm.Continue())
        go_on = [ui.button(key, order, "primary")] if view.halted else []
        found.append([*go_on, ui.button("console", routes.Console())])
    if view.waits_for_gm:
        found.append([ui.button("dismiss_gm", act.DismissGm())])
    if request := asking.request(ui):
        grant = ui.button("grant_seat", request, "success")
        found.append([grant, ui.button("refuse_seat", replace(request, granted=False))])
    return found


def _sleeping(ui: Context) -> Rows:
    missed, seats = set(ui.view.missed), set(ui.view.seats)
    found = [[ui.button("wake", act.Wake(), "primary")]] if missed & seats else []
    found += [[ui.button("come_back", act.Join(), "primary")]] if missed - seats else []
    return found + [[ui.button("bring_home", act.BringHome())]] * ui.chat.is_group


def _browsing(ui: Context, *, in_turn: bool) -> list[Button]:
    view = ui.view
    if not view.seats and not view.trip:
        row = [ui.button("rules", routes.Rules())]
    elif view.trip and view.is_party:
        own = ui.button("other_move", routes.Turn()) if in_turn else ui.button("hero", routes.Hero())
        row = [own, ui.button("secrets", operations.ReadSecrets())]
    elif in_turn:
        row = [ui.button("manoeuvres", routes.Moves()), ui.button("hero", routes.Hero())]
    else:
        second = ui.button("map", operations.SendMap()) if view.trip else ui.button("rules", routes.Rules())
        row = [ui.button("hero", routes.Hero()), second]
    # At the doors and in a turn the row is full, and a newcomer finds the seat in the menu.
    if view.phase == Phase.DOORS:
        row = [*home_buttons(ui), *row]
    elif view.trip and ui.chat.is_group and not in_turn:
        if view.has_free_seat:
            row.append(ui.button("join_in", act.Join()))
        elif view.seating != "locked":
            row += elsewhere.full_table_buttons(ui)
    return [*row, ui.button("more", routes.More())]


def _vote(ui: Context, vote: VoteView) -> Rows:
    ballots = ui.view.offered(act.Ballot)
    if not vote.splits:
        found = [[ui.button("aye" if ballot.choice else "no", ballot, motion=vote.motion) for ballot in ballots]]
    else:
        found = grid(
            (ui.button("vote_split", ballot, number=ballot.choice + 1, by_part=vote.by_part) for ballot in ballots), 2
        )
        found += [[ui.button("other_split", routes.OtherSplit())]] if ui.view.offered(act.ProposeSplit) else []
    return found + [[ui.button("close_vote", action)] for action in ui.view.offered(act.CloseVote)]


def _way_forward(ui: Context) -> Rows:
    view, trip = ui.view, ui.view.trip
    if trip is None:
        return []
    found = _options(ui)
    for roll in view.offered(act.RollCalled):
        called, label = require(trip.called), ui.plain("words.roll_it", who=view.who(roll.hero))
        found.append([ui.button("called", roll, "primary", label=label, called=called, odds=view.odds(roll))])
    found += [[ui.button("give_up", action)] for action in view.offered(act.GiveUp)]
    for door in view.offered(act.OpenDoor):
        hint = ui.words.of("rooms", door.room, "hint")
        # With the Sphere behind every door, no room's signs hold.
        found.append([marks.door(ui, hint, door, Signs(True) if trip.sphere_chance == 100 else trip.doors[door.room])])
    found += [
        [ui.button("recruit", it, "success", seat=it.seat, price=trip.recruit_price)]
        for it in view.offered(act.Recruit)
    ]
    found += [[ui.button("let_go", action, "danger")] for action in view.offered(act.LetGo)]
    if view.phase == Phase.DOORS:
        found += _quick_heal(ui)
        found += [[rest_button(ui)]] if rest_could_help(ui) else []
    return found


def rest_could_help(ui: Context) -> bool:
    """A lone hero with no wounds finds the rest in the menu, unless it might move a meter."""
    trip = ui.trip
    return act.Propose("rest") in ui.view.offered(act.Propose) and bool(
        trip.rest_healing or trip.meters or ui.view.is_party
    )


def rest_button(ui: Context) -> Button:
    return ui.button("rest", act.Propose("rest"), heals=max(ui.trip.rest_healing.values(), default=0), trip=ui.trip)


def home_buttons(ui: Context) -> list[Button]:
    """In a group the vote is the confirmation."""
    going = [it for it in ui.view.offered(act.Propose) if it.motion == "return"]
    return [ui.button("return", action if len(ui.view.seats) > 1 else routes.TurnBack()) for action in going]


def _quick_heal(ui: Context) -> Rows:
    hero = ui.view.own_hero
    if ui.chat.is_group or hero is None or hero.wounds < 2:
        return []
    cures = [action for action in ui.view.may(act.Use) if ui.view.use(action).heals]
    return [[labels.use(ui, action)] for action in cures[:1]]


def _options(ui: Context) -> Rows:
    view, scene = ui.view, ui.trip.scene
    if scene is None or not asking.is_about_scene(ui):
        return []
    trip = ui.trip
    found = [[labels.approach(ui, it)] for it in trip.best_teams]
    if not ui.chat.is_group and trip.out_of_reach:
        found += [[labels.use(ui, action)] for action in trip.boosts[:2]]
    kind = "choice" if scene.is_choice else scene.kind
    key = "stand_aside" if view.is_party and kind in ("rooms", "beats") else f"walk_on_{kind}"
    if not view.offered(act.WalkOn):
        last = []
    elif scene.bypass:
        last = [marks.option(ui, ui.words.say(scene.bypass), act.WalkOn(), Stakes(scene.toll))]
    else:
        last = [ui.button(key, act.WalkOn())]
    last += declarations.own_way_buttons(ui)
    last += [ui.button("pocket", SharedMove("pocket"))] if trip.pocket_worth else []
    return found + grid(last, 3)


def _extras(ui: Context) -> Rows:
    """Returns the short buttons, which share rows."""
    view = ui.view
    buttons = [labels.equip_find(ui, action) for action in view.offered_finds[:FINDS_ON_CARD]]
    buttons += questions.ask_buttons(ui)
    buttons += [ui.button("pass_on", SharedMove("pass_on"))] if view.offered(act.PassOn) else []
    buttons += [ui.button("trade", routes.Pack())] if view.is_party and view.trip and view.trip.in_camp else []
    buttons += [ui.button("radio", action) for action in view.offered(act.Radio)]
    return grid(buttons, 2)
