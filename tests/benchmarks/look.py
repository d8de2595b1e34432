"""What the look costs: launching, playing and resting, beside version 2.0 in the same run."""

import atexit
import compileall
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from game.packs.finding import DEFAULT, SHIPPED
from tests.benchmarks.window import OURS, peak_memory
from tests.release import VERSION_2, unpack_release
from tests.window.desktop import ROOT, Desktop, Program
from tests.window.sound_server import SoundServer

BOARDS = (
    "maze --preset small",
    "maze --preset large",
    "mines --preset beginner",
    "mines --preset expert",
    "snake --preset classic",
    "snake --mode arcade",
)
# For each frame that is drawn: the main thread's time outside OpenGL's draw calls and copies, and
# the time until the software renderer has finished. It runs in either version.
TIMING_FRAMES = """
import sys, time
sys.path.insert(0, ".")
def watch(event, arguments):
    module = sys.modules.get("game.ui.platform.window")
    if event == "import" and hasattr(module, "GameWindow") and not state:
        state.update(drawing=0, flipped=False)
        instrument(module.GameWindow)
def apart(owner, name, then=lambda self: None):
    inner = getattr(owner, name)
    def timed(self, *arguments, **options):
        began = time.thread_time()
        inner(self, *arguments, **options)
        then(self)
        state["drawing"] += time.thread_time() - began
    setattr(owner, name, timed)
def instrument(window):
    from arcade.gl.backends.opengl.context import OpenGLContext
    from arcade.gl.backends.opengl.vertex_array import OpenGLVertexArray
    apart(OpenGLVertexArray, "render")
    apart(OpenGLContext, "copy_framebuffer")
    apart(window, "flip", lambda self: (self.ctx.finish(), state.update(flipped=True)))
    update = window.on_update
    def on_update(self, seconds):
        state.update(drawing=0, flipped=False)
        own, whole = time.thread_time(), time.perf_counter()
        update(self, seconds)
        if state["flipped"]:
            own = time.thread_time() - own - state["drawing"]
            print("frame", time.time(), own, time.perf_counter() - whole)
    window.on_update = on_update
state = {}
sys.addaudithook(watch)
from game.launch import main; main()
"""


def launching(desktop, trees, home):
    times = {tree: [] for tree in trees}
    for _ in range(15):
        for number, tree in enumerate(trees):
            env, began = desktop.env | {"GRIDCADE_HOME": f"{home}/{number}"}, time.perf_counter()
            subprocess.run([sys.executable, "-c", OURS], cwd=tree, env=env, check=True)
            times[tree].append(time.perf_counter() - began)
    old, new = map(median, times.values())
    print(f"first frame: {new:.2f} s, {new / old:.2f}× 2.0")


def frames_of(desktop, tree, board):
    """The costs of the frames in six seconds of the autopilot's play, in milliseconds."""
    launch = (sys.executable, "-c", TIMING_FRAMES)
    with tempfile.TemporaryDirectory() as home:
        arguments = ("play", *board.split(), "--seed", 1)
        program = Program(desktop, home, *arguments, launch=launch, folder=tree)
        time.sleep(1)
        program.keys("F9")
        began = time.time()
        time.sleep(6)
        lines = (line.split() for line in program.quit()[1].splitlines() if line[:5] == "frame")
    rows = [tuple(map(float, line[1:])) for line in lines]
    return [(1000 * own, 1000 * whole) for at, own, whole in rows if began < at < began + 6]


def playing(desktop, trees):
    for board in BOARDS:
        frames = {tree: [] for tree in trees}
        for tree in trees * 2:
            frames[tree] += frames_of(desktop, tree, board)
        figures = []
        for costs in frames.values():
            own, whole = zip(*costs, strict=True)
            tops = (quantiles(each, n=100, method="inclusive")[-1] for each in (own, whole))
            figures.append((*tops, median(whole)))
        names = ("main thread p99", "whole frame p99", "median")
        rows = zip(names, *figures, strict=True)
        print(f"{board}:", "; ".join(f"{n} {new:.1f} ms, {new / old:.2f}×" for n, old, new in rows))


def the_run(desktop):
    """A run that starts with three cards and the hunter, against a classic board."""
    boards = ("snake --preset classic", "snake --mode run --rule hunted")
    frames = {board: [] for board in boards}
    for board in boards * 2:
        frames[board] += frames_of(desktop, ROOT, board)
    for place, name in enumerate(("main thread", "whole frame")):
        classic, run = (
            quantiles((frame[place] for frame in costs), n=100, method="inclusive")
            for costs in frames.values()
        )
        print(f"the run's {name}: {run[49] / classic[49]:.2f}× at the median", end=", ")
        print(f"{run[-1] / classic[-1]:.2f}× at p99 ({run[-1]:.1f} ms)")


def resting(desktop, home):
    server = SoundServer()
    server.start()
    for name, arguments in (
        ("home, muted", ["--mute"]),
        ("home, with music", []),
        ("maze large, with music", ["play", "maze", "--preset", "large"]),
        ("mines expert, with music", ["play", "mines", "--preset", "expert"]),
        ("snake classic, with music", ["play", "snake", "--preset", "classic"]),
    ):
        program = Program(desktop, home, *arguments, env=server.address)
        process = Path(f"/proc/{program.process.pid}")

        def used(process=process):
            threads = process.glob("task/*/schedstat")
            return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9

        time.sleep(30)
        before = used()
        time.sleep(8)
        peak = peak_memory(program)
        print(f"{name}: after 30 s, {(used() - before) / 8:.1%} of a core; {peak:.0f} MB at most")
        program.quit()
    server.close()


def main(parts):
    desktop = Desktop()
    atexit.register(desktop.close)
    size = sum(file.stat().st_size for file in (SHIPPED / DEFAULT).rglob("*.*"))
    print(f"the default pack: {size / 1e6:.1f} MB")
    with tempfile.TemporaryDirectory() as old, tempfile.TemporaryDirectory() as home:
        assert unpack_release(old, VERSION_2), "this needs the project's git history"
        trees = [Path(old), ROOT]
        for folder in (tree / top for tree in trees for top in ("game", "systems", "components")):
            compileall.compile_dir(folder, quiet=1)
        if "launch" in parts:
            launching(desktop, trees, home)
        if "frames" in parts:
            playing(desktop, trees)
        if "run" in parts:
            the_run(desktop)
        if "rest" in parts:
            resting(desktop, home)


if __name__ == "__main__":
    main(sys.argv[1:] or ["launch", "frames", "run", "rest"])
