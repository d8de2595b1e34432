"""The window on macOS. Each override works round something in pyglet 2.1's `window/cocoa`."""

import math
import sys
import time
from typing import Any

import pyglet
from arcade import View
from pyglet.display.base import Screen
from pyglet.libs.darwin import cocoapy
from pyglet.window import key, mouse
from pyglet.window.cocoa import pyglet_view

from game.ui.platform.base import PLACES, BaseWindow

assert sys.platform == "darwin"

_KEY_CODES = (
    *(18, 19, 20, 21, 23, 22, 26, 28, 25, 29, 27, 24),
    *(12, 13, 14, 15, 17, 16, 32, 34, 31, 35, 33, 30),
    *(0, 1, 2, 3, 5, 4, 38, 40, 37, 41, 39),
    *(6, 7, 8, 9, 11, 45, 46, 43, 47, 44),
)
_PLACES = dict(zip(_KEY_CODES, PLACES.values(), strict=True))
NOTCHES_APART = 0.15
"""The least seconds between a mouse wheel's notches. A touchpad's events come closer together."""

_symbol_of = pyglet_view.getSymbol


class PlatformWindow(BaseWindow):
    _nswindow: Any
    _left_is_right = False
    _scrolled = 0.0

    def __init__(self, *arguments: Any, **options: Any) -> None:
        self._letters: dict[str, str] = {}
        super().__init__(*arguments, **options)
        pyglet_view.getSymbol = self._symbol
        self._watch_for_the_end()

    def _symbol(self, event: Any) -> int:
        """A key's symbol, even for § or Cyrillic, which pyglet lacks. Also notes its letter."""
        self.place = _PLACES.get(event.keyCode(), "")
        if self.place:
            letter = event.charactersIgnoringModifiers()
            self._letters[self.place] = cocoapy.cfstring_to_string(letter)
        return _symbol_of(event) or key.user_key(event.keyCode() + 1)

    def letters(self) -> dict[str, str]:
        return dict(self._letters)

    def _watch_for_the_end(self) -> None:
        """Call `before_exit` when Cmd+Q or the Dock's Quit ends the process inside the loop."""
        watcher = cocoapy.ObjCSubclass("NSObject", "GridcadeWatcher")

        @watcher.method("v@")
        def ending_(_self: Any, _notification: Any) -> None:
            self.before_exit()

        self._watcher_class = watcher  # It owns the callback, which must last as long as we do.
        self._watcher = cocoapy.ObjCClass("GridcadeWatcher").alloc().init()
        cocoapy.ObjCClass("NSNotificationCenter").defaultCenter().addObserver_selector_name_object_(
            self._watcher,
            cocoapy.get_selector("ending:"),
            cocoapy.get_NSString("NSApplicationWillTerminateNotification"),
            None,
        )

    def run(self, view: View | None = None) -> None:
        """Slow the timer that drives the loop on Apple silicon, which arcade sets to 0.1 ms."""
        loop: Any = pyglet.app.platform_event_loop
        start = loop.nsapp_start
        loop.nsapp_start = lambda interval: start(self._draw_rate / 2)
        super().run(view)

    @staticmethod
    def room_on(screen: Screen) -> tuple[int, int]:
        """A screen's size is in points, but with real scaling a window's is in pixels."""
        return round(screen.width * screen.get_scale()), round(screen.height * screen.get_scale())

    def get_requested_size(self) -> tuple[int, int]:
        return self.room_on(self.screen) if self._fullscreen else super().get_requested_size()

    def _center_window(self) -> None:
        size, screen = self._nswindow.frame().size, self.screen
        x, y = (screen.width - size.width) / 2, (screen.height - size.height) / 2
        self._nswindow.setFrameOrigin_(cocoapy.NSPoint(screen.x + x, screen.y + y))

    def meant_button(self, button: int, modifiers: int, is_press: bool) -> tuple[int, int]:
        """Ctrl+click is the right button. Cmd+drag still pans."""
        if button != mouse.LEFT:
            return button, modifiers
        self._left_is_right = bool(modifiers & key.MOD_CTRL) if is_press else self._left_is_right
        return (
            (mouse.RIGHT, modifiers & ~key.MOD_CTRL) if self._left_is_right else (button, modifiers)
        )

    def wheel_steps(self, amount: float) -> float:
        """Correct the wheel's amount: it comes reversed, and a slow notch is only a tenth."""
        before, self._scrolled = self._scrolled, time.monotonic()
        is_a_notch = self._scrolled - before > NOTCHES_APART and 0 < abs(amount) < 1
        return -math.copysign(1, amount) if is_a_notch else -amount
