"""The rules: a pure state machine with no I/O, clock or prose."""
