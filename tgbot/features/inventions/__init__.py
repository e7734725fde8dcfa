"""A GM makes up enemies, items and scenes here, keeps them in a notebook, and turns an evening into a draft."""
