"""Whole expeditions played by a program, through the same door as people's taps."""

from scenarios.simulation.batch import simulate, simulate_within
from scenarios.simulation.estimating import Estimate, estimate
from scenarios.simulation.plan import Plan
from scenarios.simulation.playing import Run, play
from scenarios.simulation.policies import POLICIES, sensible
from scenarios.simulation.tally import Tally, unreached

__all__ = [
    "POLICIES",
    "Estimate",
    "Plan",
    "Run",
    "Tally",
    "estimate",
    "play",
    "sensible",
    "simulate",
    "simulate_within",
    "unreached",
]
