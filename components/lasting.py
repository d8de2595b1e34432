"""The one thing that a component can say to undo."""


class Lasting:
    """A base for components that taking a turn back leaves as they are. Most should not use it."""

    __slots__ = ()
