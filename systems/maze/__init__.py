"""Maze's own systems. `pipeline` lists them in order."""
