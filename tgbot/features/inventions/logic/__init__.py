"""What a GM makes up: reading it from a typed line, changing it, and writing it out as a scenario file."""
