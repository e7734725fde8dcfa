"""A player says what their hero does, in their own words: to the GM, or with no GM as a roll (C8)."""
