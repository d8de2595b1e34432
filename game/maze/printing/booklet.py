"""Choosing the mazes of a printed booklet: by difficulty, by age, or one for each name."""

import math
from collections.abc import Mapping
from contextlib import suppress
from itertools import pairwise
from operator import itemgetter
from typing import Any

from components.grids import CIRCLE, HEX, SQUARE, TRIANGLE
from game.core.errors import OptionError, about
from game.core.jobs import Job, part
from game.core.options import Setup
from game.core.paper import MIXED, RISING, Order, Printing, SizeMm
from game.core.values import replace
from game.core.words import N_, _
from game.maze.choices import EASY, HARD, MEDIUM, PRESETS, TRICKY, TRICKY_MIX, MazeSetup, settle
from game.maze.generate.generator import generate
from game.maze.layout import MazeLayout
from game.maze.legend import MECHANICS
from game.maze.printing.sheet import check_mechanics, effort, sheet
from game.maze.puzzles.measure import Survey
from game.maze.puzzles.solver import MOST_POSITIONS, puzzle_of
from game.maze.search import wrong_turns
from game.runtime.deal import SEED
from game.shapes.choices import grid_of
from game.shapes.fitting import size_for
from game.shapes.stencil import SHIPPED

FEWEST_ACROSS, FINEST_MM = 5, 3.0
"""A rising series goes from this many cells across to corridors this wide, a pencil's limit."""
BY_AGE = {3: (16, 14), 6: (72, 8), 8: (190, 6), 12: (850, 4), 16: (3200, 3)}
"""By age: a maze's cells, and the narrowest corridor in millimetres. Other ages lie between."""
EASY_UP_TO, MEDIUM_UP_TO = 7, 11
"""The oldest ages that get an easy, and a medium, puzzle or name maze."""
CANDIDATES, MOST_TRIED = 3, 240
"""The fewest candidates for each maze of a rising series, and the total for a short series."""
MIXED_GRIDS = (SQUARE, HEX, CIRCLE, TRIANGLE, SQUARE, HEX, TRIANGLE)
MIXED_OUTLINES = tuple(SHIPPED)[:12]
"""Fixed, so that a new outline changes no seeded booklet."""
SIMPLE_OUTLINES = ("heart", "house", "hexagon", "tree")
"""In a mixed booklet, these replace an outline that would need too many cells."""
UNMEASURED = 160
"""The difficulty that is given to a puzzle too large to measure."""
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
    return found.difficulty if found else UNMEASURED


def series(order: Order, room: SizeMm) -> Job[list[tuple[Setup, MazeLayout]]]:
    """Generate a booklet's boards, sorted by measured difficulty if the series is a rising one."""
    options, count = order.options, order.count
    if options.get("fog"):
        raise OptionError(_("fog cannot be printed"))
    mix = options.get("puzzle") or (TRICKY_MIX if options.get("difficulty") == TRICKY else ())
    check_mechanics("".join(MECHANICS[name].marks for name in mix), OptionError)
    if order.names:
        return (yield from _for_each_name(order, room))
    rises = options.get("difficulty", RISING) == RISING
    most = max(CANDIDATES, MOST_TRIED // count) if rises and not options.get("puzzle") else 1
    kept: list[tuple[int, MazeSetup, MazeLayout]] = []
    for number in range(count):
        share, last = number / (count - 1) if count > 1 else 0.5, kept[-1][0] if kept else 0
        alike: list[tuple[int, MazeSetup, MazeLayout]] = []
        for seed in range(number * most, (number + 1) * most):
            changes = {
                **_mixed(options, number),
                "seed": (options["seed"] + seed) % (SEED.high + 1),
            }
            if rises:
                setup = _rising(changes, share, room, order.ages, options.get("outline") == MIXED)
            else:
                setup = settle(PRESETS["small"], changes)
            layout = yield from part(generate(setup), number / count, (number + 1) / count)
            alike.append(((yield from measure(layout)) if rises else 0, setup, layout))
            if len(alike) >= CANDIDATES and (order.ages or any(found[0] > last for found in alike)):
                break
        alike.sort(key=itemgetter(0))  # The least step up, so that size and measure rise together.
        stepping_up = next((found for found in alike if found[0] > last), alike[-1])
        kept.append(alike[-1] if order.ages else stepping_up)  # Ages set the size, and no more.
    if order.ages and order.ages[0] == order.ages[1] and MIXED not in options.values():
        return [found[1:] for found in kept]
    kept.sort(key=itemgetter(0))
    if (order.ages or MIXED in options.values()) and not options.get("puzzle"):
        kept.sort(key=lambda found: effort(found[2], found[0]))
    return [found[1:] for found in kept]


def _mixed(options: Mapping[str, Any], number: int) -> dict[str, Any]:
    """The options of one maze, with each shape that is mixed taking its turn."""
    changes, turn = dict(options), number + options["seed"]
    if options.get("grid") == MIXED:
        has_outline = options.get("outline", "") not in ("", MIXED) or options.get("word")
        names = [name for name in MIXED_GRIDS if name != CIRCLE or not has_outline]
        changes["grid"] = names[number % len(names)]
    if options.get("outline") == MIXED:
        is_round = changes.get("grid") == CIRCLE and options["grid"] == MIXED
        changes["outline"] = "" if is_round else MIXED_OUTLINES[5 * turn % len(MIXED_OUTLINES)]
    return changes


def _rising(
    options: Mapping[str, Any],
    share: float,
    room: SizeMm,
    ages: tuple[int, int] | None,
    may_swap: bool,
) -> MazeSetup:
    """The setup for a maze that is some share of the way from the easiest to the hardest.

    With `may_swap`, an outline that needs far more cells gives way to a simpler one, or to none.
    """
    changes = {name: value for name, value in options.items() if name != "difficulty"}
    age = ages and ages[0] + share * (min(ages[1], max(BY_AGE)) - ages[0])
    step = _step_for(age) if age else min(2, int(share * 3))
    if changes.get("puzzle"):
        for difficulty in (HARD, MEDIUM)[2 - step :]:
            with suppress(OptionError):  # Its size may not allow so long a solution.
                return settle(PRESETS["small"], changes | {"difficulty": difficulty})
        return settle(PRESETS["small"], changes | {"difficulty": EASY})
    if changes.get("word") and "width" not in changes:
        return settle(PRESETS["small"], changes | {"difficulty": (EASY, MEDIUM, HARD)[step]})
    across, down = (
        round(FEWEST_ACROSS * math.pow((side / FINEST_MM - 2) / FEWEST_ACROSS, share))
        for side in room
    )
    if age:
        across, down = _for_age(age, room)
    grid = changes.get("grid", SQUARE)
    width, height = (across, down) if grid == CIRCLE else size_for(grid, across, down)
    size, first = {"width": width, "height": height}, changes["seed"] // 3 % len(SIMPLE_OUTLINES)
    setup = settle(size, changes)
    for outline in (
        (*(2 * SIMPLE_OUTLINES)[first:], "") if may_swap and "width" not in changes else ()
    ):
        if grid_of(setup).count <= 1.3 * width * height:
            break
        setup = settle(size, changes | {"outline": outline})
    return setup


def _step_for(age: float) -> int:
    return (round(age) > EASY_UP_TO) + (round(age) > MEDIUM_UP_TO)


def _for_age(age: float, room: SizeMm) -> tuple[int, int]:
    """The width and the height, in cells, of a maze for this age in the shape of its room."""
    age = min(age, max(BY_AGE))
    below, above = next((a, b) for a, b in pairwise(BY_AGE) if age <= b)
    share = (age - below) / (above - below)
    cells, finest = (
        a * (b / a) ** share for a, b in zip(BY_AGE[below], BY_AGE[above], strict=True)
    )
    corridor = max(finest, math.sqrt(room[0] * room[1] / cells))
    return max(3, round(room[0] / corridor)), max(3, round(room[1] / corridor))


def _for_each_name(order: Order, room: SizeMm) -> Job[list[tuple[Setup, MazeLayout]]]:
    """A maze of each name in capitals, in the order given. They are all of one difficulty."""
    difficulty = order.options.get("difficulty", RISING)
    if difficulty == RISING:
        difficulty = (EASY, MEDIUM, HARD)[_step_for(sum(order.ages) / 2) if order.ages else 0]
    made: list[tuple[Setup, MazeLayout]] = []
    for number, name in enumerate(order.names):
        seed = (order.options["seed"] + number) % (SEED.high + 1)
        changes = {**order.options, "seed": seed, "word": name.upper(), "difficulty": difficulty}
        with about(name):
            setup = settle(PRESETS["small"], changes := _mixed(changes, number))
            if "width" not in changes and setup.width * FINEST_MM > max(room):
                smallest = settle(PRESETS["small"], changes | {"difficulty": EASY})
                setup = replace(smallest, difficulty=difficulty)
        share = number / len(order.names)
        made.append((setup, (yield from part(generate(setup), share, share))))
        yield share
    return made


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
