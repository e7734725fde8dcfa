"""These are the pieces of text and the buttons that the screens of several features share."""
