"""Limits that the bot both enforces and tells people about."""

MAX_UPLOADS = 10
MAX_SHELF_SIZE = 4_000_000
"""The unfolded size of one author's uploads together, since each of the author's tables offers them all."""
MAX_INVENTIONS = 300
"""On one GM's shelf."""
PORTRAIT_BYTES = 2 << 20
PORTRAIT_SIDE = 2560
"""Pixels, either way."""
