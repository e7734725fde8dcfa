"""This package holds what any long-running program needs: time, logs, background work and child processes."""
