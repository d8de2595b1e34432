"""The window: scenes, widgets and keys. Nothing else in `game` imports arcade or pyglet."""

import pyglet

# Otherwise importing pyglet's key names opens a hidden window, and fails where there is no display.
pyglet.options.shadow_window = False
pyglet.options.debug_gl = False  # It checks for an error after every call, for a tenth of a frame.
