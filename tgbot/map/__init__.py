"""The station map as a picture. Every word on it comes from the caller."""

from tgbot.map.chart import Chart, ChartRoom
from tgbot.map.picture import draw_aside, draw_map

__all__ = ["Chart", "ChartRoom", "draw_aside", "draw_map"]
