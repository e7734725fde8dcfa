"""The typed vocabulary of content. The models here are the scenario format."""

from engine.content.scenes import Scenario
from engine.content.station import Content, Station

__all__ = ["Content", "Scenario", "Station"]
