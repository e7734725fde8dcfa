"""The Telegram side: handlers, screens, storage, timers, delivery and the command line."""
