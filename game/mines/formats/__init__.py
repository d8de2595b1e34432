"""Minefields as text, and other programs' boards and replays. docs/formats.md lists them."""
