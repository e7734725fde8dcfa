"""These modules draw the feature's screens, and register them when they are imported."""
