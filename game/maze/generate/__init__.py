"""Generating plain mazes, and recordings that show them being carved."""
