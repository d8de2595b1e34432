"""The window: scenes, widgets and keys. Nothing else in `game` imports arcade or pyglet."""
