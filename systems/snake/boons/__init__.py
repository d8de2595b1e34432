"""The boons of the run's cards. Each has a small system, which runs only while it is held."""
