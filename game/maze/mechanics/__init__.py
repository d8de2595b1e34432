"""A module for each mechanic. `game.maze.legend` finds them all, so no list has to name them."""
