"""The level editor's state and tools, with no window."""
