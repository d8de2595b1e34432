"""Maze's setup: its presets, its daily options, and how a player's choices are completed."""

import math
from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

from components.grids import HEX, SQUARE
from game.core.errors import OptionError
from game.core.options import Number
from game.core.values import replace
from game.core.words import N_, _
from game.maze.legend import MECHANICS, why_no_fog
from game.shapes.choices import ShapedSetup, grid_of, settle_shape

MAX_GEMS = 8
DIFFICULTIES = (N_("any"), N_("easy"), N_("medium"), N_("hard"), N_("tricky"))
ANY, EASY, MEDIUM, HARD, TRICKY = DIFFICULTIES
FIRST_FIVE = ("ice", "arrows", "portals", "keys", "minotaur")
"""The mechanics of Sunday's daily and `--puzzle all`. A new mechanic must change neither."""
PRESETS = {
    N_("small"): {"width": 16, "height": 12},
    N_("medium"): {"width": 32, "height": 24},
    N_("large"): {"width": 64, "height": 48},
}
MOST_CELLS, MOST_TURNS = 36, 20
"""A tricky puzzle's limits."""
PLAIN_SIZES = {EASY: (8, 6), MEDIUM: (16, 12), HARD: (32, 24)}
PUZZLE_SIZES = {EASY: (6, 6), MEDIUM: (7, 7), HARD: (8, 8), TRICKY: (5, 5)}
TURNS = {
    EASY: range(8, 16),
    MEDIUM: range(16, 31),
    HARD: range(31, 51),
    TRICKY: range(9, MOST_TURNS + 1),
}
"""The length of a generated puzzle's shortest solution, by difficulty."""
TRICKY_MIX = ("ice", "crates")
"""The mechanics of a tricky puzzle for which none were asked."""
PUZZLE_SIDES = range(3, 17)
MOST_PUZZLE_GEMS = 4
CELLS_A_MECHANIC = 3
_WEEK: Sequence[Mapping[str, Any]] = (
    {"puzzle": ("ice",), "difficulty": EASY},
    {"puzzle": ("keys",), "difficulty": EASY},
    {"puzzle": ("portals",), "difficulty": MEDIUM},
    {"puzzle": ("arrows",), "difficulty": MEDIUM},
    {"puzzle": ("minotaur",), "difficulty": MEDIUM},
    {"puzzle": ("ice", "arrows", "keys"), "difficulty": HARD},
    {"puzzle": FIRST_FIVE, "difficulty": HARD},
)
_TRICKY_WEEK: Sequence[Mapping[str, Any]] = tuple(
    {"puzzle": mechanics, "difficulty": TRICKY}
    for mechanics in (
        ("minotaur",),
        ("ice", "crates"),
        ("crates", "gates"),
        ("portals", "minotaur"),
        ("ice", "crates", "gates"),
        ("minotaur", "crates"),
        ("ice", "minotaur", "gates"),
    )
)
WEEKS: Mapping[date, Sequence[Mapping[str, Any]]] = {
    date(2026, 12, 25): _WEEK,
    date(2027, 1, 1): [{"preset": "medium"}] * 7,
    date(2027, 1, 2): _WEEK,
    date(2027, 2, 1): _TRICKY_WEEK,
}
BY_ROWS = ("division", "sidewinder", "eller")
"""The carvers that need whole rows, in which every cell has a neighbour straight below it."""


class MazeSetup(ShapedSetup, frozen=True, kw_only=True):
    algorithm: str = "backtracker"
    loops: int = 0
    gems: int = 0
    fog: bool = False
    puzzle: tuple[str, ...] = ()
    """The names of the puzzle's mechanics. With none, the board is a plain maze."""
    difficulty: str = ANY


def settle(preset: Mapping[str, Any], changes: Mapping[str, Any]) -> MazeSetup:
    setup = MazeSetup(**{**preset, **changes})
    has_size = "width" in changes or "height" in changes or preset != PRESETS["small"]
    if setup.difficulty == TRICKY and not setup.puzzle:
        setup = replace(setup, puzzle=TRICKY_MIX)
    if setup.puzzle:
        is_small = has_size and setup.width * setup.height < math.prod(PUZZLE_SIZES[MEDIUM])
        setup = replace(setup, puzzle=tuple(name for name in MECHANICS if name in setup.puzzle))
        for placing in filter(None, (MECHANICS[name].placing for name in setup.puzzle)):
            setup = replace(setup, gems=placing.gems) if 0 <= setup.gems < placing.gems else setup
        if setup.difficulty == ANY:
            setup = replace(setup, difficulty=EASY if is_small else MEDIUM)
    if setup.difficulty != ANY and not has_size:
        width, height = usual_size(setup)
        setup = replace(setup, width=width, height=height)
    _check_shape(setup)
    setup = settle_shape(setup, "width" in changes or "height" in changes)
    room = min(MAX_GEMS, max(0, grid_of(setup).count - 2))
    Number("gems", N_("Gems"), "", 0, MOST_PUZZLE_GEMS if setup.puzzle else room).check(setup.gems)
    if setup.puzzle:
        _check_puzzle(setup)
    return setup


def usual_size(setup: MazeSetup) -> tuple[int, int]:
    """The default size for a setup that has a difficulty."""
    if setup.difficulty == TRICKY and len(setup.puzzle) > 3:
        return 6, 6
    return (PUZZLE_SIZES if setup.puzzle else PLAIN_SIZES)[setup.difficulty]


def _check_shape(setup: MazeSetup) -> None:
    has_outline = setup.outline or setup.word
    if setup.puzzle and (has_outline or setup.grid != SQUARE):
        raise OptionError(_("A puzzle is made on squares, with no outline or word"))
    if setup.algorithm in BY_ROWS and (has_outline or setup.grid not in (SQUARE, HEX)):
        message = _("{name} needs whole rows of squares or hexagons; choose another algorithm")
        raise OptionError(message.format(name=_(setup.algorithm).capitalize()))


def _check_puzzle(setup: MazeSetup) -> None:
    plain = MazeSetup(width=1, height=1)
    if unknown := [n for n in setup.puzzle if not (MECHANICS[n].rule and MECHANICS[n].placing)]:
        raise OptionError(_("Puzzles with {name} cannot be generated").format(name=_(unknown[0])))
    if setup.fog and (cause := why_no_fog(MECHANICS[name].marks[0] for name in setup.puzzle)):
        raise OptionError(cause)
    if (setup.algorithm, setup.loops) != (plain.algorithm, plain.loops):
        raise OptionError(_("A puzzle is not carved, so it takes no algorithm and no loops"))
    if setup.width not in PUZZLE_SIDES or setup.height not in PUZZLE_SIDES:
        message = _("Each side of a puzzle must be from {low} to {high} cells")
        raise OptionError(message.format(low=PUZZLE_SIDES[0], high=PUZZLE_SIDES[-1]))
    if setup.difficulty == TRICKY and setup.width * setup.height > MOST_CELLS:
        raise OptionError(_("A tricky puzzle has at most {count} cells").format(count=MOST_CELLS))
    needed = TURNS[setup.difficulty][0] + 2 + CELLS_A_MECHANIC * len(setup.puzzle) + setup.gems
    if (cells := setup.width * setup.height) < needed:
        message = _("This mix needs {needed} cells to be {difficulty}, and the size gives {cells}")
        raise OptionError(
            message.format(needed=needed, difficulty=_(setup.difficulty), cells=cells)
        )
