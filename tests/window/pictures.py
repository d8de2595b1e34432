"""Takes the README's pictures from the real program: `python -m tests.window.pictures`."""

import math
import tempfile
import time

from PIL import Image

from tests.helpers import dealt
from tests.window.desktop import ROOT, Desktop, Program

PICTURES = ROOT / "docs" / "pictures"
SIZE = (800, 560)
PUZZLE = "assets/levels/maze/citadel/09.txt"


class Film:
    def __init__(self, desktop, home):
        self._desktop, self._home = desktop, home
        self._frames, self._lengths = [], []

    def launch(self, line):
        program = Program(self._desktop, self._home, *line.split())
        program.resize(*SIZE)
        program.still()
        return program

    def add(self, program, ms):
        self._frames.append(program.picture())
        self._lengths.append(ms)

    def keep_last(self, name):
        self._frames[-1].quantize(128).save(PICTURES / f"{name}.png", optimize=True)

    def save(self):
        samples = self._frames[:: len(self._frames) // 12]
        strip = Image.new("RGB", (SIZE[0], SIZE[1] * len(samples)))
        for number, frame in enumerate(samples):
            strip.paste(frame, (0, number * SIZE[1]))
        palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
        first, *rest = (f.quantize(palette=palette, dither=Image.Dither.NONE) for f in self._frames)
        first.save(PICTURES / "tour.gif", append_images=rest, duration=self._lengths, loop=0)


def menu(film):
    film.add(program := film.launch(""), 1500)
    program.quit()


def piloted(film, line, faster, wait, frames, still=None):
    """The autopilot plays quickly for a while, and is then filmed at an easier pace."""
    program = film.launch(line)
    program.keys("F9", *["period"] * 3 * bool(wait))
    time.sleep(wait)
    program.keys(*["comma"] * (3 - faster) * bool(wait))
    for _ in range(frames):
        began = time.monotonic()
        film.add(program, 70)
        time.sleep(max(0, began + 0.07 - time.monotonic()))
    if still:
        film.keep_last(still)
    program.quit()


def posed(film, name, line, *keys, wait=0):
    program = film.launch(line)
    for key in keys:
        program.keys(key)
        program.still()
    time.sleep(wait)
    film.add(program, 1800)
    film.keep_last(name)
    program.quit()


def reviewed(film):
    """A game that is lost by a needless guess, and then its review."""
    program = film.launch("play mines --preset intermediate --grade medium --seed 5")
    mined = dealt("mines", "intermediate", grade="medium", seed=5).layout.mined
    y, x = min((divmod(index, 16) for index in mined), key=lambda cell: math.dist(cell, (8, 8)))
    ways = ["Right" if x > 8 else "Left"] * abs(x - 8) + ["Down" if y > 8 else "Up"] * abs(y - 8)
    program.keys("space", *ways, "space", delay=150)
    time.sleep(1.5)
    program.keys("Tab", "Tab", "Return", delay=150)
    program.still()
    film.add(program, 1800)
    film.keep_last("review")
    program.quit()


def main():
    desktop = Desktop()
    try:
        with tempfile.TemporaryDirectory() as home:
            film = Film(desktop, home)
            menu(film)
            posed(film, "maze", f"open {PUZZLE}")
            piloted(film, f"open {PUZZLE}", 0, 0, 40)
            posed(film, "mines", "play mines --grade medium --seed 5", "space", "h")
            piloted(
                film,
                "play snake --mode arcade --twists ice,portals,crates,poison --seed 9",
                0,
                2,
                45,
                "snake",
            )
            posed(film, "editor", f"edit {PUZZLE}", wait=2)
            pressed = ("Up", "Return", "Down", "Return")
            posed(film, "print", "", *pressed, wait=2)
            reviewed(film)
            film.save()
    finally:
        desktop.close()


if __name__ == "__main__":
    main()
