"""A window that files can be dropped on, with two faults in pyglet 2.1's X11 drops mended."""

from ctypes import byref
from typing import Any

import arcade


class WindowWithDrops(arcade.Window):
    _xdnd_atoms: dict[str, int]
    _xdnd_source: int | None = None
    """On X11, the window that a drag came from."""
    _x_display: Any
    _window: int

    def _create(self) -> None:
        self._file_drops = True  # arcade does not pass on pyglet's argument for this.
        super()._create()

    def _event_drag_enter(self, event: Any) -> None:
        """pyglet raises an exception if the source offers its data in three forms or fewer."""
        source, flags, *forms = event.xclient.data.l
        if flags & 1:  # There are more than fit in the event.
            super()._event_drag_enter(event)
            return
        files = self._xdnd_atoms["text/uri-list"]
        self._xdnd_source, self._xdnd_version = source, flags >> 24
        self._xdnd_format = files if files in forms else None

    def finish_drop(self) -> None:
        """Let the source stop waiting. pyglet sends this message to the root window instead."""
        if self._xdnd_source is None:
            return
        from pyglet.libs.x11 import xlib

        event, atoms = xlib.XEvent(), self._xdnd_atoms
        message = event.xclient
        message.type, message.format = xlib.ClientMessage, 32
        message.window, message.message_type = self._xdnd_source, atoms["XdndFinished"]
        message.data.l[:3] = self._window, 1, atoms["XdndActionCopy"]
        xlib.XSendEvent(self._x_display, self._xdnd_source, False, xlib.NoEventMask, byref(event))
        xlib.XFlush(self._x_display)
