"""Maze. `spec.py` wires it up."""
