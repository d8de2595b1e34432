"""Controllers, by synthetic events."""

import pytest
from pyglet.event import EventDispatcher
from pyglet.math import Vec2

from tests.helpers import body, mover_cell, seen


class Pad(EventDispatcher):
    event_types = ("on_button_press", "on_button_release", "on_stick_motion", "on_dpad_motion")

    def open(self):
        pass

    def tap(self, button):
        self.dispatch_event("on_button_press", self, button)
        self.dispatch_event("on_button_release", self, button)

    def stick(self, *points):
        for x, y in points:
            self.dispatch_event("on_stick_motion", self, "leftstick", Vec2(x, y))

    def dpad(self, x, y):
        self.dispatch_event("on_dpad_motion", self, Vec2(x, y))
        self.dispatch_event("on_dpad_motion", self, Vec2(0, 0))


@pytest.fixture
def pad(ui):
    ui.app.controllers.on_connect(pad := Pad())
    return pad


def test_a_controller_alone_goes_from_the_menu_into_play(ui, pad):
    for step in ((1, 0), (0, -1), "a", (1, 0), "a", "a"):  # Ways to play, No guessing, Beginner.
        pad.tap(step) if step == "a" else pad.dpad(*step)
    ui.loaded()
    pad.dpad(0, -1)
    pad.tap("x")
    ui.wait()
    assert seen(ui.game)[1][0] == "F"


def test_drift_inside_the_dead_zone_and_jitter_at_its_edge_do_nothing(ui, pad):
    game = ui.play("maze", width=9, height=1)
    pad.stick((0.3, 0), (0.5, 0.2), (0, 0))
    ui.wait(1)
    assert mover_cell(game) == (0, 0)
    pad.stick((0.6, 0), (0.5, 0), (0.6, 0), (0.5, 0), (0.9, 0), (0, 0))
    ui.wait(1)
    assert mover_cell(game) == (1, 0)


def test_the_shoulder_button_runs(ui, pad):
    game = ui.play("maze", width=9, height=1)
    pad.dispatch_event("on_button_press", pad, "rightshoulder")
    pad.dpad(1, 0)
    ui.wait(1)
    assert mover_cell(game) == (8, 0)


def test_pulling_it_out_mid_game_pauses_and_lets_go(ui, pad):
    game = ui.play("snake")
    pad.stick((1, 0))
    ui.wait(0.3)
    ui.app.controllers.on_disconnect(pad)
    before = body(game)
    ui.wait(1)
    assert ui.scene.paused and body(game) == before


def test_prompts_follow_the_device_used_last(ui, pad):
    ui.play("mines")
    pad.dpad(1, 0)
    assert {"A", "X", "Start"} <= set(ui.texts()) and "Space" not in ui.texts()
    ui.keys("left")
    assert "Space" in ui.texts()


def test_a_controller_that_is_plugged_in_again_is_listened_to_once(ui, pad, monkeypatch):
    for _ in range(2):
        ui.app.controllers.on_disconnect(pad)
        ui.app.controllers.on_connect(pad)
    held = []
    monkeypatch.setattr(ui.app.controllers, "_hold", lambda *change: held.append(change[1:]))
    pad.tap("a")
    assert held == [("a", "pad_a"), ("a", "")] and ui.app.controllers.connected == [pad]
