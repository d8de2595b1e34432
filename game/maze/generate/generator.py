"""From a setup to a maze; or to a recording of it being carved, as a small game of its own."""

from collections.abc import Iterator
from itertools import chain
from random import Random

from components.commands import Entry
from components.common import TICKS_PER_SECOND
from components.grid import ALL_SIDES, DOWN, LEFT, RIGHT, UP, Cell
from components.maze import Carve
from game.core.jobs import Job, part
from game.core.report import Bar, Figure
from game.core.spec import AnySpec
from game.core.values import replace
from game.core.words import _
from game.maze.choices import ANY, EASY, HARD, MEDIUM, MazeSetup
from game.maze.generate.carvers import CARVERS, Passage, unvisited
from game.maze.layout import MazeLayout, is_dead_end
from game.maze.puzzles.search import make_puzzle
from game.maze.search import distances_from, wrong_turns
from game.runtime.deal import Deal
from game.runtime.recording import Recording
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
    rng, walls = Random(setup.seed), bytearray([ALL_SIDES]) * (setup.width * setup.height)
    for count, _each in enumerate(carve(setup, rng, walls), 1):
        if count % SLICE == 0:
            yield min(0.8, 0.8 * count / len(walls))
    layout = MazeLayout(
        width=setup.width,
        height=setup.height,
        walls=bytes(walls),
        start=(0, 0),
        goals=((setup.width - 1, setup.height - 1),),
        gems=_gems(setup, rng, walls) if setup.gems else (),
        fog=setup.fog,
    )
    if -1 in (yield from part(distances_from(layout, layout.start), 0.8, 1)):
        raise AssertionError(f"{setup} gave a maze with a part that cannot be reached")
    return layout


def carve(setup: MazeSetup, rng: Random, walls: bytearray) -> Iterator[Passage]:
    """Open each passage in `walls`, and then yield it."""
    width = setup.width
    up, right, down, left = (ALL_SIDES ^ side for side in (UP, RIGHT, DOWN, LEFT))
    for passage in chain(
        CARVERS[setup.algorithm](width, setup.height, rng), _loops(setup, rng, walls)
    ):
        first, second = passage
        if first > second:
            first, second = second, first
        if second - first == width:
            walls[first] &= down
            walls[second] &= up
        else:
            walls[first] &= right
            walls[second] &= left
        yield passage


def _loops(setup: MazeSetup, rng: Random, walls: bytearray) -> Iterator[Passage]:
    """Break through the far side of a share of the dead ends."""
    if not setup.loops:
        return
    ends = [cell for cell, sides in enumerate(walls) if is_dead_end(sides)]
    left, anywhere = -(-len(ends) * setup.loops // 100), bytearray(len(walls))
    sides = {-1: LEFT, 1: RIGHT} | {-setup.width: UP, setup.width: DOWN}
    while left > 0 and ends:
        cell = take(rng, ends)
        beyond = [
            near
            for near in unvisited(cell, setup.width, anywhere)
            if walls[cell] & sides[near - cell]
        ]
        if is_dead_end(walls[cell]) and beyond:
            near = take(rng, beyond)
            left -= 1 + is_dead_end(walls[near])
            yield cell, near


def _gems(setup: MazeSetup, rng: Random, walls: bytearray) -> tuple[Cell, ...]:
    """Choose the gems' cells: dead ends while there are any, so that each gem takes a detour."""
    between = range(1, len(walls) - 1)
    ends = [cell for cell in between if is_dead_end(walls[cell])]
    others = [cell for cell in between if not is_dead_end(walls[cell])]
    chosen = sorted(take(rng, ends or others) for _ in range(setup.gems))
    return tuple((cell % setup.width, cell // setup.width) for cell in chosen)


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
