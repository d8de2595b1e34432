"""The run's arenas, cards, ranks and feats, and what is said of them."""
