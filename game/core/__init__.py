"""What a game fills in to describe itself: its `GameSpec`, and the types of its fields."""
