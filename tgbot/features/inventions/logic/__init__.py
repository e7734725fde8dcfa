"""These modules read an invention from a typed line, change it, keep it, and gather an evening's into a draft."""
