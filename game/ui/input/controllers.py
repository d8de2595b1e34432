"""Controllers. Their buttons and sticks enter as keys, named `pad_a`, `pad_up` and so on."""

import math
from contextlib import suppress
from typing import Any, Protocol

import pyglet
from pyglet.math import Vec2

from game.ui.input.keyboard import KeyRouter

PUSHED, LET_GO = 0.55, 0.35
"""A stick is held once past `PUSHED`, until it is back within `LET_GO`. The gap stops jitter."""
SHIFT = "rightshoulder"
LOOK_EVERY = 2.0


class Listener(Protocol):
    def controller_found(self) -> None: ...
    def controller_failed(self, error: Exception) -> None: ...
    def controller_lost(self, any_left: bool) -> None: ...
    def wake(self) -> None: ...


class Controllers:
    def __init__(self, keyboard: KeyRouter, listener: Listener) -> None:
        self.connected: list[Any] = []
        self._keyboard, self._listener = keyboard, listener
        self._manager: Any = None
        self._wait = 0.25  # Looking is slow, so it waits until the first frame is up.
        self._held: dict[tuple[Any, str], str] = {}
        """The key being held down by each stick or button, by controller and part."""

    def update(self, seconds: float) -> None:
        self._wait -= seconds
        if self._manager is None and self._wait <= 0:
            self._wait = LOOK_EVERY
            with suppress(OSError):  # Linux has no folder of input devices until there is one.
                self._manager = pyglet.input.ControllerManager()
                self._manager.push_handlers(self)
                for pad in self._manager.get_controllers():
                    self.on_connect(pad)

    def on_connect(self, pad: Any) -> None:
        if pad in self.connected:
            return
        try:
            pad.open()
        except Exception as error:  # Each platform raises its own kind of exception.
            self._listener.controller_failed(error)
            return
        pad.push_handlers(self)
        self.connected.append(pad)
        self._listener.controller_found()

    def on_disconnect(self, pad: Any) -> None:
        if pad not in self.connected:
            return
        for owner, part in list(self._held):
            if owner is pad:
                self._hold(pad, part, "")
        self.connected.remove(pad)
        self._keyboard.stick = None
        pad.remove_handlers(self)  # A controller that is plugged in again is the same object.
        self._listener.controller_lost(bool(self.connected))

    def on_button_press(self, pad: Any, button: str) -> None:
        self._hold(pad, button, f"pad_{button}")

    def on_button_release(self, pad: Any, button: str) -> None:
        self._hold(pad, button, "")

    def on_trigger_motion(self, pad: Any, trigger: str, value: float) -> None:
        down = value > (LET_GO if (pad, trigger) in self._held else PUSHED)
        self._hold(pad, trigger, f"pad_{trigger}" if down else "")

    def on_dpad_motion(self, pad: Any, vector: Vec2) -> None:
        self._note_the_angle(vector)
        # Rolling onto a diagonal means the way that was not held before.
        before = self._held.get((pad, "dpad"), "")
        if vector.x and vector.y:
            vector = Vec2(0, vector.y) if before in ("pad_left", "pad_right") else Vec2(vector.x, 0)
        self._push(pad, "dpad", vector)

    def on_stick_motion(self, pad: Any, stick: str, vector: Vec2) -> None:
        if stick != "rightstick":
            self._note_the_angle(vector)
        self._push(pad, stick, vector)

    def _note_the_angle(self, vector: Vec2) -> None:
        degrees = round(math.degrees(math.atan2(-vector.y, vector.x))) % 360
        self._keyboard.stick = degrees if math.hypot(vector.x, vector.y) > LET_GO else None

    def _push(self, pad: Any, stick: str, vector: Vec2) -> None:
        prefix = "pad_look_" if stick == "rightstick" else "pad_"
        ways = {"up": vector.y, "down": -vector.y, "left": -vector.x, "right": vector.x}
        held = self._held.get((pad, stick), "").removeprefix(prefix)
        way = max(ways, key=ways.__getitem__)
        if ways.get(held, 0) > max(LET_GO, ways[way] * 0.75):
            return
        self._hold(pad, stick, prefix + way if ways[way] > PUSHED else "")

    def _hold(self, pad: Any, part: str, key: str) -> None:
        if key == self._held.get((pad, part), "") or pad not in self.connected:
            return
        if before := self._held.pop((pad, part), ""):
            self._keyboard.up(before)
        if key:
            shift = f"pad_{SHIFT}+" if (pad, SHIFT) in self._held else ""
            self._held[pad, part] = key
            if part != SHIFT:
                self._listener.wake()
                self._keyboard.down(shift + key, self.connected.index(pad))
