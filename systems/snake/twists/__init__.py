"""Snake's twists, a small system each. `fairness` says where things may appear."""
