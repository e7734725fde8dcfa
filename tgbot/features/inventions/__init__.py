"""A GM makes up enemies, items and scenes here, keeps them on a shelf, and exports an evening as a file."""
