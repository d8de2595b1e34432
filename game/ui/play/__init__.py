"""A game on screen: its board, bar, aids and results."""
