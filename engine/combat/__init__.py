"""Fights: the order of turns, what a hero and an enemy can do in one, and how they end."""
