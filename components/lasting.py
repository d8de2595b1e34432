"""The base class that exempts a component from undo."""


class Lasting:
    """A base for components that undo leaves unchanged. Most components should not use it."""

    __slots__ = ()
