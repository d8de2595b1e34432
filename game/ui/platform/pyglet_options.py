"""What pyglet must be told before arcade is imported."""

import ctypes
import sys

import pyglet

UNUSED = ("media.codecs.ffmpeg_lib", "media.codecs.gstreamer", "image.codecs.gdkpixbuf2")
"""Sounds are WAV, and Pillow reads the pictures, so FFmpeg, GStreamer and GTK need not load."""


def choose() -> None:
    # Otherwise importing key names opens a hidden window, and fails where there is no display.
    pyglet.options.shadow_window = False
    pyglet.options.debug_gl = False  # It checks after every call, for a tenth of a frame.
    for name in UNUSED:
        _leave_out(name)
    if sys.platform == "linux" and not _is_installed("libopenal.so.1"):
        _leave_out("media.drivers.openal")  # Searching in vain runs the C compiler three times.


def _leave_out(module: str) -> None:
    """Importing it then fails, and pyglet goes on to its next choice."""
    sys.modules.setdefault(f"pyglet.{module}", None)  # type: ignore[arg-type]


def _is_installed(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
