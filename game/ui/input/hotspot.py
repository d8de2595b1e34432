"""`Hotspot`, an area that takes clicks or keys, and the protocols that input is sent through."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from game.core.controls import Control, Gesture
from game.ui.input.text_entry import TextEntry
from systems.render.rect import Rect


@dataclass
class Hotspot:
    name: str
    """Identifies the spot, so that it keeps the focus from one layout to the next."""
    rect: Rect
    press: Callable[[], object] | None = None
    nudge: Callable[[int], object] | None = None
    """Called with -1 or 1 for the left or right key. If None, those keys move the focus."""
    slide: Callable[[float], object] | None = None
    """Called on a click or drag, with how far across the spot the pointer is, from 0 to 1."""
    type: Callable[[str], object] | None = None
    """Called with typed text. With no `entry`, Backspace comes as `\\b`."""
    focusable: bool = True
    entry: TextEntry | None = None
    """A text field's contents. Its cursor takes the keys that would otherwise move the focus."""


class Hotspots(Protocol):
    @property
    def scale(self) -> float: ...
    def named(self, name: str) -> Hotspot | None: ...
    def at(self, x: float, y: float) -> Hotspot | None: ...


class TopScene(Protocol):
    """The part of a scene that input is sent to. `toolkit.scene.Scene` documents the members."""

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
