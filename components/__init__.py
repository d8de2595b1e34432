"""Plain data that entities carry. Behaviour lives in `systems`."""
