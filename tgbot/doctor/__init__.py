"""This package has the checks of `silence doctor`, which change nothing and can run beside the bot."""
