"""Generating, grading and drawing the mazes of a printed booklet."""

import math
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from operator import itemgetter
from typing import Any

from components.grid import DOWN, LEFT, RIGHT, STEP, UP, Cell, Direction
from game.core.errors import GridcadeError, OptionError
from game.core.jobs import Job, part
from game.core.options import Setup
from game.core.paper import INK, RISING, Printing, Sheet, Stroke
from game.core.words import N_, _, in_a_row
from game.maze.choices import EASY, HARD, MEDIUM, PRESETS, MazeSetup, settle
from game.maze.generate.generator import generate
from game.maze.layout import MazeLayout
from game.maze.legend import MECHANICS, mechanics_with
from game.maze.printing.pictures import check_symbols, in_arrows, solution_strokes, strokes_of
from game.maze.puzzles.measure import Survey
from game.maze.puzzles.solver import MOST_POSITIONS, puzzle_of
from game.maze.search import way_out, wrong_turns
from game.runtime.deal import SEED
from systems.grid import beside

GRADES = (N_("Very easy"), N_("Easy"), N_("Medium"), N_("Hard"), N_("Very hard"))
PLAIN_FROM, PUZZLE_FROM = (4, 9, 20, 40), (35, 75, 115, 160)
"""The measure at which each grade after the first begins."""
FEWEST_ACROSS, FINEST_MM = 5, 3.0
"""A rising series goes from this many cells across to corridors this wide, a pencil's limit."""
CANDIDATES, MOST_TRIED = 3, 240
"""The fewest candidates for each maze of a rising series, and the total for a short series."""
ON_PAPER = tuple(
    name
    for name, each in MECHANICS.items()
    if each.placing and each.symbols and not each.not_on_paper
)
"""The mechanics whose puzzles can be generated for a booklet."""


def measure(layout: MazeLayout) -> Job[int]:
    """A board's difficulty: a plain maze's wrong turns, or a puzzle's measured difficulty."""
    if not layout.is_puzzle:
        return (yield from wrong_turns(layout))
    found = yield from Survey(puzzle_of(layout)).measure(MOST_POSITIONS)
    return found.difficulty if found else PUZZLE_FROM[-1]


def _check_mechanics(marks: Collection[str], error: type[GridcadeError] = GridcadeError) -> None:
    for mechanic in (each for each in mechanics_with(marks) if each.not_on_paper):
        raise error(_(mechanic.not_on_paper))
    check_symbols(marks)


def sheet(layout: MazeLayout) -> Job[Sheet]:
    marks = {mark for _cell, mark in layout.marks}
    _check_mechanics(marks)
    if not (ways := (yield from way_out(layout)).ways):
        raise GridcadeError(_("it has no solution to print"))
    size, limits = (yield from measure(layout)), PUZZLE_FROM if layout.is_puzzle else PLAIN_FROM
    doors = _doors(layout)
    arrows = [s for cell, side in doors.items() for s in _arrow(cell, side, cell == layout.start)]
    rules = [_(each.on_paper or each.help) for each in mechanics_with(marks)]
    rules += [_("Collect every diamond on the way.")] * bool(layout.gems)
    rules[:0] = [_("Go from the face to the flag.")] * layout.is_puzzle
    return Sheet(
        layout.width,
        layout.height,
        1 if doors else 0.3,
        [*strokes_of(layout, (), doors), *arrows],
        [*strokes_of(layout, solution_strokes(layout, ways), doors), *arrows],
        _(GRADES[sum(size >= limit for limit in limits)]),
        in_a_row(*rules),
        in_arrows(layout, ways),
    )


def _doors(layout: MazeLayout) -> dict[Cell, Direction]:
    """The outer walls to open at the start and goal. None in a puzzle: a gap would alter slides."""
    if layout.is_puzzle or len(layout.goals) > 1:
        return {}
    ends = ((layout.start, (UP, LEFT, DOWN, RIGHT)), (layout.goals[0], (DOWN, RIGHT, UP, LEFT)))
    return {
        cell: side
        for cell, ways in ends
        for side in ways[::-1]
        if not layout.holds(beside(cell, side))
    }


def _arrow(cell: Cell, side: Direction, is_way_in: bool) -> Iterator[Stroke]:
    dx, dy = STEP[side]
    outline = [(0, 0.1), (0.45, 0.1), (0.45, 0.32), (0.9, 0)]
    outline += [(along, -across) for along, across in outline[-2::-1]]
    points = [(1.4 - along if is_way_in else 0.5 + along, across) for along, across in outline]
    yield (
        [(cell[0] + 0.5 + dx * a + dy * b, cell[1] + 0.5 + dy * a + dx * b) for a, b in points],
        0,
        INK,
    )


def series(
    options: Mapping[str, Any], count: int, room: tuple[float, float]
) -> Job[list[tuple[Setup, MazeLayout]]]:
    """Generate a booklet's boards, sorted by measured difficulty if the series is a rising one."""
    if options.get("fog"):
        raise OptionError(_("fog cannot be printed"))
    _check_mechanics("".join(MECHANICS[n].marks for n in options.get("puzzle", ())), OptionError)
    rises = options.get("difficulty", RISING) == RISING
    most = max(CANDIDATES, MOST_TRIED // count) if rises and not options.get("puzzle") else 1
    kept: list[tuple[int, MazeSetup, MazeLayout]] = []
    for number in range(count):
        share, last = number / (count - 1) if count > 1 else 0.5, kept[-1][0] if kept else 0
        alike: list[tuple[int, MazeSetup, MazeLayout]] = []
        for seed in range(number * most, (number + 1) * most):
            changes = {**options, "seed": (options["seed"] + seed) % (SEED.high + 1)}
            setup = _rising(changes, share, room) if rises else settle(PRESETS["small"], changes)
            layout = yield from part(generate(setup), number / count, (number + 1) / count)
            alike.append(((yield from measure(layout)) if rises else 0, setup, layout))
            if len(alike) >= CANDIDATES and any(found[0] > last for found in alike):
                break
        alike.sort(key=itemgetter(0))  # The least step up, so that size and measure rise together.
        kept.append(next((found for found in alike if found[0] > last), alike[-1]))
    return [found[1:] for found in sorted(kept, key=itemgetter(0))]


def _rising(options: Mapping[str, Any], share: float, room: tuple[float, float]) -> MazeSetup:
    changes = {name: value for name, value in options.items() if name != "difficulty"}
    if changes.get("puzzle"):
        for difficulty in (HARD, MEDIUM)[2 - min(2, int(share * 3)) :]:
            with suppress(OptionError):  # Its size may not allow so long a solution.
                return settle(PRESETS["small"], changes | {"difficulty": difficulty})
        changes["difficulty"] = EASY
    elif "width" not in changes:
        changes["width"], changes["height"] = (
            round(FEWEST_ACROSS * math.pow((side / FINEST_MM - 2) / FEWEST_ACROSS, share))
            for side in room
        )
    return settle(PRESETS["small"], changes)


PRINTING = Printing(
    sheet,
    series,
    {
        N_("mazes"): {},
        **{name: {"puzzle": (name,)} for name in ON_PAPER},
        N_("all at once"): {"puzzle": ON_PAPER},
    },
    (RISING, EASY, MEDIUM, HARD),
)
