"""Rules that hold everywhere: conditions, modifiers, triggers, effects, wounds and kit."""
