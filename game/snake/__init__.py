"""The Snake game. `spec.py` joins its parts into one `GameSpec`."""
