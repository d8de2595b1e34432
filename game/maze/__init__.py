"""The Maze game. `spec.py` puts its parts together."""
