"""The sandbox is a strict local stand-in for the Telegram Bot API, with a chat page to play through it."""
