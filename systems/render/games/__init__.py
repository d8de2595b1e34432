"""Each game's own render system, built on `BoardView`."""
