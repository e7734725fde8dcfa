"""This package has what any long-running program needs: time, logs, background work and child processes."""
