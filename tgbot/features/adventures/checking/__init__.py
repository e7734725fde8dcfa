"""Uploaded scenarios are checked here, in a process of their own, so that no file can stall the tables."""
