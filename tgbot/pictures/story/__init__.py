"""This package draws a scenario's story. The bot imports only `drawer`; the rest runs in a child process or the CLI."""
