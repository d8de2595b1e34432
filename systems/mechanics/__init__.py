"""Rules that any game may list in its pipeline: one trait, and one system, each."""
