"""This package keeps the tables in play: their commits, deadlines and content. Nothing here knows Telegram."""
