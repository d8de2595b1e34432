"""The packs that ship with the game, and in `source` the scripts that make them."""
