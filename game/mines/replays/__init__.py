"""The replay files of other Minesweeper programs. docs/formats.md lists them."""
