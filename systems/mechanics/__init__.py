"""Rules that any game may list in its pipeline: a module of systems for each mechanic."""
