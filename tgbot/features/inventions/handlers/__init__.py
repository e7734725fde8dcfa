"""These modules answer the feature's commands and buttons."""
