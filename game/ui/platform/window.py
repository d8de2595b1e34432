"""The arcade window. It turns the platform's events into plain ones for its `Program`."""

import sys
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pyglet
from PIL.Image import Image
from pyglet.display.base import Screen
from pyglet.window import mouse

from game.core.controls import Gesture
from game.ui.platform import key_names
from game.ui.platform.program import Program

if sys.platform == "win32":
    from game.ui.platform.windows import PlatformWindow
elif sys.platform == "darwin":
    from game.ui.platform.macos import PlatformWindow
else:
    from game.ui.platform.x11 import PlatformWindow

FIRST_SIZE = (1280, 800)
SMALLEST_SIZE = (640, 480)
BUTTONS = {mouse.LEFT: "left", mouse.RIGHT: "right", mouse.MIDDLE: "middle"}
DOZE_AFTER, DOZING_FRAME = 0.4, 1 / 12
LONGEST_PASTE = 300_000
RESIZE_SECONDS = 0.5
REMAKE_SECONDS = 0.6
"""Going in or out of fullscreen remakes the window, which loses focus for a moment."""

# Sizes and the pointer come in real pixels at any pixel ratio; the interface scales itself.
pyglet.options.dpi_scaling = "real"


class GameWindow(PlatformWindow):
    program: Program
    """Set once the window is open. Some platforms send events before that."""
    _is_running = False
    _failure: Exception | None = None
    _our_icon: Image | None = None

    def __init__(self, size: tuple[int, int]) -> None:
        """A width or height of 0 is replaced by one that suits the screen."""
        screen = pyglet.display.get_display().get_default_screen()
        ratio = max(1.0, float(screen.get_scale()))
        width, height = (
            max(least, min(wanted, whole) or min(round(first * ratio), whole - margin))
            for wanted, first, least, whole, margin in zip(
                size, FIRST_SIZE, SMALLEST_SIZE, self.room_on(screen), (32, 80), strict=True
            )
        )
        frame = 1 / _refresh_rate(screen)
        super().__init__(
            width,
            height,
            "Gridcade",
            resizable=True,
            antialiasing=False,  # It draws seams between tiles, and costs a lot.
            vsync=True,
            update_rate=frame,
            draw_rate=frame,
        )
        self.ctx.atlas_size = (1024, 1024)  # Growing it later would hold up a frame of play.
        self.set_minimum_size(*SMALLEST_SIZE)
        self.settle()
        self._remade = -REMAKE_SECONDS
        self._remembered = (width, height)
        self._resized = self._still_for = 0.0
        self._frame, self._dozing = frame, False
        self._ctrl = False
        """Whether Ctrl is held, which the wheel's events do not report."""

    def show_icon(self, icon: Image) -> None:
        self._our_icon = icon
        self.set_icon(pyglet.image.ImageData(*icon.size, "RGBA", icon.tobytes(), -4 * icon.width))

    @property
    def room(self) -> tuple[int, int]:
        return self.room_on(self.screen)

    def paste(self) -> str:
        """The start of the clipboard's text."""
        try:
            return str(self.get_clipboard_text()[:LONGEST_PASTE])
        except UnicodeDecodeError:  # On X11 another program may hand over any bytes as text.
            return ""

    def follow(self, display: Mapping[str, Any]) -> None:
        """Take the size and mode in the display settings."""
        if display["fullscreen"] != self.fullscreen:
            self._toggle_fullscreen()
        size = (max(display["width"], SMALLEST_SIZE[0]), max(display["height"], SMALLEST_SIZE[1]))
        if (
            display["width"]
            and display["height"]
            and not self.fullscreen
            and size != self.get_size()
        ):
            self.set_size(min(size[0], self.room[0]), min(size[1], self.room[1]))
            self.settle()

    def _remember_size(self, seconds: float) -> None:
        """Save the window's size once resizing has stopped, if the size has changed."""
        self._resized -= seconds
        if self._resized <= 0 and not self.fullscreen and self.get_size() != self._remembered:
            self._remembered = width, height = self.get_size()
            self.program.remember_size(width, height)

    def _toggle_fullscreen(self) -> None:
        self._remember_size(self._resized)
        self._remade = time.monotonic()
        self.set_fullscreen(not self.fullscreen, None if self.fullscreen else self.own_screen())
        if not self.fullscreen:
            self.set_minimum_size(*SMALLEST_SIZE)
        if self._our_icon:  # On X11 the icon and the clipboard went with the old window.
            self.show_icon(self._our_icon)
        if copied := getattr(self, "_clipboard_str", None):
            self.set_clipboard_text(copied)
        self._remade = time.monotonic()
        self._forget_keys()

    def _forget_keys(self) -> None:
        # On X11 a key that comes up elsewhere stays "down", and its next press would be lost.
        getattr(self, "pressed_keys", set()).clear()
        self._ctrl = False
        self.program.let_go()

    def run_to_the_end(self) -> None:
        """Run the loop, then raise any handler's error, which a system callback would lose."""
        self._is_running = True
        self._read_the_layout()
        self.run()
        if self._failure:
            raise self._failure

    def dispatch_event(self, *event: Any) -> None:
        try:
            super().dispatch_event(*event)
        except Exception as error:
            if not self._is_running:
                raise
            self._failure = self._failure or error
            pyglet.app.exit()

    def before_exit(self) -> None:
        self.program.close()

    # Frames.

    def wake(self) -> None:
        """Go back to the display's rate, from the slow one of a still screen."""
        self._still_for = 0.0
        if self._dozing:
            self._dozing = False
            self.set_update_rate(self._frame)

    def _hurry(self) -> None:
        """Draw a frame as soon as the waiting events are handled, so that a press shows at once."""
        self.wake()
        pyglet.clock.unschedule(self._extra_frame)
        pyglet.clock.schedule_once(self._extra_frame, 0)

    def _extra_frame(self, _waited: float) -> None:
        if not self.closed:
            self.dispatch_event("on_update", 0)

    def on_update(self, delta_time: float) -> None:
        self._remember_size(self._resized if self.program.told_to_quit else delta_time)
        if self.program.told_to_quit:
            self.close()
            return
        self.program.update(delta_time)
        self._still_for += delta_time
        if self.program.dirty:
            self.wake()
        elif self._still_for > DOZE_AFTER and not self._dozing:
            self._dozing = True
            self.set_update_rate(DOZING_FRAME)
        self.draw(delta_time)  # arcade's own schedule drops a frame whenever one comes early.

    def draw(self, dt: float) -> None:
        if self.program.dirty and not self.closed:
            super().draw(dt)

    def on_draw(self) -> None:
        self.program.draw()
        self.allow_typing(self.program.is_typing)

    def on_resize(self, width: int, height: int) -> None:
        self._resized = RESIZE_SECONDS
        self.on_expose()

    def on_expose(self) -> None:
        if hasattr(self, "program"):
            self.program.redraw()

    def on_activate(self) -> None:
        if self._is_running:
            self._read_the_layout()
            self.program.set_in_front(True)

    def _read_the_layout(self) -> None:
        self.program.keyboard.use_letters(self.letters())

    def on_deactivate(self) -> None:
        if hasattr(self, "program"):
            self._forget_keys()
            if time.monotonic() - self._remade > REMAKE_SECONDS:
                self.program.lose_focus()
                self.program.set_in_front(False)

    def on_hide(self) -> None:
        self.on_deactivate()

    def on_close(self) -> None:
        self.program.quit()

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        self.finish_drop()
        if paths:
            self.program.drop(*map(Path, paths))

    # Keys.

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self._hurry()
        self._ctrl |= symbol in key_names.CTRL_KEYS
        if name := key_names.name(symbol, modifiers):
            self.program.keyboard.down(name, place=self.place)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._ctrl &= symbol not in key_names.CTRL_KEYS
        if symbol in key_names.COMMAND_KEYS:
            # macOS sends no release for a key that came up under Cmd.
            self.program.keyboard.let_go()
        held: set[int] = getattr(self, "pressed_keys", set())
        for released in {symbol, *filter(key_names.changes_with_shift, held)}:
            if released != symbol:
                held.remove(released)
            if name := key_names.name(released, 0):
                self.program.keyboard.up(name, self.place)
        self._read_the_layout()  # The released key may have switched the keyboard's layout.

    def on_text(self, text: str) -> None:
        self.program.keyboard.type(text)

    # The mouse.

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.wake()
        self.program.mouse.move(*self._pixel(x, y))

    def on_mouse_leave(self, x: int, y: int) -> None:
        self.program.mouse.leave()

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self.wake()
        self.program.mouse.move(*self._pixel(x, y))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._button(Gesture.PRESS, x, y, button, modifiers)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._button(Gesture.RELEASE, x, y, button, modifiers)

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self.wake()
        self.program.mouse.scroll(*self._pixel(x, y), self.wheel_steps(scroll_y), self._ctrl)

    def _button(self, gesture: Gesture, x: int, y: int, button: int, modifiers: int) -> None:
        self._hurry()
        button, modifiers = self.meant_button(button, modifiers, gesture is Gesture.PRESS)
        if button in BUTTONS:
            ctrl = bool(modifiers & key_names.CTRL)
            self.program.mouse.button(gesture, BUTTONS[button], *self._pixel(x, y), ctrl)

    def _pixel(self, x: float, y: float) -> tuple[float, float]:
        return x, self.height - 1 - y


def _refresh_rate(screen: Screen) -> float:
    mode = screen.get_mode()
    return min(max(float(getattr(mode, "rate", 0) or 0), 60), 240)
