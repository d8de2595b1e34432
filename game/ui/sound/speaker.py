"""The one stream to the sound device. With no device, the game is silent."""

import ctypes
import sys
import threading
import time
from collections.abc import Generator
from contextlib import suppress

from game.packs.sounds import CHANNELS, RATE
from game.ui.sound.mixer import Mixer

BACKENDS = ("WASAPI", "DSOUND", "COREAUDIO", "PULSEAUDIO", "ALSA")
"""Audio backends. miniaudio takes the first that works. PipeWire answers as PulseAudio."""
BUFFER_MS = 30
AFTER_LAUNCH = 0.5
"""Seconds before the device is opened unasked, so that it does not hold up the first frame."""
LOOK_EVERY = 0.5
DEAD_AFTER = 3.0
"""A stream that has asked for nothing for this many seconds has lost its device or its server."""
REST_AFTER = 20.0
"""After this many seconds of silence the stream is closed, until there is a sound to play."""

_IGNORE_ERROR = ctypes.CFUNCTYPE(None)(lambda: None)


class Speaker:
    """Plays a mixer. Opening a device can take long, so that is done on a thread of its own."""

    def __init__(self, mixer: Mixer) -> None:
        self._mixer = mixer
        self._backends: tuple[str, ...] = BACKENDS
        self._asked = self._sounded = 0.0
        """When the device last asked for samples, and when it was last given any sound."""
        self._woken, self._closed = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, name="speaker", daemon=True)
        self._thread.start()

    def wake(self) -> None:
        """Tell the speaker's thread that the mixer has something to play."""
        self._woken.set()

    def close(self) -> None:
        self._closed.set()
        self._woken.set()
        self._thread.join(1)  # A device that hangs must not keep the program from quitting.

    def _run(self) -> None:
        self._woken.wait(AFTER_LAUNCH)
        while not self._closed.is_set():
            self._woken.clear()
            if not self._stream():
                self._closed.wait(LOOK_EVERY)
                self._mixer.drop_effects()
            if self._mixer.is_silent:
                self._woken.wait()

    def _stream(self) -> bool:
        """Play until there has been a long silence. False if there is no device, or it has gone."""
        import miniaudio

        _hush_alsa()
        with (
            suppress(miniaudio.MiniaudioError),
            miniaudio.PlaybackDevice(
                nchannels=CHANNELS,
                sample_rate=RATE,
                buffersize_msec=BUFFER_MS,
                backends=[miniaudio.Backend[name] for name in self._backends],
                app_name="Gridcade",
            ) as device,
        ):
            if device.backend == "PulseAudio":  # While it restarts, ALSA would seize its card.
                self._backends = ("PULSEAUDIO",)
            self._asked = self._sounded = time.monotonic()
            next(samples := self._samples())
            device.start(samples)
            while not self._closed.wait(LOOK_EVERY):
                now = time.monotonic()
                if not device.running or now - self._asked > DEAD_AFTER:
                    return False
                if self._mixer.is_silent and now - self._sounded > REST_AFTER:
                    break
            return True
        return False

    def _samples(self) -> Generator[bytes, int, None]:
        """Yield the mix to the device, which sends the number of frames that it wants."""
        frames = yield b""
        while True:
            self._asked = time.monotonic()
            if not self._mixer.is_silent:
                self._sounded = self._asked
            frames = yield self._mixer.read(frames)


def _hush_alsa() -> None:
    """Silence ALSA, which prints a screenful each time that it is tried with no sound card."""
    if sys.platform == "linux":
        with suppress(OSError):
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(_IGNORE_ERROR)
