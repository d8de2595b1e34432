"""Choosing a board's grid and outline, and fitting an outline, a picture or a word to its cells."""
