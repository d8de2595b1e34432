"""Finding and reading asset packs."""
