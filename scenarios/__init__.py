"""Content as YAML, with its loader, checker and simulator."""
