"""The render systems: components in, sprite lists out. No other system imports arcade.

Positions here are whole pixels from the top-left corner, as cells are. Sprites keep y negated,
and `batch.aim` sets a projection to match.
"""
