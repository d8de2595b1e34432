"""Reading and writing mazes as text."""
