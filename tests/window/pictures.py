"""Takes the README's pictures from the real program: `python -m tests.window.pictures`."""

import tempfile
import time

from PIL import Image

from tests.window.desktop import ROOT, Desktop, Program

PICTURES = ROOT / "docs" / "pictures"
SIZE = (800, 560)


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


def piloted(film, name, line, faster, wait, frames):
    """The autopilot plays quickly for a while, and is then filmed at an easier pace."""
    program = film.launch(f"play {name} {line}")
    program.keys("F9", *["period"] * 3)
    time.sleep(wait)
    program.keys(*["comma"] * (3 - faster))
    for _ in range(frames):
        began = time.monotonic()
        film.add(program, 70)
        time.sleep(max(0, began + 0.07 - time.monotonic()))
    program.keys("F9")
    program.still()
    film.add(program, 500)
    film.keep_last(name)
    program.quit()


def main():
    desktop = Desktop()
    try:
        with tempfile.TemporaryDirectory() as home:
            film = Film(desktop, home)
            menu(film)
            piloted(film, "maze", "--gems 4 --loops 15 --seed 7", 1, 0.2, 30)
            piloted(film, "mines", "--preset intermediate --seed 5", 2, 0.4, 30)
            piloted(film, "snake", "--size 16x12 --seed 9", 0, 3, 45)
            film.save()
    finally:
        desktop.close()


if __name__ == "__main__":
    main()
