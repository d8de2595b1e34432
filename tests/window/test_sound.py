"""The real program, recorded from a real sound server."""

import shutil

import pytest

from game.packs.pack import Pack
from game.ui.sound import speaker
from game.ui.sound.audio import Audio
from tests.conftest import skip_without
from tests.window.desktop import until
from tests.window.sound_server import SoundServer

PROGRAMS = {"pulseaudio": "pulseaudio", "parec": "pulseaudio-utils"}


@pytest.fixture
def server():
    skip_without([package for program, package in PROGRAMS.items() if not shutil.which(program)])
    server = SoundServer()
    yield server
    server.close()


def hear(server, make_a_sound):
    before = server.sounds()
    make_a_sound()
    until(lambda: server.sounds() > before, "the sound")


def test_each_step_is_heard_through_one_stream_and_again_after_a_restart(launch, server):
    server.start()
    game = launch("play maze --size 40x1 --seed 1", env=server.address)
    for _ in range(12):
        hear(server, lambda: game.keys("Right"))
    assert server.streams() == 1
    server.stop()
    server.start()
    until(lambda: game.keys("Up") or server.streams(), "a new stream")
    hear(server, lambda: game.keys("Right"))
    assert server.streams() == 1
    assert game.quit() == (0, "")


def test_with_no_server_it_plays_on_in_silence(launch, server):
    game = launch("play maze --size 9x1 --seed 1", env=server.address)
    before = game.still()
    game.keys("Right", "Right")
    until(lambda: game.still() != before, "the steps")
    assert game.quit() == (0, "")


def test_a_stream_that_has_rested_wakes_for_the_next_sound(server, monkeypatch):
    server.start()
    monkeypatch.setenv("PULSE_SERVER", server.address["PULSE_SERVER"])
    monkeypatch.setattr(speaker, "REST_AFTER", 0.2)
    audio = Audio(Pack().sound)
    try:
        hear(server, lambda: audio.play("bump"))
        until(lambda: not server.streams(), "the stream to close")
        hear(server, lambda: audio.play("bump"))
    finally:
        audio.close()


def test_music_plays_from_the_start_and_stops_when_the_window_is_minimised(launch, server):
    server.start()
    game = launch(is_plain=False, env=server.address)
    until(lambda: server.loudness() > 300, "the music")
    game.desktop.xdotool("windowminimize", game.window)
    until(lambda: server.loudness() == 0, "silence")
