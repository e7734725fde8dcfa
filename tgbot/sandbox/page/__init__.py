"""This package serves the chat page: its files, what it shows, and the JSON routes that act for a user."""
