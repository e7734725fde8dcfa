"""The station of the day is here: one station for everyone, with one scored attempt each (R1)."""
