"""A solo hero visits a group's table and comes home here (R7)."""
