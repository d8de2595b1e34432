"""The systems, one job each. Many also add to `Events`, which their docstrings leave out.

`pipeline` gives their order in a tick. The render systems run once a frame instead.
"""
