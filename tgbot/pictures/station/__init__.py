"""This package draws the station's map and a hero's dossier. Every word on them comes from the caller."""

from tgbot.pictures.station.chart import Chart, ChartRoom
from tgbot.pictures.station.dossier import Dossier, draw_dossier, draw_dossier_aside
from tgbot.pictures.station.picture import draw_aside, draw_map

__all__ = ["Chart", "ChartRoom", "Dossier", "draw_aside", "draw_dossier", "draw_dossier_aside", "draw_map"]
