"""Mazes on paper."""
