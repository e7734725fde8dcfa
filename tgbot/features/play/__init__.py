"""The game itself is played here: the card and its buttons, the Hub, the menus, and sitting down and setting out."""
