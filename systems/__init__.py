"""The systems that update components, one job each.

`pipeline` gives their order in a tick. The render systems run once a frame instead.
"""
