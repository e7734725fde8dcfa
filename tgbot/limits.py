"""Limits that the bot both enforces and tells people about."""

MAX_UPLOADS = 10
