"""Tables in play: committing actions, deadlines and content. Nothing here knows Telegram."""
