"""The Print page: its questions, its preview, and the list of names."""
