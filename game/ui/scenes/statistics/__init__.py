"""The statistics page, and a module for each of its tabs."""
