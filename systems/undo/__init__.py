"""Undo for any mechanic, by comparing entities before and after a turn."""
