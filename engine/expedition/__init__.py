"""The way through the station: scenes, checks, doors, rests and the end of a trip."""
