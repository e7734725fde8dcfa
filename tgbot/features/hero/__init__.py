"""A hero's sheet, pack and dossier are here, with the name, biography and portrait that a player gives them."""
