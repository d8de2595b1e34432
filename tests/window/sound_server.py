"""A PulseAudio server of the test's own, and a recording of all that is played to it."""

import os
import subprocess
import tempfile
from array import array
from pathlib import Path

from tests.window.desktop import until

RATE = 8000
QUIET = 30


class SoundServer:
    def __init__(self):
        self._folder = tempfile.TemporaryDirectory()  # A socket's path must be short.
        folder = self._folder.name
        self._socket, self._recording = Path(folder, "socket"), Path(folder, "recording")
        self.address = {"PULSE_SERVER": f"unix:{self._socket}"}
        self._env = {**os.environ, **self.address, "HOME": folder, "XDG_RUNTIME_DIR": folder}
        self._processes = []

    def start(self):
        self._run(
            *("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"),
            *("-L", f"module-native-protocol-unix socket={self._socket} auth-anonymous=1"),
            *("-L", "module-null-sink sink_name=n"),
        )
        until(lambda: self._listed("sinks"), "the sound server")
        with self._recording.open("wb") as file:
            options = f"-d n.monitor --latency-msec=20 --format=s16le --rate={RATE} --channels=1"
            self._run("parec", *options.split(), stdout=file)
        until(lambda: self._recording.stat().st_size, "the recording")

    def _run(self, *command, stdout=subprocess.DEVNULL):
        self._processes.append(
            subprocess.Popen(command, env=self._env, stdout=stdout, stderr=subprocess.DEVNULL)
        )

    def _listed(self, what):
        command = ["pactl", "list", "short", what]
        return subprocess.run(command, env=self._env, capture_output=True).stdout.splitlines()

    def streams(self):
        return len(self._listed("sink-inputs"))

    def sounds(self):
        """How many have been heard to their end since it started, with silence between them."""
        content = self._recording.read_bytes()
        heights, count, quiet_for = array("h", content[: len(content) // 2 * 2]), 0, RATE
        for height in heights:
            quiet_for = quiet_for + 1 if abs(height) < QUIET else 0
            count += quiet_for == RATE // 10
        return count

    def loudness(self):
        """The highest sample of the last half second."""
        content = self._recording.read_bytes()
        return max(map(abs, array("h", content[: len(content) // 2 * 2][-RATE:])), default=0)

    def stop(self):
        while self._processes:
            self._processes[-1].kill()
            self._processes.pop().wait()
        self._socket.unlink(missing_ok=True)

    def close(self):
        self.stop()
        self._folder.cleanup()
