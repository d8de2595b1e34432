"""Carving mazes."""
