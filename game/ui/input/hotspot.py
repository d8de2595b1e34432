"""A part of the screen that answers to the player."""

from collections.abc import Callable
from dataclasses import dataclass

from game.ui.input.text_entry import TextEntry
from systems.render.rect import Rect


@dataclass
class Hotspot:
    name: str
    """Says which spot has the focus from one laying-out to the next."""
    rect: Rect
    press: Callable[[], object] | None = None
    nudge: Callable[[int], object] | None = None
    """For left and right, given -1 or 1. With none, they move the focus."""
    slide: Callable[[float], object] | None = None
    """For a click or drag, given how far across the spot it is, from 0 to 1."""
    type: Callable[[str], object] | None = None
    """For typed text. With no `entry`, Backspace comes as `\\b`."""
    focusable: bool = True
    entry: TextEntry | None = None
    """For a text field, whose cursor takes the keys that would otherwise move the focus."""
