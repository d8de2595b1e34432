"""The window itself, and whatever differs between X11, Windows and macOS."""
