"""The Bot API itself: the HTTP door, and the methods behind it."""
