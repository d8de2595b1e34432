"""Takes the README's pictures from the real program: `python -m tests.window.pictures`."""

import math
import tempfile
import time

from PIL import Image

from components.commands import Move
from components.grid import DIRECTIONS
from components.mines import Button
from systems.grid import around, beside
from tests.helpers import body, click, dealt, food, play, route, seen, start
from tests.window.desktop import ROOT, Desktop, Program
from tests.window.looking import cells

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


def maze(film):
    program, moves = film.launch("play maze --seed 7"), route(dealt("maze", seed=7).layout)
    for number, move in enumerate(moves):
        program.keys(move.direction.name.title())
        film.add(program, 40)
        if number == len(moves) * 2 // 3:
            film.keep_last("maze")
    for _ in range(14):
        film.add(program, 60)
    program.quit()


def mines(film):
    """A copy of the game is played alongside, to know where to click."""
    program = film.launch("play mines --preset intermediate --seed 5")
    copy, pixel = start("mines", "intermediate", seed=5), cells(program, 16, 16)
    cell = copy.deal.layout.start
    for _ in range(26):
        mined = copy.deal.layout.index(cell) in copy.deal.layout.mined
        program.click(*pixel(*cell), 3 if mined else 1)
        play(copy, *click(*cell, *[Button.RIGHT] * mined))
        film.add(program, 110)
        rows = seen(copy)
        edge = [
            (x, y)
            for y, row in enumerate(rows)
            for x, mark in enumerate(row)
            if mark == "?" and any(rows[j][i].isdigit() for i, j in around(16, 16, (x, y)))
        ]
        cell = min(edge, key=lambda near, last=cell: math.dist(near, last))
    program.still()
    film.add(program, 600)
    film.keep_last("mines")
    program.quit()


def snake(film):
    """Played slowly, so that each key is in time; the film runs faster."""
    program = film.launch("play snake --size 14x10 --speed 3 --seed 9")
    copy = start("snake", width=14, height=10, speed=60, seed=9)
    began = time.monotonic()
    for number in range(84):
        taken, (food_x, food_y) = body(copy), food(copy)[0]
        ways = {way: beside(taken[-1], way) for way in DIRECTIONS}
        free = [w for w, cell in ways.items() if copy.deal.layout.holds(cell) and cell not in taken]
        way = min(free, key=lambda w: abs(ways[w][0] - food_x) + abs(ways[w][1] - food_y))
        play(copy, Move(way))
        time.sleep(max(0, began + (number - 0.6) / 3 - time.monotonic()))
        program.keys(way.name.title())
        for _ in range(2 * (number >= 50)):
            film.add(program, 50)
            time.sleep(0.1)
    film.keep_last("snake")
    program.quit()


def main():
    desktop = Desktop()
    try:
        with tempfile.TemporaryDirectory() as home:
            film = Film(desktop, home)
            for scene in (menu, maze, mines, snake):
                scene(film)
            film.save()
    finally:
        desktop.close()


if __name__ == "__main__":
    main()
