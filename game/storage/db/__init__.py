"""The SQLite database of saved games, history and practice."""
