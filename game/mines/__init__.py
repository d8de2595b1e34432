"""Minesweeper. `spec.py` wires it up."""
