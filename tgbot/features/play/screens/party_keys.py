"""A party's card has these buttons in a round of a fight. Each means "my hero does this"."""

from collections import Counter

from engine.view import FoeView, SharedKind, SharedMove
from tgbot.features.declarations import public as declarations
from tgbot.ui.context import Context
from tgbot.ui.elements import Button, Rows, Style, grid, require

TARGETS_ON_CARD = 3
LONG_FIGHT = 3
_HEALTH = ("failing", "hurt", "unhurt")
_ANSWERS: dict[str, SharedKind] = {"swing": "dodge", "volley": "close", "rush": "aim", "guard": "wait"}


def rows(ui: Context) -> Rows:
    view = ui.view
    rescues = [_button(ui, move) for move in view.shared_moves if move.kind == "rescue"]
    if view.wait.is_for_rescuers:
        return grid([*rescues, _button(ui, SharedMove("persist"))])
    strikes = [SharedMove("strike", foe.who.uid) for foe in _targets(ui)]
    # Waiting must not be the top button against an enemy whose cause is still to be found.
    causes = [SharedMove("study", foe.who.key) for foe in view.foes if foe.invulnerable and foe.card.features is None]
    first = [move for move in view.shared_moves if move.kind == "remedy"] + (strikes or [*causes, SharedMove("wait")])
    moves = dict.fromkeys([*first, *_answers(ui), *_care(ui), *_habits(ui)])
    buttons = [_button(ui, move) for move in moves if move in view.shared_moves]
    return grid(rescues) + grid(buttons + declarations.own_way_buttons(ui), 2)


def _button(ui: Context, move: SharedMove) -> Button:
    who = ui.view.who(move.subject) if move.subject and isinstance(move.subject, int) else None
    style: Style | None = "success" if move.kind == "rescue" else None
    return ui.button(f"shared.{move.kind}", move, style, who=who, subject=move.subject)


def _targets(ui: Context) -> list[FoeView]:
    """Picks any enemy that is gathering its strength, and then the worst hurt of each kind."""
    foes = sorted((it for it in ui.view.foes if not it.invulnerable), key=lambda it: _HEALTH.index(it.health))
    gathering = [foe for foe in foes if foe.intent and foe.intent.kind == "gather" and foe.intent.needs]
    by_kind: dict[str, FoeView] = {}
    for foe in gathering + sorted(foes, key=lambda it: bool(it.intent and it.intent.kind == "guard")):
        by_kind.setdefault(foe.who.key, foe)
    return list(by_kind.values())[: max(TARGETS_ON_CARD, len(gathering))]


def _answers(ui: Context) -> list[SharedMove]:
    found = []
    for foe in ui.view.foes:
        kind = foe.intent.kind if foe.intent and foe.intent.targets else None
        if kind == "trick" or (foe.invulnerable and foe.card.features is None):
            found.append(SharedMove("study", foe.who.key))
        if kind in _ANSWERS:
            found.append(SharedMove(_ANSWERS[kind], foe.who.uid if kind == "volley" else 0))
    return found


def _care(ui: Context) -> list[SharedMove]:
    """Offers cover for whoever is in the most danger, and a cure for the weakest."""
    view = ui.view
    blows = Counter(uid for foe in view.foes if foe.intent and foe.intent.kind != "guard" for uid in foe.intent.targets)
    hurt = sorted((it for it in view.in_room if it.wounds), key=lambda it: it.max_wounds - it.wounds)
    exposed = [it for it in view.in_room if blows[it.uid] > (not it.wounds)]
    exposed.sort(key=lambda it: (it.max_wounds - it.wounds) / blows[it.uid])
    found = [SharedMove("cover", hero.uid) for hero in exposed[:1]]
    cures = (SharedMove("heal", hero.uid) for hero in hurt if 2 * hero.wounds >= hero.max_wounds)
    return found + [move for move in cures if move in view.shared_moves][:1]


def _habits(ui: Context) -> list[SharedMove]:
    """Offers what the party often wants at such a point of a fight. Whatever nobody can do is dropped later."""
    view, fight = ui.view, require(ui.view.fight)
    found = [SharedMove("active"), SharedMove("aim")]
    if fight.round > LONG_FIGHT:
        puzzling = [foe for foe in view.foes if foe.health == "unhurt" and foe.card.features is None]
        found += [SharedMove("study", foe.who.key) for foe in puzzling[:1]]
    health_left = sum(hero.max_wounds - hero.wounds for hero in view.standing)
    if fight.direction or 3 * health_left <= sum(hero.max_wounds for hero in view.heroes):
        found += [move for move in view.shared_moves if move.kind == "flee"][:1]
    return found + [SharedMove("fight_on")] * (view.pace != "live")
