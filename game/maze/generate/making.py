"""A maze being carved, as a recording to watch. It is a small game of its own, with one command."""

from random import Random

from components.commands import Entry
from components.common import TICKS_PER_SECOND
from components.grid import ALL_SIDES
from components.maze import Carve
from game.core.jobs import Job
from game.core.report import Bar, Figure
from game.core.spec import AnySpec
from game.core.values import replace
from game.core.words import _
from game.maze.choices import MazeSetup
from game.maze.generate.generator import carve, graded
from game.maze.layout import MazeLayout
from game.runtime.deal import Deal
from game.runtime.recording import Recording
from systems.input import InputSystem
from systems.maze.carving import CarvingSystem
from systems.search import SLICE
from systems.timer import TimerSystem, tick_ms

LONGEST_SECONDS = 30
MOST_TICKS_A_PASSAGE = 4


def making(spec: AnySpec, setup: MazeSetup) -> Job[Recording]:
    setup = yield from graded(setup)
    width, count = setup.width, setup.width * setup.height
    solid = bytes([ALL_SIDES]) * count
    pace = min(MOST_TICKS_A_PASSAGE, LONGEST_SECONDS * TICKS_PER_SECOND / count)
    entries: list[Entry] = []
    for passage in carve(setup, Random(setup.seed), bytearray(solid)):
        tick = int(len(entries) * pace)
        entries.append(
            Entry(tick, tick_ms(tick), Carve(*((i % width, i // width) for i in passage)))
        )
        if len(entries) % SLICE == 0:
            yield min(1, len(entries) / count)
    carving = replace(
        spec,
        systems=(InputSystem, CarvingSystem, TimerSystem),
        bar=lambda ms: Bar((Figure(_("Algorithm"), _(setup.algorithm)),)),
    )
    goal = (width - 1, setup.height - 1)
    layout = MazeLayout(width=width, height=setup.height, walls=solid, start=(0, 0), goals=(goal,))
    ticks = int(len(entries) * pace) + 1
    return Recording(Deal(carving, setup, layout), entries, ticks, tick_ms(ticks))
