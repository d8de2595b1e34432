"""The run: four stages, cards between them, and the finale."""
