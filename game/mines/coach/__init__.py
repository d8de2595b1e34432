"""Teaching Minesweeper: hints in steps, the review of a game, lessons and practice."""
