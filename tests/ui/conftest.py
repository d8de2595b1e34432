"""The real window and scenes inside the test process, on a clock that the test moves."""

import atexit
import math
import os

import pytest

from tests.conftest import start_desktop


@pytest.fixture(scope="session")
def window():
    desktop = start_desktop(size=(1920, 1200))
    os.environ["DISPLAY"] = desktop.display
    from game.ui.start import make_window

    window = make_window()
    window.test_display = desktop.display
    del os.environ["DISPLAY"]
    yield window
    window.close()
    # Xlib ends the whole process if its server goes first, so the desktop outlives the tests.
    atexit.register(desktop.close)


@pytest.fixture
def ui(window, monkeypatch):
    from tests.ui.driver import Driver

    driver = Driver(window, monkeypatch)
    driver.load_for(math.inf)  # Or a slow disk would decide what a test sees.
    yield driver
    driver.close()
