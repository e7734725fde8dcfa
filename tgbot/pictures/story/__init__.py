"""A scenario's story as a picture. The bot imports only `drawer`; the rest runs in another process or in the CLI."""
