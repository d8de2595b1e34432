"""Laying mines, and finding boards that need no guess."""
