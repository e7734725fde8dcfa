"""What a viewer may know. Screens read a table only through `TableView`; the simulator's sensible policy sees enemies
and odds only through the functions here."""

from engine.dice import Roll, chance_of
from engine.phases import AT_HOME, Phase
from engine.state import Node, Pace, PushKind
from engine.table.pushes import POOLS, SCENES
from engine.view.chances import Odds, odds, senses_danger
from engine.view.enemies import EnemyCard, FoeView, enemy_card, foe_view, foes
from engine.view.gm import GmFoeView, GmView
from engine.view.heroes import HeroView, OwnedView, SheetView
from engine.view.losses import Loss
from engine.view.table import SPECTATOR, TableView, VoteView
from engine.view.texts import ContentTexts
from engine.view.trip import TripView

__all__ = [
    "AT_HOME", "POOLS", "SCENES", "SPECTATOR", "ContentTexts", "EnemyCard", "FoeView", "GmFoeView", "GmView",
    "HeroView", "Loss", "Node", "Odds", "OwnedView", "Pace", "Phase", "PushKind", "Roll", "SheetView", "TableView",
    "TripView", "VoteView", "chance_of", "enemy_card", "foe_view", "foes", "odds", "senses_danger",
]  # fmt: skip
