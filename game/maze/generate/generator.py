"""From a setup to a maze; or to a recording of it being carved, as a small game of its own."""

import math
from collections.abc import Iterator
from itertools import chain
from random import Random

from components.commands import Entry
from components.common import TICKS_PER_SECOND
from components.grid import Cell
from components.grids import CIRCLE, Grid
from components.grids.base import BRIDGE
from components.maze import Carve
from game.core.jobs import Job, part
from game.core.report import Bar, Figure
from game.core.spec import AnySpec
from game.core.values import replace
from game.core.words import _
from game.maze.choices import ANY, EASY, HARD, MEDIUM, MazeSetup
from game.maze.generate.carvers import CARVERS, Passage
from game.maze.layout import MazeLayout, openings
from game.maze.puzzles.generator import make_puzzle
from game.maze.search import distances_from, wrong_turns
from game.runtime.deal import Deal
from game.runtime.recording import Recording
from game.shapes.choices import grid_of
from systems.chance import below, take
from systems.input import InputSystem
from systems.maze.carving import CarvingSystem
from systems.search import SLICE
from systems.timer import TimerSystem, tick_ms

GRADED_FROM, GRADED_FROM_IF_LARGE, LARGE = 9, 3, 10_000
"""How many plain mazes a difficulty picks among: fewer if they have more than `LARGE` cells."""


def generate(setup: MazeSetup) -> Job[MazeLayout]:
    if setup.puzzle:
        return (yield from make_puzzle(setup))
    if setup.difficulty == ANY:
        return (yield from _carved(setup))
    return (yield from part(_carved((yield from part(graded(setup), 0, 0.8))), 0.8, 1))


def graded(setup: MazeSetup) -> Job[MazeSetup]:
    """Of several setups from this seed, the one with the fewest, median or most wrong turns."""
    if setup.difficulty == ANY:
        return setup
    rng, ranked = Random(setup.seed), []
    count = GRADED_FROM if setup.width * setup.height <= LARGE else GRADED_FROM_IF_LARGE
    for number in range(count):
        seed, share = below(rng, 2**32), (number + 1) / count
        layout = yield from part(_carved(replace(setup, seed=seed)), number / count, share)
        ranked.append(((yield from part(wrong_turns(layout), share, share)), seed))
    place = {EASY: 0, MEDIUM: count // 2, HARD: -1}[setup.difficulty]
    return replace(setup, seed=sorted(ranked)[place][1], difficulty=ANY)


def _carved(setup: MazeSetup) -> Job[MazeLayout]:
    rng, solid = Random(setup.seed), _uncarved(setup)
    grid, walls = solid.geometry, bytearray(solid.walls)
    for count, _each in enumerate(carve(setup, rng, walls), 1):
        if count % SLICE == 0:
            yield min(0.8, 0.8 * count / grid.count)
    gems = _gems(solid, setup.gems, rng, walls) if setup.gems else ()
    layout = replace(solid, walls=bytes(walls), gems=gems, fog=setup.fog)
    steps = yield from part(distances_from(layout, layout.start), 0.8, 1)
    if steps.count(-1) > grid.slots - grid.count:
        raise AssertionError(f"{setup} gave a maze with a part that cannot be reached")
    return layout


def _uncarved(setup: MazeSetup) -> MazeLayout:
    """A maze with its start and its goal, and every wall still standing."""
    grid = grid_of(setup)
    start, goal = _ends(grid, is_a_word=bool(setup.word))
    return MazeLayout(
        width=grid.width,
        height=grid.height,
        grid=grid.name,
        mask=grid.mask,
        walls=bytes([grid.all_sides]) * grid.slots,
        start=start,
        goals=(goal,),
    )


def _ends(grid: Grid, is_a_word: bool) -> tuple[Cell, Cell]:
    """The start and the goal: opposite corners, or the top and the middle of a circle.

    In an outline they are its furthest cells from side to side, top to bottom or corner to corner,
    whichever are furthest apart. A word runs from its first letter to its last.
    """
    if grid.name == CIRCLE:
        return (0, len(grid.row_lengths) - 1), grid.middle
    if not grid.mask:
        return (0, 0), (grid.width - 1, grid.height - 1)
    rim, pairs = {cell: grid.centre(cell) for cell in grid.rim() if not grid.is_bridge(cell)}, []
    for across, down in [(1, 2)] if is_a_word else [(1, 1), (1, -1), (1, 0), (0, 1)]:
        along = {cell: round(x * across + y * down, 3) for cell, (x, y) in rim.items()}
        ordered = sorted(rim, key=along.__getitem__)
        pairs.append((ordered[0], ordered[-1]))
    return max(pairs, key=lambda pair: round(math.dist(rim[pair[0]], rim[pair[1]]), 3))


def carve(setup: MazeSetup, rng: Random, walls: bytearray) -> Iterator[Passage]:
    """Open each passage in `walls`, and then yield it."""
    grid = grid_of(setup)
    without = grid.table(lambda exits: {stride: ~side for side, stride in exits.items()})
    for passage in chain(CARVERS[setup.algorithm](grid, rng), _loops(grid, setup, rng, walls)):
        first, second = passage
        walls[first] &= without[first][second - first]
        walls[second] &= without[second][first - second]
        yield passage


def _loops(grid: Grid, setup: MazeSetup, rng: Random, walls: bytearray) -> Iterator[Passage]:
    """Break through the far side of a share of the dead ends."""
    if not setup.loops:
        return

    def is_dead_end(cell: int) -> bool:
        return (grid.all_sides ^ walls[cell]).bit_count() == 1

    ends, exits = list(filter(is_dead_end, grid.indexes)), grid.table(dict)
    left = -(-len(ends) * setup.loops // 100)
    while left > 0 and ends:
        cell = take(rng, ends)
        beyond = [cell + stride for side, stride in exits[cell].items() if walls[cell] & side]
        if is_dead_end(cell) and beyond:
            near = take(rng, beyond)
            left -= 1 + is_dead_end(near)
            yield cell, near


def _gems(maze: MazeLayout, count: int, rng: Random, walls: bytearray) -> tuple[Cell, ...]:
    """Choose the gems' cells: dead ends while there are any, so that each gem takes a detour."""
    grid, taken = maze.geometry, {maze.index(maze.start), maze.index(maze.goals[0])}
    taken.update(index for index, value in enumerate(grid.mask) if value == BRIDGE)
    between, ways_out = [n for n in grid.indexes if n not in taken], openings(grid, walls)
    ends = [cell for cell in between if ways_out[cell] == 1]
    others = [cell for cell in between if ways_out[cell] != 1]
    return tuple(map(grid.cell, sorted(take(rng, ends or others) for _ in range(count))))


LONGEST_SECONDS = 30
MOST_TICKS_A_PASSAGE = 4


def making(spec: AnySpec, setup: MazeSetup) -> Job[Recording]:
    setup = yield from graded(setup)
    layout = _uncarved(setup)
    grid, count = layout.geometry, layout.geometry.count
    pace = min(MOST_TICKS_A_PASSAGE, LONGEST_SECONDS * TICKS_PER_SECOND / count)
    entries: list[Entry] = []
    for passage in carve(setup, Random(setup.seed), bytearray(layout.walls)):
        tick = int(len(entries) * pace)
        entries.append(Entry(tick, tick_ms(tick), Carve(*map(grid.cell, passage))))
        if len(entries) % SLICE == 0:
            yield min(1, len(entries) / count)
    carving = replace(
        spec,
        systems=(InputSystem, CarvingSystem, TimerSystem),
        bar=lambda ms: Bar((Figure(_("Algorithm"), _(setup.algorithm)),)),
    )
    ticks = int(len(entries) * pace) + 1
    return Recording(Deal(carving, setup, layout), entries, ticks, tick_ms(ticks))
