"""The chat page: its files, what it is shown, and the JSON routes that act for a user."""
