"""The play screen, and the pages over it."""
