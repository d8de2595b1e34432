"""The types that a game fills in to describe itself. Start with `GameSpec`, in `spec.py`."""
