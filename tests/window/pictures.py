"""Takes the manual's pictures from the real program: `python -m tests.window.pictures`."""

import math
import tempfile
import time

from components.run import RunState
from game.catalog import GAMES
from game.formats import replay_file
from game.runtime.pilot import Pilot
from game.runtime.recording import Recording
from tests.helpers import dealt, start
from tests.window.desktop import ROOT, Desktop, Program

PICTURES = ROOT / "docs" / "pictures"
FILM_SIZE, FRAME_MS = (640, 400), 80
AUTOPILOT = GAMES["snake"].aids.autopilot
PUZZLE = "assets/levels/maze/citadel/73.txt"


class Camera:
    def __init__(self, desktop, home):
        self._desktop, self._home, self._frames = desktop, home, []

    def launch(self, line="", *keys):
        program = Program(self._desktop, self._home, *line.split())
        time.sleep(1)
        for key in keys:
            program.keys(key)
            time.sleep(0.6)
        return program

    def photograph(self, program, name):
        program.picture().save(PICTURES / f"{name}.jpg", quality=78)

    def film(self, program, seconds):
        for _ in range(round(seconds * 1000 / FRAME_MS)):
            began = time.monotonic()
            self._frames.append(program.picture())
            time.sleep(max(0, began + FRAME_MS / 1000 - time.monotonic()))

    def save_the_film(self):
        first, *rest = (frame.resize(FILM_SIZE) for frame in self._frames)
        first.save(
            PICTURES / "tour.webp",
            append_images=rest,
            duration=FRAME_MS,
            quality=55,
            minimize_size=True,
        )


def home_and_map(camera):
    program = camera.launch()
    time.sleep(1.5)
    camera.photograph(program, "home")
    program.keys("Return", delay=600)
    program.keys("F9")
    camera.film(program, 3)
    time.sleep(2)
    program.keys("Down", "Down", "Return", delay=400)
    time.sleep(1)
    camera.photograph(program, "map")
    program.quit()


def temple(camera):
    program = camera.launch("", "Down", "Return", "Return", "Up", "Right", "Right", "Right")
    program.keys("Return", delay=500)
    program.keys("Down", "Left", "Left", "Left", "Left", "Right", "Right", "Return", delay=200)
    time.sleep(1)
    camera.photograph(program, "maze")
    program.keys("F9")
    camera.film(program, 3)
    program.quit()


def minesweeper(camera):
    program = camera.launch("play mines --grade medium --seed 5", "space", "h")
    camera.photograph(program, "mines")
    program.keys("F9")
    camera.film(program, 2.5)
    program.quit()


def snake(camera):
    line = "play snake --mode run --rule frozen --seed 17"
    program = camera.launch(line, "F9", "period", "period")
    time.sleep(9)
    program.keys("comma", "comma")
    camera.film(program, 3.5)
    camera.photograph(program, "snake")
    program.quit()


def cards(camera):
    """The autopilot eats up to the first offer, and is stopped before it can choose."""
    game, entries = start("snake", mode="run", seed=3), []
    pilot = Pilot(game, lambda command, n: entries.append(game.send(command, None, n)), AUTOPILOT)
    while not game.get(RunState).offer:
        pilot.run(1)
    with tempfile.NamedTemporaryFile(suffix=".replay") as file:
        file.write(replay_file.encode(Recording(game.deal, entries, game.tick, game.now())))
        file.flush()
        program = camera.launch(f"open {file.name}", "space", *["Next"] * 10, "t")
    time.sleep(1)
    camera.photograph(program, "cards")
    program.quit()


def shapes(camera):
    program = camera.launch("play maze --grid hex --outline butterfly --seed 3", "F9")
    camera.film(program, 2)
    camera.photograph(program, "shapes")
    program.quit()


def review(camera):
    """A game that is lost by a needless guess, and then its review."""
    program = camera.launch("play mines --preset intermediate --grade medium --seed 5")
    mined = dealt("mines", "intermediate", grade="medium", seed=5).layout.mined
    y, x = min((divmod(index, 16) for index in mined), key=lambda cell: math.dist(cell, (8, 8)))
    ways = ["Right" if x > 8 else "Left"] * abs(x - 8) + ["Down" if y > 8 else "Up"] * abs(y - 8)
    program.keys("space", *ways, "space", delay=150)
    time.sleep(1.5)
    program.keys("Tab", "Tab", "Return", delay=150)
    time.sleep(1.5)
    camera.photograph(program, "review")
    program.quit()


def editor(camera):
    program = camera.launch(f"edit {PUZZLE}")
    time.sleep(2)
    camera.photograph(program, "editor")
    program.quit()


def main():
    desktop = Desktop()
    try:
        with tempfile.TemporaryDirectory() as home:
            camera = Camera(desktop, home)
            for scene in (home_and_map, cards, snake, temple, minesweeper, shapes, editor, review):
                scene(camera)
            camera.save_the_film()
    finally:
        desktop.close()


if __name__ == "__main__":
    main()
