"""The Bot API itself: the HTTP routes, and the methods behind them."""
