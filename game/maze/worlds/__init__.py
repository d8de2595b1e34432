"""Maze's worlds, one to a file."""
