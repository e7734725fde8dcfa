"""The people around the game: seats, votes, pace, the Hub and the GM."""
