"""A person's results, achievements and hazard levels over all their tables are here."""
