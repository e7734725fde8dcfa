"""The subcommands of `silence`."""
