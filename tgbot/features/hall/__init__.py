"""A table remembers its retired and dead heroes here, and later expeditions find their remains."""
