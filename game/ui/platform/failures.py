"""Turning a failure to open the window into one line that names the cause."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from game.core.errors import GridcadeError

LIBRARIES = "libgl1 libgl1-mesa-dri libx11-6 libxext6 libxrender1 libfontconfig1 libfreetype6"
NO_DISPLAY = (
    "no display: run it in a desktop session (on Wayland, install xwayland), "
    "or install xvfb and use xvfb-run"
)
NO_OPENGL = "OpenGL 3.3 is not available: install or update the graphics driver"


@contextmanager
def opening() -> Iterator[None]:
    """Turn a failure to open the window into a `GridcadeError` that names the cause."""
    linux = sys.platform == "linux"
    if linux and not os.environ.get("DISPLAY"):
        raise GridcadeError(NO_DISPLAY)
    try:
        yield
    except Exception as error:  # Each platform and driver fails with an exception of its own.
        if type(error).__name__ == "NoSuchDisplayException":
            raise GridcadeError(NO_DISPLAY) from error
        packages = f"; on Debian or Ubuntu: apt install {LIBRARIES}" if linux else ""
        raise GridcadeError(f"{NO_OPENGL}{packages} ({error})") from error
