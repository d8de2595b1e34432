"""The macOS window's workarounds, against a stand-in for Cocoa."""

import gc
import runpy
import sys
import weakref
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest


@pytest.fixture
def mac(window, monkeypatch):
    """A window that was never opened, and the stand-in."""
    cocoa = MagicMock()
    cocoa.pyglet_view.getSymbol.return_value = None
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        patch.setitem(sys.modules, "pyglet.libs.darwin", cocoa)
        patch.setitem(sys.modules, "pyglet.window.cocoa", cocoa)
        kind = runpy.run_module("game.ui.platform.macos")["PlatformWindow"]
    kind.__del__ = lambda self: None
    return object.__new__(kind), cocoa


def test_the_callback_for_quitting_is_kept_alive(mac):
    class Subclass:
        def method(self, _signature):
            return lambda function: function

    window, cocoa = mac
    made = weakref.WeakSet()
    cocoa.cocoapy.ObjCSubclass = lambda *names: made.add(subclass := Subclass()) or subclass
    window._watch_for_the_end()
    gc.collect()
    assert len(made) == 1


def test_a_key_that_pyglet_has_no_symbol_for_gets_a_name(mac):
    from game.ui.platform import key_names

    section_sign = SimpleNamespace(keyCode=lambda: 10)
    assert key_names.name(mac[0]._symbol(section_sign), 0) == "key11"


def test_the_loops_timer_fires_twice_a_frame(mac, monkeypatch):
    intervals = []
    loop = SimpleNamespace(nsapp_start=intervals.append)
    monkeypatch.setattr("pyglet.app.platform_event_loop", loop)
    monkeypatch.setattr("arcade.run", lambda: loop.nsapp_start(0))
    mac[0]._draw_rate = 1 / 60
    mac[0].run()
    assert intervals == [1 / 120]
