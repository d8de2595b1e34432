"""Checks a download that `.ci/package` has built: unpacked elsewhere, and played with real keys."""

import json
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from PIL import Image

from tests.window.desktop import ROOT, Desktop, until

ARCHIVES = {"linux": "gridcade-linux.tar.gz", "windows": "gridcade-windows.zip"}
LARGEST = 50 * 10**6
LEVEL = "name: Corridor\n#######\n#S...G#\n#######\n"
LICENSED = {"python", "arcade", "pyglet", "pillow", "esper", "reportlab", "click", "msgspec"}


class Download:
    def __init__(self, system, folder, desktop, ordinary):
        self.folder, self.desktop, self.home = folder, desktop, folder / "家 home"
        self.env = desktop.env | {"GRIDCADE_HOME": str(self.home), "PYTHONPATH": "", "WINEPATH": ""}
        programs = folder / "gridcade"
        self.window = self.console = [programs / "gridcade"]
        self.ordinary = ordinary
        if system == "windows":
            self.window = [ordinary[0], programs / "Gridcade.exe"]
            self.console = [ordinary[0], programs / "gridcade-cli.exe"]
            self.ordinary = [*ordinary, "-c", "from gridcade.game.launch import main; main()"]

    def run(self, *arguments):
        options = {"cwd": self.folder, "env": self.env, "input": "", "text": True}
        done = subprocess.run([*self.console, *arguments], capture_output=True, **options)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def start(self, command, title, **env):
        until(lambda: not self.title(), "the last window to go")
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        process = subprocess.Popen(command, cwd=self.folder, env=self.env | env, **pipes)
        until(lambda: self.title() == title, title)
        return process

    def title(self):
        return self.desktop.xdotool("getactivewindow", "getwindowname")

    def quit(self, process):
        while process.poll() is None:
            self.desktop.xdotool("key", "ctrl+q")
            time.sleep(0.3)
        assert process.returncode == 0, process.communicate()

    def play(self):
        """A level that is dropped on its icon."""
        (self.folder / "level.txt").write_text(LEVEL)
        process = self.start([*self.window, "level.txt"], "Maze — Gridcade")
        time.sleep(2)
        self.desktop.xdotool("key", "--delay", 200, *"dddd", "F12")
        picture = until(lambda: next(self.home.glob("screenshots/*.png"), None), "a screenshot")
        self.quit(process)
        assert len(Image.open(picture).getcolors(1 << 24)) > 100
        (game,) = map(json.loads, self.run("history", "--json").splitlines())
        assert (game["name"], game["result"], game["stars"]) == ("Corridor", "won", 3)

    def use_the_commands(self):
        assert json.loads(self.run("autoplay", "mines", "--games", "4", "--json"))["won"] == 4
        self.run("print", "maze", "--title", "迷宫", "-o", "mazes.pdf")
        self.run("export", "1", "-o", "game.replay")
        assert "1 was already there" in self.run("import", "game.replay")

    def fail_to_start(self):
        """Wine gives a program no console unless it is started from one."""
        command = [self.window[0], "start", "/wait", "/unix", self.window[1], "--pack", "none"]
        process = self.start(command, "Gridcade")
        assert "no pack is called" in (self.home / "gridcade.log").read_text()
        self.desktop.xdotool("key", "Return")
        process.communicate(timeout=20)

    def starting(self):
        """Seconds until the window has its title: its own, and an ordinary install's, of five."""
        seconds = {}
        for _ in range(5):
            for command, env in ((self.window, {}), (self.ordinary, self.desktop.env)):
                more = {"WINEPATH": env.get("WINEPATH", "")}
                began = time.perf_counter()
                process = self.start([*command, "play", "maze"], "Maze — Gridcade", **more)
                seconds.setdefault(command[-1], []).append(time.perf_counter() - began)
                self.quit(process)
        ours, ordinary = map(median, seconds.values())
        return ours, ordinary


def main(system, *ordinary):
    archive = ROOT / "dist" / ARCHIVES[system]
    assert archive.stat().st_size <= LARGEST
    with tempfile.TemporaryDirectory() as folder, closing(Desktop()) as desktop:
        shutil.unpack_archive(archive, folder := Path(folder) / "un packed")
        assert {
            path.name.lower() for path in (folder / "gridcade" / "licences").iterdir()
        } >= LICENSED
        download = Download(system, folder, desktop, list(ordinary))
        download.play()
        download.use_the_commands()
        if system == "windows":
            download.fail_to_start()
        size, (ours, usual) = archive.stat().st_size / 10**6, download.starting()
        start = f"starts in {ours:.1f} s, {ours / usual:.2f}× an ordinary install"
        print(f"{archive.name}: {size:.0f} MB; plays; {start}")


if __name__ == "__main__":
    main(*sys.argv[1:])
