"""A strict local stand-in for the Telegram Bot API, and a chat page to play through it."""
