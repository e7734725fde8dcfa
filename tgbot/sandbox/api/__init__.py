"""This package serves the Bot API: its HTTP routes, and the methods behind them."""
