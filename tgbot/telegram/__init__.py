"""This package talks to the Bot API: it paces, retries and reads calls, and knows nothing of the game."""
