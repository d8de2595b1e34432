"""The systems that update components, one job each.

A tick runs input, movement, collision, the game's own rules and timer, in that order. The render
systems run once a frame instead.
"""
