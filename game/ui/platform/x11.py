"""The window on X11: the keyboard's layout, and fixes for two faults in pyglet 2.1's file drops."""

from ctypes import byref, c_int, c_uint, create_string_buffer
from typing import Any

from pyglet.libs.x11 import xlib

from game.ui.platform.base import PLACES, BaseWindow

FIRST_KEYCODE = 8
LAYOUT_BITS = 0x6000
"""The bits of an event's state that say which of the player's keyboard layouts is in use."""


class PlatformWindow(BaseWindow):
    _xdnd_atoms: dict[str, int]
    _xdnd_source: int | None = None
    """The window that a drag came from."""
    _x_display: Any
    _x_ic: Any
    _window: int

    def _event_text_symbol(self, event: Any) -> Any:
        self.place = PLACES.get(event.xkey.keycode - FIRST_KEYCODE, "")
        return super()._event_text_symbol(event)

    def set_wm_class(self, name: str) -> None:
        """Fix the class that a dock knows the program by. pyglet would use the current caption."""
        super().set_wm_class("Gridcade")

    def letters(self) -> dict[str, str]:
        """Each key's letter, by place and by `key<code>`, as 1.0's settings name non-Latin keys."""
        if not self._x_ic:
            return {}
        window, number, state = xlib.Window(), c_int(), c_uint()
        unused = (*[byref(window)] * 2, *[byref(number)] * 4)
        xlib.XQueryPointer(self._x_display, self._window, *unused, byref(state))
        event, text, found = xlib.XKeyEvent(), create_string_buffer(16), {}
        event.type, event.display = xlib.KeyPress, self._x_display
        event.state = state.value & LAYOUT_BITS
        for code, place in PLACES.items():
            event.keycode = code + FIRST_KEYCODE
            size = xlib.Xutf8LookupString(self._x_ic, event, text, len(text), None, byref(number))
            found[place] = found[f"key{event.keycode}"] = text.raw[:size].decode(errors="ignore")
        return found

    def _event_drag_enter(self, event: Any) -> None:
        """Accept a drag whose data comes in three forms or fewer, for which pyglet raises."""
        source, flags, *forms = event.xclient.data.l
        if flags & 1:  # There are more than fit in the event.
            super()._event_drag_enter(event)
            return
        files = self._xdnd_atoms["text/uri-list"]
        self._xdnd_source, self._xdnd_version = source, flags >> 24
        self._xdnd_format = files if files in forms else None

    def finish_drop(self) -> None:
        """Tell the drag's source that the drop is done. pyglet tells the root window instead."""
        if self._xdnd_source is None:
            return
        event, atoms = xlib.XEvent(), self._xdnd_atoms
        message = event.xclient
        message.type, message.format = xlib.ClientMessage, 32
        message.window, message.message_type = self._xdnd_source, atoms["XdndFinished"]
        message.data.l[:3] = self._window, 1, atoms["XdndActionCopy"]
        xlib.XSendEvent(self._x_display, self._xdnd_source, False, xlib.NoEventMask, byref(event))
        xlib.XFlush(self._x_display)
