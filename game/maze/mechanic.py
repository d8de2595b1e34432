"""`Mechanic`: all that the rest of Maze knows about ice, keys and the like."""

from collections.abc import Callable, Mapping, Sequence
from random import Random

from msgspec import Struct

from game.core.legend import Legend
from game.core.paper import Stroke
from game.core.report import Figure
from systems.maze.rulebook import PureRule
from systems.pipeline import Pipeline


class Room(Struct, frozen=True):
    """What a mechanic is told when the generator first scatters its marks."""

    cells: int
    mechanics: int
    """How many share the board, itself included."""
    share: int
    """Its share of the cells, counting no more than 100 of them."""
    rolls: Sequence[float]
    """Random numbers from 0 to 1, one for about every six cells of its share."""


class Placing(Struct, frozen=True):
    """How the generator uses a mechanic. Once released, any change here changes its seeds."""

    scatter: Callable[[Room], str]
    """The marks that a new draft starts with. The generator then moves them, or takes them away."""
    repaint: Callable[[str, float, Random], str | None] = lambda mark, roll, rng: None
    """Given a cell's mark and a roll from 0 to 1: another mark to try there, or "" to clear it."""
    points: Callable[[str, bool, bool], int | None] = lambda mark, has_moved, has_changed: None
    """What a turn of the solution that ends on its mark is worth, if it is of special interest."""
    walls_alone: float = 0.24
    """The share of borders that start as walls, in a puzzle of this mechanic alone."""
    is_sheet: bool = False
    """Whether it should lie in patches, as ice does, and not as single things."""


class Mechanic(Struct, frozen=True, kw_only=True):
    """Each module in `game/maze/mechanics` has one of these, named `MECHANIC`."""

    name: str
    """Its name after `--puzzle`."""
    number: int
    """The next that is free, from 0. Share codes know the mechanic by it."""
    things: Legend
    """Its marks. The first one's picture and help stand for the whole mechanic."""
    systems: Pipeline
    rule: type[PureRule] | None = None
    """Without one, the solver says that it does not know."""
    placing: Placing | None = None
    """Without this and a rule, its puzzles can be drawn but not generated."""
    example: str = ""
    """A small text board for the help page."""
    remarks: Mapping[str, str] = {}
    """What to tell the player at some of its events."""
    figure: Callable[[], Figure] | None = None
    """What it adds to the bar above the board."""
    is_paired: bool = False
    """Whether each of its marks stands on a board twice, or not at all."""
    is_single: bool = False
    """Whether a board may have only one."""
    not_in_fog: str = ""
    """Why it cannot go with fog, if it cannot."""
    symbols: Mapping[str, Sequence[Stroke]] = {}
    """Each mark as ink, in a cell one unit across. With none, it is refused on paper."""
    shade: str = ""
    """The colour of its cells on paper, if they have one."""
    on_paper: str = ""
    """Its rule for someone with a pencil, if that needs other words than its help."""
    not_on_paper: str = ""
    """Why it cannot be played with a pencil, if it cannot."""

    @property
    def marks(self) -> str:
        return "".join(self.things)

    @property
    def help(self) -> str:
        return self.things[self.marks[0]].help
