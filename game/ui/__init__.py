"""The window: scenes, widgets and keys. Nothing else in `game` imports arcade or pyglet."""

from game.ui.platform.pyglet_options import choose

choose()
