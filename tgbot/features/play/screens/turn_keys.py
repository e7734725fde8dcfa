"""A lone hero's card, or a player's own panel, has these buttons in a fight. An answer to a move is one tap."""

from engine import actions as act
from engine.view import FoeView, HeroView, IntentView, chance_of
from tgbot.features.declarations import public as declarations
from tgbot.ui import routes
from tgbot.ui.context import Context
from tgbot.ui.elements import Button, Rows, grid, require
from tgbot.ui.parts import foes, labels

TARGETS_ON_CARD = 2
HOPELESS = 0.15
"""A shot that needs a less likely break from melee is left to the menu."""


def _concerns(foe: FoeView, hero: HeroView) -> bool:
    """Tells whether this hero's choice of attack decides what comes of the enemy's announced move."""
    if foe.intent is None or foe.intent.kind not in ("swing", "volley", "gather"):
        return False
    return bool(foe.intent.needs) or hero.uid in foe.intent.targets + foe.intent.answered


def _attacks(ui: Context, hero: HeroView) -> list[act.Attack]:
    """Picks the card's attacks. Identical enemies share one, and the first gets one for each distance that matters."""
    view = ui.view
    attacks = [it for it in view.offered(act.Attack) if (require(view.odds(it)).success or 1) >= HOPELESS]

    def is_shot(attack: act.Attack) -> bool:
        return view.attack(attack).is_shot

    def strength(attack: act.Attack) -> tuple[float, bool]:
        """Ranks an attack by its expected successes, and at a tie prefers the one that keeps the present distance."""
        odds = require(view.odds(attack))
        return odds.dice * (7 - odds.threshold), is_shot(attack) != hero.engaged

    def urgency(foe: FoeView) -> tuple[bool, ...]:
        return (
            not _concerns(foe, hero),
            hero.uid not in foe.open_to,
            hero.uid not in foe.engaged,
            foe.health == "unhurt",
        )

    aims = [
        (pack[0], [it for it in attacks if it.target == pack[0].who.uid]) for pack in foes.packs(ui, by_distance=True)
    ]
    aims = sorted((it for it in aims if not view.attack(it[1][0]).futile), key=lambda it: urgency(it[0]))
    best: list[act.Attack] = []
    for foe, ways in aims[:TARGETS_ON_CARD]:
        top, *others = sorted(ways, key=strength, reverse=True)
        # A shot from melee may fail to get clear, so a plain blow stands beside it.
        both = not best and (len(aims) == 1 or _concerns(foe, hero) or (is_shot(top) and hero.uid in foe.engaged))
        best += [top, *[attack for attack in others if both and is_shot(attack) != is_shot(top)][:1]]
    return best


def _study(ui: Context, key: str, foe: FoeView, first: str, needs: int = 1) -> list[Button]:
    """Returns a button that studies the enemy in one tap, with no question about what to learn first."""
    studies = [it for it in ui.view.offered(act.Study) if ui.view.who(it.target).key == foe.who.key]
    if not studies:
        return []
    study = next((it for it in studies if it.first == first), studies[0])
    odds = require(ui.view.odds(study))
    chance = chance_of(odds.dice, min(needs, odds.dice), odds.threshold)
    return [ui.button(key, study, chance=chance, short=odds.dice < needs)]


def _is_open_trick(intent: IntentView) -> bool:
    return intent.kind == "trick" and bool(intent.needs and intent.targets)


def _above_attacks(ui: Context, *, can_attack: bool) -> list[Button]:
    view = ui.view
    found = [labels.remedy(ui, action) for action in view.offered(act.TryRemedy)]
    if puzzling := [foe for foe in view.foes if foe.invulnerable and foe.card.features is None]:
        found += _study(ui, "study_cause", puzzling[0], "features")
    if not (found or can_attack):
        found += [ui.button("pass", action) for action in view.offered(act.Pass)]
    return found


def rows(ui: Context, hero: HeroView) -> Rows:
    view = ui.view
    uses, attacks = [it for it in view.offered(act.Use) if not it.and_strike], _attacks(ui, hero)
    saving = [action for action in uses if view.use(action).rescues][:2]
    found = grid([*(labels.use(ui, action) for action in saving), *_above_attacks(ui, can_attack=bool(attacks))])
    found += [[labels.attack(ui, attack, name_target=len(view.foes) > 1)] for attack in attacks]
    swung_at = any(foe.intent and foe.intent.kind == "swing" and hero.uid in foe.intent.targets for foe in view.foes)
    if swung_at and not any(view.attack(attack).is_shot for attack in attacks):
        found += [[labels.step(ui, action)] for action in view.offered(act.BreakAway)[-1:]]

    # An attack that would do nothing is left out, but the free step in front of it may still foil a volley.
    for step in view.offered(act.CloseIn):
        intent = next(foe.intent for foe in view.foes if foe.who.uid == step.target)
        is_covered = any(it.target == step.target and not view.attack(it).is_shot for it in attacks)
        if intent and intent.kind == "volley" and hero.uid in intent.targets and not is_covered:
            found.append([ui.button("close_with", step, who=view.who(step.target))])
    row = [ui.button("aim", action) for action in view.offered(act.Aim)]
    tricks = [(foe, foe.intent.needs) for foe in view.foes if foe.intent and _is_open_trick(foe.intent)]
    for foe, needs in tricks[:1]:
        row += _study(ui, "study_trick", foe, "attack", needs)
    actives = [action for action in uses if action.item == act.ACTIVE and action not in saving]
    if len(actives) == 1:
        row.append(labels.use(ui, actives[0], name_target=len(view.heroes) > 1 and not row))
    elif actives:
        row.append(ui.button("active", routes.UseOn(act.ACTIVE), name=ui.words.of("types", hero.type, "active.name")))
    found += grid(row + declarations.own_way_buttons(ui), 2)

    row = []
    if studies := view.offered(act.Study):
        row.append(ui.button("study", studies[0] if len(studies) == 1 else routes.Study()))
    if any(action.item != act.ACTIVE for action in uses):
        row.append(ui.button("items", routes.Items()))
    if flights := view.offered(act.Flee):
        row.append(labels.flee(ui, flights[0]) if require(view.fight).direction else ui.button("flee", routes.Flee()))
    return found + grid(row, 3)
