"""Launching, frames and memory. Frames are in main-thread processor time.

The software renderer's own threads are not counted, but the geometry that it works out on the
main thread is, so the time inside OpenGL's draw calls is given apart.
"""

import atexit
import gc
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from itertools import takewhile
from pathlib import Path
from statistics import median, quantiles

import pytest

from game.catalog import GAMES
from game.core.values import replace
from game.runtime.deal import choose
from game.snake.choices import TWIST_NAMES
from game.storage.db import database, history, saves
from game.storage.store import Store
from tests.helpers import won_maze
from tests.storage.keeping import keep, kept
from tests.window.desktop import LAUNCH, ROOT, Desktop, Program

# Each program imports arcade in its own time, and ends once its first frame is rendered.
AT_FIRST_FRAME = """
import os, sys
def watch(event, arguments):
    if event == "import" and hasattr(sys.modules.get("arcade.application"), "Window"):
        sys.modules["arcade.application"].Window.flip = finish
def finish(window):
    window.ctx.finish()
    os._exit(0)
sys.addaudithook(watch)
"""
EMPTY = AT_FIRST_FRAME + "import arcade; arcade.Window(1280, 800, antialiasing=False); arcade.run()"
OURS = AT_FIRST_FRAME + "from game.launch import main; main()"


def seconds_to_run(env, *commands):
    """The best of several runs of each command, taken in turn."""
    best = [float("inf")] * len(commands)
    for _ in range(7):
        for number, (command, home) in enumerate(commands):
            began = time.perf_counter()
            subprocess.run(
                command,
                cwd=ROOT,
                env=env | {"GRIDCADE_HOME": home},
                capture_output=True,
                check=True,
            )
            best[number] = min(best[number], time.perf_counter() - began)
    return best


def fill_history(home, count):
    store = Store(Path(home), print)
    keep(store, run := won_maze())
    outcome = kept(store)[0].outcome
    store.close()
    with closing(database.connect(Path(home) / database.NAME)) as db, database.writing(db):
        for number in range(count - 1):
            ms = 20_000 + number * 7919 % 30_011
            other = replace(outcome, board=str(number), value=ms, time_ms=ms)
            history.Finished(other, run, saves.Slot(), history.time_now()).add_to(db)


def launching(desktop, few, many):
    ours = [sys.executable, "-c", OURS]
    commands = (
        ([sys.executable, "-c", EMPTY], few),
        (ours, few),
        (ours, many),
        ([*LAUNCH, "--help"], few),
    )
    empty, ten, lots, helped = seconds_to_run(desktop.env, *commands)
    print(f"first frame: {ten:.2f} s, {ten / empty:.2f}× an empty window; --help {helped:.2f} s")
    print(f"first frame with 100,000 games in the history: {lots / ten:.2f}× that with ten")


def peak_memory(program):
    status = Path(f"/proc/{program.process.pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) / 1024


def largest_boards(desktop, home):
    for game in GAMES:
        program = Program(desktop, home, "play", game, "--size", "512x512")
        time.sleep(6)
        print(f"{game} 512×512: {peak_memory(program):.0f} MB at most")
        program.quit()


class Meter:
    """Times frames, and the part of them that is spent drawing in software."""

    def __init__(self, ui, patch):
        from arcade.gl.backends.opengl.vertex_array import OpenGLVertexArray

        self.ui, self._drawing, render = ui, 0.0, OpenGLVertexArray.render

        def timed_render(*arguments, **options):
            began = time.thread_time()
            render(*arguments, **options)
            self._drawing += time.thread_time() - began

        patch.setattr(OpenGLVertexArray, "render", timed_render)

    def frame(self, key=None):
        """Milliseconds of our own, and in all."""
        began, self._drawing = time.thread_time(), 0.0
        if key:
            self.ui.app.keyboard.down(key)
            self.ui.app.keyboard.up(key.rpartition("+")[2])
        self.ui.wait(1 / 60)
        self.ui.app.draw()
        spent = time.thread_time() - began
        self.ui.window.flip()
        return (spent - self._drawing) * 1000, spent * 1000

    def report(self, name, keys):
        """Of the frames up to the results, which `endings` times."""
        playing = takewhile(lambda _: not self.ui.scene._ending, map(self.frame, keys))
        own, whole = zip(*playing, strict=True)
        p99 = [quantiles(costs, n=100)[-1] for costs in (own, whole)]
        usual = f"median {median(own):.1f}, of {len(own)}"
        print(f"{name}: p99 {p99[0]:.1f} ms, {p99[1]:.1f} with drawing; {usual}")


def frames(meter):
    ui = meter.ui
    for name, spec in GAMES.items():
        for preset in spec.presets:
            ui.play(name, preset, seed=1)
            ui.keys("f9")
            meter.report(f"{name} {preset}", [None] * 400)
    ui.play("snake", "easy", speed=8, apples=3, snakes=4, rival="hard", twists=TWIST_NAMES, seed=1)
    ui.keys("f9")
    meter.report("snake with four snakes and every twist", [None] * 1200)
    for name, spec in GAMES.items():
        began = time.thread_time()
        options = {"mines": 1, "first_click": "opening"} if name == "mines" else {}
        ui.shell.play(spec, choose(spec, width=512, height=512, seed=1, **options))
        while ui.scene.open_game.loading:
            meter.frame()
        opened = time.thread_time() - began
        costs = [meter.frame()[1] for _ in range(20)]
        meter.report(f"panning {name} 512×512", ["ctrl+right", None, "ctrl+down", None] * 50)
        if name == "mines":
            costs.append(meter.frame("space")[1])
            while not ui.scene.session.over:
                costs.append(meter.frame()[1])
            costs += [meter.frame()[1] for _ in range(60)]
        print(
            f"    opens in {opened:.1f} s; longest frame with no progress bar {max(costs):.0f} ms"
        )
        ui.play(name)


WATCHING_CLICKS = """
import os, sys, time
sys.path.insert(0, ".")
from game.ui.platform.window import GameWindow
button, flip, state = GameWindow._button, GameWindow.flip, []
def pressed(window, gesture, *more):
    if gesture.name == "PRESS":
        state[:] = [time.perf_counter(), window.program.shell.scene.session.spec.figures()["right"]]
    button(window, gesture, *more)
def flipped(window):
    flip(window)
    window.ctx.finish()
    now = time.perf_counter()
    if state and window.program.shell.scene.session.spec.figures()["right"] > state[1]:
        print(1000 * (now - state[0]), flush=True)
        state.clear()
GameWindow._button, GameWindow.flip = pressed, flipped
from game.launch import main; main()
"""


def clicking(desktop, home):
    """From a press reaching the window to the end of the frame that shows its flag."""
    for name, pause in (("in play", 0.05), ("out of the doze", 0.7)):
        launch = (sys.executable, "-c", WATCHING_CLICKS)
        program = Program(desktop, home, "play", "mines", "--preset", "expert", launch=launch)
        program.mouse(640, 400)
        time.sleep(1)
        desktop.xdotool(
            "click", "--repeat", 200 if pause < 0.4 else 100, "--delay", round(1000 * pause), 3
        )
        costs = list(map(float, program.quit()[1].split()))
        p99 = quantiles(costs, n=100, method="inclusive")[-1]
        print(f"a click {name}: p99 {p99:.1f} ms, median {median(costs):.1f}, of {len(costs)}")


def endings(meter):
    """The worst frame from the one that ends a game until its results are all there."""
    ui = meter.ui
    for name, preset in (
        ("maze", "small"),
        ("maze", "large"),
        ("mines", "expert"),
        ("snake", "normal"),
    ):
        ui.restart()
        ui.play(name, preset, seed=1)
        ui.keys("up" if name == "snake" else "f9")
        ui.scene.session.speed = 3
        while (cost := meter.frame()[1]) and not ui.scene._ending:
            pass
        later = max(meter.frame()[1] for _ in range(15))
        print(
            f"the results of {name} {preset}: first frame {cost:.0f} ms, then at most {later:.0f}"
        )


def batching(ui):
    import arcade

    ui.play("mines", "expert")
    sprites, costs = ui.scene.display.view.layers[0].sprites, []
    for draw in (sprites.draw, lambda: [arcade.draw_sprite(sprite) for sprite in sprites]):
        draw()  # The driver compiles its shaders at their first use.
        began = time.thread_time()
        for _ in range(20):
            draw()
            ui.window.ctx.finish()
        costs.append(time.thread_time() - began)
    print(f"an expert board in one batch: {costs[1] / costs[0]:.0f}× cheaper than cell by cell")


def moving_tiles(meter, folder):
    """An expert board, half open, whose tiles all change at 20 ms: the fastest that a pack may."""
    from tests.packs import making
    from tests.packs.test_art import saved

    colours = [(shade, 90, 160) for shade in range(0, 240, 30)]
    ui, costs = meter.ui, {}
    for kind, count in (("still", 1), ("moving", len(colours))) * 2:
        files = {
            f"mines/{name}.gif": saved("GIF", *colours[:count], size=(128, 128), duration=20)
            for name in ("cover", "open")
        }
        ui.set("display", pack=str(making.folder(Path(folder, kind), files)))
        ui.play("mines", "expert", seed=1)
        ui.keys("f9")
        ui.wait(6)
        ui.keys("f9")
        own, whole = zip(*[meter.frame() for _ in range(400)][50:], strict=True)
        costs[kind] = (median(own), median(whole))
    own, whole = (moving / still for still, moving in zip(*costs.values(), strict=True))
    print(f"every tile moving: {own:.2f}× a still board; with software drawing, {whole:.2f}×")
    ui.set("display", pack="midnight")


def statistics_page(ui, patch, homes):
    def cost(*presses):
        ui.shell.go_to_menu()
        ui.press("Trophies")
        ui.let_the_store_answer()
        began = time.perf_counter()
        for name in presses:
            ui.press(name)
            while not ui.page().named("board"):
                ui.wait()
            ui.app.draw()
        return time.perf_counter() - began

    costs = []
    for home in homes:
        patch.setenv("GRIDCADE_HOME", home)
        ui.restart()
        first = cost("Statistics")
        tour = ("Statistics", "view 1", "sort Time", "sort Steps", "filter 1")
        costs.append([median(cost(*presses) for _ in range(31)) for presses in (tour[:1], tour)])
    opening, sorting = (many / few for few, many in zip(*costs, strict=True))
    print(f"statistics with 100,000 games against ten: opening {opening:.2f}×, and then sorting")
    print(f"    and filtering {sorting:.2f}×; indexing them, once, {first:.1f} s")
    print(f"    opening takes {1000 * costs[1][0]:.0f} ms, against {1000 * costs[0][0]:.0f}")


def main(parts):
    desktop = Desktop()
    atexit.register(desktop.close)
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        few, many = f"{folder}/few", f"{folder}/many"
        if "launch" in parts:
            fill_history(few, 10)
            fill_history(many, 100_000)
            launching(desktop, few, many)
        if "memory" in parts:
            largest_boards(desktop, f"{folder}/memory")
        if "clicks" in parts:
            clicking(desktop, f"{folder}/clicks")
        patch.setenv("DISPLAY", desktop.display)
        patch.setenv("GRIDCADE_HOME", f"{folder}/frames")
        from game.ui.start import make_window

        window = make_window()
        from tests.ui.driver import Driver

        ui = Driver(window, patch)
        patch.setattr("game.ui.toolkit.painter.Painter.text", ui.paint_text)
        gc.freeze()
        if "frames" in parts:
            frames(Meter(ui, patch))
            batching(ui)
        if "moving" in parts:
            moving_tiles(Meter(ui, patch), folder)
        if "results" in parts:
            endings(Meter(ui, patch))
        if "launch" in parts:
            statistics_page(ui, patch, (few, many))
        ui.close()


if __name__ == "__main__":
    main(sys.argv[1:] or ["launch", "memory", "clicks", "frames", "moving", "results"])
