"""What pyglet must be told before arcade is imported."""

import sys

import pyglet

UNUSED = ("media.codecs.ffmpeg_lib", "media.codecs.gstreamer", "image.codecs.gdkpixbuf2")
"""miniaudio and Pillow read our files, so FFmpeg, GStreamer and GTK need not load."""


def choose() -> None:
    # Otherwise importing key names opens a hidden window, and fails where there is no display.
    pyglet.options.shadow_window = False
    pyglet.options.debug_gl = False  # Checking every GL call costs a tenth of a frame.
    pyglet.options.audio = ("silent",)  # We open the sound device ourselves.
    for name in UNUSED:  # Importing it then fails, and pyglet goes on to its next choice.
        sys.modules.setdefault(f"pyglet.{name}", None)  # type: ignore[arg-type]
