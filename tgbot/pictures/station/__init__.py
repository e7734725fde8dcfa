"""This package draws the station's map and a hero's dossier. Every word on them comes from the caller."""
