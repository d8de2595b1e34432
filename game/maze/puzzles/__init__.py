"""Mazes with mechanics: solving, measuring and making them."""
