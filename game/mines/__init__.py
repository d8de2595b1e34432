"""The Minesweeper game. `spec.py` joins its parts into one `GameSpec`."""
