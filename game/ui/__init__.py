"""The window: scenes, widgets and keys. Nothing else in `game` imports arcade or pyglet."""

import sys

import pyglet

# Otherwise importing pyglet's key names opens a hidden window, and fails where there is no display.
pyglet.options.shadow_window = False
pyglet.options.debug_gl = False  # It checks for an error after every call, for a tenth of a frame.

# Sounds are WAV and Pillow reads the pictures. Left to itself, pyglet would search the machine for
# FFmpeg, GStreamer and GTK and load them, which is a tenth of the time to launch.
UNUSED = ("media.codecs.ffmpeg_lib", "media.codecs.gstreamer", "image.codecs.gdkpixbuf2")
for _name in UNUSED:
    sys.modules.setdefault(f"pyglet.{_name}", None)  # type: ignore[arg-type]
