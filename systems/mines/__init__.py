"""Minesweeper's own systems: buttons and keys become intents, which change the field."""
