"""What keeps a file from costing much time or memory. Limits on single values are in the models."""

MAX_BYTES = 1024 * 1024
MAX_CHAPTERS = 5
"""In one file."""
MAX_DEPTH = 24
MAX_VALUES = 100_000
"""Keys and values in one file, with every alias expanded. Their characters together may not pass `MAX_BYTES`."""
MAX_FAULTS = 50
"""Reported for one file."""
MAX_OPENING = 3000
"""Characters of a scene's text, sense and moments, which leaves the card room in one Telegram message."""
MAX_CONDITIONS = 32
"""Nested in one `when`."""
MAX_REPAIR_WORK = 2_000_000
"""Spent on one file in search of its slips, in about the time that it takes to read a character."""
MAX_UPLOAD_SIZE = 2_000_000
"""The unfolded size past which the bot takes no new upload. Anywhere else such a file only gets a warning."""
