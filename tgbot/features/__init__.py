"""Each folder here is one feature, with all its screens, handlers and queries. `tgbot.app` lists them."""
