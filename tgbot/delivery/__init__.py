"""This package gets what was committed to Telegram. It paces, merges and retries until that has arrived."""
