"""These modules read an invention from a typed line, change it, and write it out as a scenario file."""
