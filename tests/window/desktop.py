"""A virtual desktop on which the real program is played with real keys and clicks."""

import os
import shutil
import subprocess
import sys
import time
from ctypes.util import find_library
from pathlib import Path

from PIL import ImageGrab

ROOT = Path(__file__).resolve().parents[2]
LAUNCH = (sys.executable, "-c", "from game.launch import main; main()")
PROGRAMS = {
    "Xvfb": "xvfb",
    "xdotool": "xdotool",
    "openbox": "openbox",
    "xwininfo": "x11-utils",
    "setxkbmap": "x11-xkb-utils",
    "xrdb": "x11-xserver-utils",
}
LIBRARIES = {"GL": "libgl1", "X11": "libx11-6", "fontconfig": "libfontconfig1"}
PATIENCE = 20


def missing_packages():
    programs = [package for program, package in PROGRAMS.items() if not shutil.which(program)]
    return programs + missing_libraries()


def missing_libraries():
    """Without these, the window's code cannot even be imported on Linux."""
    needed = LIBRARIES.items() if sys.platform == "linux" else ()
    return [package for library, package in needed if not find_library(library)]


def until(condition, what="the condition"):
    """Wait for something to become true, and return its value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.03)
    return value


class Desktop:
    """An X server of its own, with a window manager for focus and fullscreen."""

    def __init__(self, size=(1440, 900), server_options=()):
        read, write = os.pipe()
        screen = f"{size[0]}x{size[1]}x24"
        command = ["Xvfb", "-displayfd", str(write), "-screen", "0", screen, "-nolisten", "tcp"]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self._processes = [
            subprocess.Popen([*command, "-noreset", *server_options], pass_fds=[write], **quiet)
        ]
        os.close(write)
        with os.fdopen(read) as pipe:
            self.display = ":" + pipe.readline().strip()
        self.size = size
        self.env = {**os.environ, "DISPLAY": self.display, "LANGUAGE": "", "LC_ALL": "C.UTF-8"}
        self._processes.append(subprocess.Popen(["openbox"], env=self.env, **quiet))
        until(self._is_managed, "the window manager")

    def _is_managed(self):
        """Openbox announces itself before it listens, and a window opened then never shows."""
        self.xdotool("set_num_desktops", 2)
        return self.xdotool("get_num_desktops") == "2"

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self.env, capture_output=True, text=True).stdout.strip()

    def close(self):
        for process in reversed(self._processes):
            process.terminate()
            process.wait()


class Program:
    """One run of `gridcade`, seen from outside as a player sees it."""

    def __init__(self, desktop, home, *arguments, launch=LAUNCH, folder=ROOT, env=None):
        self.desktop = desktop
        # A window that has closed may still be listed as active, and its id be used again.
        self._other = self.window if self.title else None
        self.process = subprocess.Popen(
            [*launch, *map(str, arguments)],
            cwd=folder,
            env={**desktop.env, "GRIDCADE_HOME": str(home), **(env or {})},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self.desktop.xdotool("mousemove", 0, 0)
        self.ready()

    def ready(self):
        until(self._has_focus, "the window")
        until(lambda: len(self.picture().getcolors(1 << 24)) > 20, "the first frame")

    def _has_focus(self):
        assert self.process.poll() is None, self.process.stdout.read()
        return self.window != self._other and "Gridcade" in self.title

    @property
    def window(self):
        return self.desktop.xdotool("getactivewindow")

    @property
    def title(self):
        return self.desktop.xdotool("getactivewindow", "getwindowname")

    def box(self):
        """The window's left, top, width and height on the screen."""
        # xdotool's own answer for the corner counts the window's frame twice.
        lines = until(
            lambda: self.desktop.xdotool("getactivewindow", "getwindowgeometry", "--shell")
        )
        values = {name: int(value) for name, value in (line.split("=") for line in lines.split())}
        info = subprocess.run(
            ["xwininfo", "-id", str(values["WINDOW"])],
            env=self.desktop.env,
            capture_output=True,
            text=True,
        ).stdout
        corner = [int(line.split()[-1]) for line in info.splitlines() if "Absolute" in line]
        return (*(corner or (0, 0)), values["WIDTH"], values["HEIGHT"])

    def picture(self):
        x, y, width, height = self.box()
        return ImageGrab.grab((x, y, x + width, y + height), xdisplay=self.desktop.display)

    def still(self):
        """A picture, once the screen has stopped changing."""
        pictures = [self.picture()]

        def settled():
            time.sleep(0.15)
            pictures.append(self.picture())
            return pictures[-1] == pictures[-2]

        until(settled, "the screen to settle")
        return pictures[-1]

    def keys(self, *names, delay=12):
        self.desktop.xdotool("key", "--delay", delay, *names)

    def type(self, text):
        self.desktop.xdotool("type", text)

    def mouse(self, x, y, *actions):
        left, top, _, _ = self.box()
        self.desktop.xdotool("mousemove", round(left + x), round(top + y), *actions)

    def click(self, x, y, button=1):
        self.mouse(x, y, "click", button)

    def resize(self, width, height):
        self.desktop.xdotool("getactivewindow", "windowmove", 0, 0, "windowsize", width, height)
        until(lambda: self.box()[2:] == (width, height), "the new size")

    def quit(self):
        """Quit as a player does, and return the exit status and all that was printed."""
        self.keys("ctrl+q")
        output, _ = self.process.communicate(timeout=PATIENCE)
        return self.process.returncode, output

    def kill(self):
        self.process.kill()
        return self.process.communicate()[0]
