"""A part of the screen that answers to the player."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from game.core.controls import Control, Gesture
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


class Hotspots(Protocol):
    @property
    def scale(self) -> float: ...
    def named(self, name: str) -> Hotspot | None: ...
    def at(self, x: float, y: float) -> Hotspot | None: ...


class TopScene(Protocol):
    """`toolkit.scene.Scene` says what each of these means."""

    focus: str
    clicks_focus: bool

    @property
    def is_menu(self) -> bool: ...
    @property
    def is_binding(self) -> bool: ...
    @property
    def controls(self) -> Sequence[Control]: ...
    def take_key(self, key: str, action: str | None) -> bool: ...
    def repeats(self, action: str) -> bool: ...
    def point(self, gesture: Gesture, button: str, x: float, y: float, ctrl: bool) -> None: ...
    def hover(self, x: float, y: float) -> None: ...
    def scroll(self, x: float, y: float, steps: int, ctrl: bool) -> None: ...


class Receiver(Protocol):
    @property
    def scene(self) -> TopScene: ...
    def lay_out(self) -> Hotspots: ...
    def act(self, action: str) -> None: ...
    def redraw(self) -> None: ...
    def sound(self, name: str) -> None: ...
    def dismiss_notice_at(self, x: float, y: float) -> bool: ...
