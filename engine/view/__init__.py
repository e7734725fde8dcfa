"""What a viewer may know. Screens read a table only through `TableView`; the simulator's sensible policy sees enemies
and odds only through the functions here."""

from engine.dice import Roll, chance_of
from engine.expedition.doors import Signs
from engine.expedition.doors import signs as door_signs
from engine.phases import AT_HOME, Phase
from engine.rules.stakes import Stake
from engine.state import Daily, Node, PushKind, Score
from engine.table.pushes import POOLS, SCENES
from engine.terms import Pace, Purpose, Replacement, Ruling, Seating, Upshot
from engine.view.chances import Odds, odds
from engine.view.enemies import EnemyCard, FoeView, enemy_card, foe_view, foes
from engine.view.gm import GmFoeView, GmView
from engine.view.heroes import HeroView, OwnedView, SheetView
from engine.view.intents import IntentView
from engine.view.losses import Loss
from engine.view.secrets import SecretsView
from engine.view.shared import SharedKind, SharedMove
from engine.view.stakes import Stakes, bypass_stakes, idea_stakes, option_stakes, story_stakes
from engine.view.table import SPECTATOR, TableView, VoteView
from engine.view.texts import ContentTexts
from engine.view.trip import TripView
from engine.view.waits import SideView, TeamView

__all__ = [
    "AT_HOME",
    "POOLS",
    "SCENES",
    "SPECTATOR",
    "ContentTexts",
    "Daily",
    "EnemyCard",
    "FoeView",
    "GmFoeView",
    "GmView",
    "HeroView",
    "IntentView",
    "Loss",
    "Node",
    "Odds",
    "OwnedView",
    "Pace",
    "Phase",
    "Purpose",
    "PushKind",
    "Replacement",
    "Roll",
    "Ruling",
    "Score",
    "Seating",
    "SecretsView",
    "SharedKind",
    "SharedMove",
    "SheetView",
    "SideView",
    "Signs",
    "Stake",
    "Stakes",
    "TableView",
    "TeamView",
    "TripView",
    "Upshot",
    "VoteView",
    "bypass_stakes",
    "chance_of",
    "door_signs",
    "enemy_card",
    "foe_view",
    "foes",
    "idea_stakes",
    "odds",
    "option_stakes",
    "story_stakes",
]  # fmt: skip
