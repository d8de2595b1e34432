"""Maze's own systems: planning steps before movement, and taking them after collision."""
