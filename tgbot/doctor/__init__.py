"""`silence doctor`: checks of a set-up, which change nothing and can run beside the bot."""
